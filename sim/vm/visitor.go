package vm

import (
	"slices"

	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/heap"
)

// A visitor is a thread that runs one statement of the learner's while everything else stands
// still. It takes no virtual time, and borrows the TLAB and the locks of the thread that it interrupts.
type visitor struct {
	told    event.Acted
	host    int // the index of the interrupted thread
	turnEnd event.Moment
	pace    int
}

// A Declared is a variable that the learner has added.
type Declared struct {
	Name, Descriptor string
	Value            heap.Ref
}

// CanVisit reports whether a statement of the learner's could be run now.
func (vm *VM) CanVisit() bool { return !vm.ended && vm.visitor == nil && vm.request == request{} }

// Visiting reports whether one is being run.
func (vm *VM) Visiting() bool { return vm.visitor != nil }

// Visit has a static method run before anything else. The event is noted when it ends.
func (vm *VM) Visit(method *class.Method, args []heap.Ref, told event.Acted) {
	vm.visitor = &visitor{told, slices.Index(vm.threads, vm.thread), vm.turnEnd, vm.pace}
	t := &thread{id: vm.thread.id, stage: inVisit, daemon: true, wakeAt: Forever}
	t.push(vm.linked(method), args...)
	vm.threads, vm.thread = append(vm.threads, t), t
	vm.turnEnd, vm.deadline, vm.pace = event.Never, Forever, 0
}

// endVisit is also how a visit ends that would have to wait for another thread.
func (vm *VM) endVisit() {
	v, t := vm.visitor, vm.thread
	for len(t.locks) > 0 {
		vm.unlock()
	}
	vm.dismiss(t)
	vm.thread, vm.turnEnd, vm.pace, vm.visitor = vm.threads[v.host], v.turnEnd, v.pace, nil
	if len(vm.threads) > 1 { // the statement may have woken one
		vm.shareTurns()
	}
	told := v.told
	told.Threw = t.failure
	vm.Clock.Note(told)
	vm.Clock.Now++
}

// Bind gives a method that belongs to no class file its body.
func (vm *VM) Bind(method *class.Method, body Native) {
	vm.linker.bind(vm.linker.routine(method), body)
}

// FindVariable returns the variable of reference type that a name means to the learner: one of their
// own, or else the innermost local of the first thread that has one. The store changes it.
func (vm *VM) FindVariable(name string) (found Declared, store func(*VM, heap.Ref)) {
	if i := slices.IndexFunc(vm.Declared, func(d Declared) bool { return d.Name == name }); i >= 0 {
		return vm.Declared[i], func(vm *VM, value heap.Ref) { vm.Declared[i].Value = value }
	}
	for index, t := range vm.threads {
		for i, f := range slices.Backward(t.frames) {
			if !f.shown() {
				continue
			}
			t.referenceSlots(i, func(register int, slot *int64) {
				if local := localAt(f.routine.code, register, int(f.point().instr)); local.Name == name {
					found = Declared{name, local.Descriptor, heap.Ref(*slot)}
					store = func(vm *VM, value heap.Ref) { vm.threads[index].setSlot(i, register, value) }
				}
			})
			if store != nil {
				return found, store
			}
		}
	}
	return Declared{}, nil
}

// ProgramClasses returns the program's own classes that the run has come across so far.
func (vm *VM) ProgramClasses() (classes []*class.Class) {
	for _, mirror := range vm.Mirrors() {
		if c := vm.Heap.Shape(vm.Collector.Resolve(heap.Null, mirror)).StaticsOf; c.Element == nil {
			classes = append(classes, c)
		}
	}
	return classes
}

// Program returns the program that is being run.
func (vm *VM) Program() *class.Program { return vm.linker.program }
