package machine

import (
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/startup"
	"heaplab/sim/gclog"
	"heaplab/sim/heap"
)

// collectorsRoots are the roots as the collector is to see them. A young collection, or a
// concurrent cycle that may not unload classes, is told that every loader is a strong root.
type collectorsRoots struct{ *Machine }

func (r collectorsRoots) now() startup.Roots {
	area := &r.Options.MethodArea
	if p := r.pause; p != nil && p.Scope != 0 && p.Phase != event.InitialMark {
		return r.roots(area.Unloading && p.Scope == event.Full)
	}
	return r.roots(area.ConcurrentUnloading)
}

func (r collectorsRoots) VisitRoots(visit func(heap.Ref) heap.Ref)     { r.now().VisitRoots(visit) }
func (r collectorsRoots) VisitWeakRoots(visit func(heap.Ref) heap.Ref) { r.now().VisitWeakRoots(visit) }

func (r collectorsRoots) VisitRootGroups(visit func(heap.Ref) heap.Ref, follow func()) {
	r.now().VisitRootGroups(visit, follow)
}

// Summary returns the heap's figures with the method area's.
func (m *Machine) Summary() gclog.Heap {
	summary := m.Collector.Summary()
	summary.Classes = m.VM.MethodArea.Usage()
	return summary
}

// LoggedCause returns HotSpot's words for the cause of a pause.
func (m *Machine) LoggedCause(cause event.Cause) gclog.Cause {
	if cause.ForMetadata() || cause == event.MetadataCycle {
		return gclog.MetadataCause(m.Options, cause == event.LastDitch)
	}
	return gc.LoggedCause(cause)
}

func (m *Machine) logClassLoaded(name, source string) {
	m.printLog(m.log.ClassLoaded(m.clock.Elapsed, name, source))
}

// addMethodArea unloads the classes that a pause has found dead, and adds the method area's part to its record.
func (m *Machine) addMethodArea(record *gclog.Pause) {
	p := m.pause
	if p == nil { // the JVM is starting or ending
		p = &pause{classes: m.VM.MethodArea.Usage()}
	}
	if p.Cause.ForMetadata() || p.Cause == event.MetadataCycle {
		record.Cause = m.LoggedCause(p.Cause)
	}
	before := p.classes
	if news, worthTelling := m.unloadClasses(p.collectedAll); worthTelling {
		m.clock.Step(0, news)
	}
	p.classes, p.collectedAll = m.VM.MethodArea.Usage(), false
	record.After.Classes = p.classes
	for i := range record.Collections {
		c := &record.Collections[i]
		c.Before.Classes, c.After.Classes = before, before
		if i == len(record.Collections)-1 {
			if c.After.Classes = p.classes; m.VM.MethodArea.IsPermGen() { // whose record is printed before it is resized
				c.After.Classes.Committed = before.Committed
			}
		}
	}
}

// unloadClasses frees what dead loaders held. After a collection of everything it also moves the threshold.
func (m *Machine) unloadClasses(collectedAll bool) (news event.ClassesUnloaded, worthTelling bool) {
	area := &m.VM.MethodArea
	news.Previous = int(area.Threshold)
	offset := int(area.Usage().ClassSpace.Capacity)
	for _, loader := range m.VM.UnloadClasses() {
		news.Loaders, news.Classes, news.Freed = news.Loaders+1, news.Classes+len(loader.Classes), news.Freed+int(loader.Arena.Capacity())
		for _, c := range loader.Classes {
			size, _ := m.VM.Metadata(c.Class)
			offset = max(0, offset-size.Class)
			m.printLog(m.log.ClassUnloaded(m.clock.Elapsed, c.Name, offset))
		}
	}
	if collectedAll {
		area.AfterCollection()
	}
	news.Committed, news.Threshold = int(area.Committed()), int(area.Threshold)
	return news, news.Classes > 0 || news.Threshold != news.Previous
}
