package timeline

import (
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/inspect"
	"heaplab/sim/vm"
)

// One step of the VM stands for several bytecode instructions, so they have no moments
// of their own. They are counted from the stop before, and found by walking on from there.

// An Instruction is what the last bytecode instruction did to the running thread's innermost frame.
type Instruction struct {
	Before, After *inspect.StackFrame // of different methods after a call or a return
	// Birth is set in the middle of an instruction that makes an object, which is Newborn.
	Birth   event.Birth
	Newborn inspect.Label
}

// A place is so many instructions after a stop. The zero place is that of a scene reached by another stride.
type place struct {
	from    event.Moment
	count   int
	between bool // it is not yet the next stop
}

func (t *Timeline) nextInstruction() {
	if t.scene.place.between {
		t.showInstruction(t.scene.place.from, t.scene.place.count+1)
	} else if t.scene.End == nil {
		t.showInstruction(t.scene.Moment, 1)
	}
}

func (t *Timeline) lastInstruction() {
	at := t.scene.place
	if at.count == 0 {
		at = t.placeOf(t.scene.Moment)
	}
	if at.count--; at.count <= 0 {
		at = t.placeOf(at.from)
	}
	if at.count == 0 {
		t.landOnLast(t.start, false)
		return
	}
	t.showInstruction(at.from, at.count)
}

// placeOf counts the instructions that lead to a stop.
func (t *Timeline) placeOf(stop event.Moment) place {
	at := place{from: t.start}
	if from, found := t.stopBefore(stop, false, event.Never); found {
		at.from = from
		t.moveTo(from)
		for range t.positions {
			at.count++
		}
	}
	return at
}

// positions yields each position from the cursor's stop to the next, and then nil at that stop.
func (t *Timeline) positions(yield func(*vm.Position) bool) {
	const breathEvery = 2000
	r := t.cursor
	var pending []vm.Position
	if r.AtStatement() {
		pending = r.VM.Ahead()
	}
	for steps := 0; ; steps++ {
		for i := range pending {
			if !yield(&pending[i]) {
				return
			}
		}
		if steps > 0 && r.atStop {
			yield(nil)
			return
		}
		if steps%breathEvery == breathEvery-1 {
			t.breathe()
		}
		follower := r.VM.Follow()
		t.slice(r, r.Now()+1, true)
		if pending = nil; r.Pause() == nil && !r.Done() {
			pending = follower.Positions()
		}
	}
}

func (t *Timeline) showInstruction(stop event.Moment, count int) {
	t.moveTo(stop)
	r := t.cursor
	t.history.bookmark(r)
	from, before := t.depart(), inspect.TopFrame(r.Machine, nil)
	passed, told := 0, 0
	for p := range t.positions {
		var events []event.Event
		if r.Now() > stop {
			events = r.events
		}
		if passed++; passed < count && p != nil {
			before, told = inspect.TopFrame(r.Machine, p), len(events)
			continue
		}
		if slices.ContainsFunc(events[min(told, len(events)):], interrupts) {
			before = nil
		}
		if p == nil {
			t.showStop(from, before)
		} else {
			t.showPosition(p, from.line, before, events)
		}
		t.scene.place = place{stop, passed, p != nil}
		return
	}
}

// interrupts reports whether an event comes between one instruction and the next that is shown.
func interrupts(e event.Event) bool {
	switch e.(type) {
	case event.Threw, event.Switched, event.Acted:
		return true
	}
	return false
}

func (t *Timeline) showStop(from arrival, before *inspect.StackFrame) {
	if t.show(from); before != nil && t.cursor.AtStatement() {
		t.scene.Instruction = &Instruction{Before: before, After: inspect.TopFrame(t.cursor.Machine, nil)}
	}
}

func (t *Timeline) showPosition(p *vm.Position, ran int, before *inspect.StackFrame, events []event.Event) {
	r := t.cursor
	t.show(arrival{line: ran})
	scene, top := t.scene, inspect.TopFrame(r.Machine, p)
	frames := scene.Frame.Stacks[scene.Frame.CurrentIndex()].Frames
	frames[len(frames)-1] = *top
	scene.Line, scene.Ran, scene.AtStart, scene.Events, scene.Printed = top.Instruction().Line, ran, false, events, ""
	scene.AtStatement = false
	if p.Early {
		scene.Moment-- // the moment itself is that of the statement to come
	}
	if before != nil {
		newborn := r.Heap.Describe(p.Newborn)
		scene.Instruction = &Instruction{Before: before, After: top, Birth: p.Birth}
		if p.Birth != 0 {
			scene.Instruction.Newborn = inspect.NewNamer(r.Machine).Label(newborn)
		}
	}
}
