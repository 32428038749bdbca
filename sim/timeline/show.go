package timeline

import (
	"cmp"
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/inspect"
	"heaplab/sim/machine"
)

// An arrival is what a scene needs to know of the stop before it.
type arrival struct {
	line      int
	reachable map[event.ID]event.Strength
	frame     *inspect.Frame // nil if it would be costly
}

// maxCompared bounds the heaps in which the objects that a statement drops are looked for.
const maxCompared = 4000

func (t *Timeline) depart() arrival {
	r := t.cursor
	from := arrival{line: r.VM.Line(), reachable: inspect.Reachable(r.Machine, maxCompared, t.breathe)}
	if r.Heap.LastID < maxCompared {
		from.frame = t.inspector.Snapshot(r.Machine, t.breathe)
	}
	return from
}

// show makes the scene of the stop at which the cursor stands.
func (t *Timeline) show(from arrival) {
	r := t.cursor
	scene := &Scene{Stop: r.stop(), Ran: from.line, Printed: r.printed, Console: r.terminal.contents(), End: EndOf(r.Machine), AtStatement: r.AtStatement()}
	scene.Reading = r.VM.AwaitsInput() && (scene.End == nil || scene.End.Starved)
	if scene.AtStart = r.Now() == t.start; scene.AtStart || r.Done() && r.Fault() == nil {
		scene.Events, scene.Printed, scene.Ran = nil, "", 0 // so neither needs a stop before it
	}
	if !r.atStop && r.Pause() != nil && r.skimmed != nil {
		scene.Events = append(slices.Clip(scene.Events), r.skimmed)
	}
	if r.Fault() != nil { // the heap may be half changed, so the picture is that of the stop before, if it is at hand
		scene.Frame, scene.Events = cmp.Or(from.frame, t.scene.Frame), nil
		t.scene = scene
		return
	}
	scene.Frame = t.inspector.Snapshot(r.Machine, t.breathe)
	scene.Labels = labels(r.Machine, scene)
	if from.frame != nil && r.AtStatement() {
		scene.Rewired, scene.Returned = inspect.Rewirings(from.frame, scene.Frame), returned(from.frame.Current(), scene.Frame.Current())
	}
	for object := range scene.Frame.Objects() {
		switch was, reachable := from.reachable[object.ID]; {
		case !reachable || scene.End != nil:
		case !object.Reachable:
			scene.Dropped = append(scene.Dropped, object.Label)
		case object.Held > was:
			scene.Weakened = append(scene.Weakened, object.Label)
		}
	}
	t.scene = scene
}

func returned(before, after inspect.Thread) string {
	if before.Name != after.Name || len(after.Stack) >= len(before.Stack) {
		return ""
	}
	return before.Stack[len(after.Stack)].Method
}

func labels(m *machine.Machine, scene *Scene) map[event.ID]inspect.Label {
	labels, namer := map[event.ID]inspect.Label{}, inspect.NewNamer(m)
	add := func(object event.Object) {
		if single := scene.Frame.Object(object.ID); single != nil {
			labels[object.ID] = single.Label
		} else if object.ID != 0 {
			labels[object.ID] = namer.Label(object)
		}
	}
	for _, e := range scene.Events {
		if about, ok := e.(event.AboutObject); ok {
			add(about.Subject())
		}
		if reached, ok := e.(interface{ Referrer() event.Object }); ok {
			add(reached.Referrer())
		}
	}
	return labels
}

// EndOf says how a run has ended, or returns nil if it has not.
func EndOf(m *machine.Machine) *End {
	if !m.Done() {
		return nil
	}
	end := &End{Moment: m.Now(), Status: m.Status(), Fault: m.Fault()}
	if uncaught := m.VM.Uncaught; uncaught != nil {
		end.Uncaught, end.Line = &uncaught.Threw, uncaught.Line
	}
	if end.Starved = m.VM.Starved; end.Starved {
		end.Line = m.VM.Line()
	}
	return end
}
