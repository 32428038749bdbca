package tools

import (
	"fmt"
	"slices"
	"strings"

	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/gclog"
	"heaplab/sim/heap"
	"heaplab/sim/machine"
	"heaplab/sim/vm"
)

// A threadDump is the threads, and the objects that they have locked or are waiting for.
type threadDump struct {
	*session
	threads []vm.DumpedThread
	objects map[event.ID]heap.Ref
}

func (s *session) jstack() {
	d := threadDump{session: s, threads: s.VM.DumpThreads(), objects: map[event.ID]heap.Ref{}}
	s.VisitRoots(func(root heap.Ref) heap.Ref { // a lock's object is always in a variable
		object := s.Collector.Resolve(heap.Null, root)
		d.objects[s.Heap.Tag(object).ID] = object
		return root
	})
	if s.release() <= 8 {
		slices.Reverse(d.threads)
	}
	s.printf("Full thread dump OpenJDK 64-Bit Server VM (%s %s):\n\n", s.vmVersion(), s.Options.VMInfo())
	for _, t := range d.threads {
		s.breathe()
		d.heading(t)
		d.stack(t)
		s.printf("\n")
	}
	d.deadlocks()
}

func (d threadDump) heading(t vm.DumpedThread) {
	number, priority := int64(1), int32(5)
	if t.Object != heap.Null {
		object, thread := d.Collector.Resolve(heap.Null, t.Object).Addr(), "java.lang.Thread"
		number = heap.Load[int64](&d.Heap.Memory, object+d.VM.FieldOffset(thread, "id"))
		priority = heap.Load[int32](&d.Heap.Memory, object+d.VM.FieldOffset(thread, "priority"))
	}
	d.printf(`"%s" `, t.Name)
	if d.release() > 7 {
		d.printf("#%d ", number)
	}
	if t.Daemon {
		d.printf("daemon ")
	}
	doing, state := activity(t)
	d.printf("prio=%d os_prio=0 nid=%#x %s\n   java.lang.Thread.State: %s\n", priority, machine.ProcessID+t.Number, doing, state)
}

func activity(t vm.DumpedThread) (doing, state string) {
	waiting := "WAITING"
	if t.Timed {
		waiting = "TIMED_WAITING"
	}
	switch {
	case t.State == event.Blocked && t.Monitor != 0:
		return "waiting for monitor entry", "BLOCKED (on object monitor)"
	case t.State == event.Waiting && t.Monitor != 0:
		return "in Object.wait()", waiting + " (on object monitor)"
	case t.State == event.Sleeping:
		return "waiting on condition", "TIMED_WAITING (sleeping)"
	case t.State == event.Waiting:
		return "waiting on condition", waiting + " (parking)"
	case t.State == event.Blocked: // for a class that another thread is initialising
		return "in Object.wait()", "RUNNABLE"
	}
	return "runnable", "RUNNABLE"
}

func (d threadDump) stack(t vm.DumpedThread) {
	for i, call := range t.Calls {
		owner := call.Method.Owner
		place := fmt.Sprintf("%s:%d", owner.SourceFile, call.Line)
		if call.Method.Flags.Has(class.Native) {
			place = "Native Method"
		}
		d.printf("\tat %s.%s(%s%s)\n", owner.Name, call.Method.Name, d.module("%/", owner.Library), place)
		if i == 0 && t.Monitor != 0 && t.State == event.Waiting {
			d.lock("waiting on", t.Monitor)
		} else if i == 0 && t.Monitor != 0 && t.State == event.Blocked {
			d.lock("waiting to lock", t.Monitor)
		}
		for _, id := range call.Locks {
			d.lock("locked", id)
		}
	}
}

func (d threadDump) lock(verb string, id event.ID) {
	address, what := d.describe(id)
	d.printf("\t- %s <%s> (a %s)\n", verb, address, what)
}

func (d threadDump) describe(id event.ID) (address, what string) {
	object := d.objects[id]
	shape := d.Heap.Shape(object)
	if what = shape.Class.Name; shape.StaticsOf != nil {
		what += " for " + shape.StaticsOf.Name
	}
	return fmt.Sprintf("0x%016x", gclog.HeapBase(d.Options)+int64(object.Addr()-heap.Base)), what
}

// deadlocks follows each thread to the one that it waits for. Coming round to a thread of the same walk is a deadlock.
func (d threadDump) deadlocks() {
	found, walks := 0, make([]int, len(d.threads))
	for start := range d.threads {
		var chain []vm.DumpedThread
		at := start
		for ; at >= 0 && walks[at] == 0; at = d.holderFor(d.threads[at]) {
			walks[at], chain = start+1, append(chain, d.threads[at])
		}
		if at >= 0 && walks[at] == start+1 {
			found++
			d.deadlock(chain, d.threads[at])
		}
	}
	if found > 0 {
		d.printf("Found %d deadlock%s.\n", found, strings.Repeat("s", min(found-1, 1)))
	}
}

func (d threadDump) holderFor(t vm.DumpedThread) int {
	return slices.IndexFunc(d.threads, func(other vm.DumpedThread) bool { return other.Number == t.HeldBy })
}

func (d threadDump) deadlock(chain []vm.DumpedThread, closing vm.DumpedThread) {
	d.printf("\nFound one Java-level deadlock:\n=============================\n")
	for i, t := range chain {
		holder := closing.Name
		if i+1 < len(chain) {
			holder = chain[i+1].Name
		}
		address, what := d.describe(t.Monitor)
		what, _, _ = strings.Cut(what, " ")
		d.printf("\"%s\":\n  waiting to lock monitor (object %s, a %s),\n  which is held by \"%s\"\n", t.Name, address, what, holder)
	}
	d.printf("\nJava stack information for the threads listed above:\n===================================================\n")
	for _, t := range chain {
		d.printf("\"%s\":\n", t.Name)
		d.stack(t)
	}
	d.printf("\n")
}
