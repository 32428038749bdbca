package vm

import (
	"encoding/binary"
	"hash"
	"slices"

	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/heap"
)

// An Activation is a running method of the program, as a debugger shows it.
type Activation struct {
	Method    *class.Method
	Line      int
	Variables []Variable
}

// A Variable is a slot of a frame that holds a reference, which may be null.
type Variable struct {
	Name       string // empty on the operand stack, and for the compiler's own slots
	Descriptor string
	Stale      bool // it has gone out of scope
	Target     heap.Ref
}

// A ThreadView is a thread as a debugger shows it.
type ThreadView struct {
	Name        string
	State       event.ThreadState
	Object      heap.Ref      // its java.lang.Thread, if it has one yet
	Current     bool          // it is having its turn
	Activations []Activation  // the program's own frames, outermost first
	Native      *class.Method // that it is staying in, with these JNI local handles
	Handles     []heap.Ref
}

// Threads describes the first few threads, and the current one. Of a stack that
// is deeper than frames, it gives the outermost and the innermost ones.
func (vm *VM) Threads(threads, frames int) (views []ThreadView) {
	for _, t := range vm.shownThreads(threads) {
		view := ThreadView{Name: t.name, State: vm.shownState(t), Object: t.object, Current: t == vm.thread, Activations: vm.activations(t, frames)}
		if t.native != nil {
			view.Native, view.Handles = t.native.method, t.native.handles
		}
		views = append(views, view)
	}
	return views
}

func (vm *VM) shownThreads(most int) (shown []*thread) {
	for i, t := range vm.threads {
		if t.state != event.Terminated && t.stage != inVisit && (i < most || t == vm.thread) {
			shown = append(shown, t)
		}
	}
	return shown
}

// EachThread tells the state of every thread, more cheaply than Threads.
func (vm *VM) EachThread(visit func(id int, name string, state event.ThreadState)) {
	for _, t := range vm.threads {
		if t.stage != inVisit {
			visit(t.id, t.name, vm.shownState(t))
		}
	}
}

func (vm *VM) activations(t *thread, most int) (activations []Activation) {
	for i := range t.frames {
		f := &t.frames[i]
		if i >= most/2 && i < len(t.frames)-most/2 || !f.shown() {
			continue
		}
		activation := Activation{Method: f.routine.Method, Line: vm.lineIn(t, f)}
		t.referenceSlots(i, func(register int, slot *int64) {
			code, at := f.routine.code, int(f.point().instr)
			local := localAt(code, register, at)
			variable := Variable{Name: local.Name, Descriptor: local.Descriptor, Target: heap.Ref(*slot)}
			if variable.Name == "" {
				variable.Name = formerName(code, register, at)
				variable.Stale = variable.Name != ""
			}
			activation.Variables = append(activation.Variables, variable)
		})
		vm.visitScalars(t, i, i+1, func(held heap.Ref) heap.Ref { // like operands, these have no name of their own
			activation.Variables = append(activation.Variables, Variable{Target: held})
			return held
		})
		activations = append(activations, activation)
	}
	return activations
}

func (f *frame) shown() bool { return !f.waiting && f.routine.isProgram() }

// Line returns the line of the program that is running or about to run, or 0.
// While one of the JVM's own threads has its turn, it is that of the first other thread.
func (vm *VM) Line() int {
	for _, t := range slices.Concat([]*thread{vm.thread}, vm.threads) {
		if line := vm.lineOfThread(t); line != 0 && !vm.ended {
			return line
		}
	}
	return 0
}

// lineOfThread is 0 for a thread that is running none of the program's code.
func (vm *VM) lineOfThread(t *thread) int {
	for i := range slices.Backward(t.frames) {
		if f := &t.frames[i]; f.shown() {
			return vm.lineIn(t, f)
		}
	}
	return 0
}

func (vm *VM) lineIn(t *thread, f *frame) int {
	if f == t.top() && (t.state == event.Sleeping || t.state == event.Waiting || t.native != nil) {
		// The thread has already moved past the native call that it is waiting in.
		return f.routine.code.Instrs[f.routine.pointOf(f.op.skip(-1)).instr].Line
	}
	if vm.AtStop() && f == vm.thread.top() {
		return int(f.point().stopLine)
	}
	return f.instr().Line
}

// localAt returns the variable that is in a slot, or the zero Local.
func localAt(code *class.Code, slot, at int) class.Local {
	for _, local := range code.Locals {
		if local.Slot == slot && local.Start <= at && at < local.End {
			return local
		}
	}
	return class.Local{}
}

// formerName returns the variable that the nearest earlier store to a slot was for.
func formerName(code *class.Code, slot, at int) string {
	for i, in := range slices.Backward(code.Instrs[:at]) {
		if in.Op == class.Store && in.Slot == slot {
			return assignedName(code, i)
		}
	}
	return ""
}

// assignedName returns the variable that a store assigns. A declaration's scope opens
// just after its store, and is empty if the block ends there.
func assignedName(code *class.Code, store int) string {
	for _, local := range code.Locals {
		if local.Slot == code.Instrs[store].Slot && local.Start <= store+1 && store < max(local.End, local.Start) {
			return local.Name
		}
	}
	return ""
}

// Mirrors returns the Class objects of the program's own classes, as the application's loader has them.
func (vm *VM) Mirrors() (mirrors []heap.Ref) {
	for id, state := range vm.classes {
		if state.mirror != heap.Null && vm.SlotOf(vm.linker.classes[id].Class) == AppLoader && !vm.linker.classes[id].Library {
			mirrors = append(mirrors, state.mirror)
		}
	}
	return mirrors
}

// Digest feeds the VM's state to a hash.
func (vm *VM) Digest(h hash.Hash) {
	var data []byte
	add := func(values ...int64) {
		for _, value := range values {
			data = binary.AppendVarint(data, value)
		}
	}
	root := func(object heap.Ref) heap.Ref {
		add(int64(object))
		return object
	}
	add(int64(vm.thread.id), int64(vm.Status))
	add(int64(len(vm.input.unread)), fromBool(vm.input.ended))
	add(int64(vm.Ledger.Total.Swaps()), int64(vm.Ledger.Total.Retries), int64(vm.Safepoint.Took))
	add(vm.jit.totals()...)
	vm.VisitClasses(root)
	vm.VisitStacks(root)
	vm.VisitInterned(root)
	vm.VisitLoaders(true, false, root)
	add(vm.MethodArea.Usage().Used, vm.MethodArea.Committed(), vm.MethodArea.Threshold, int64(vm.Direct.Allocated), int64(vm.Direct.Reserved))
	vm.Direct.Bytes.Digest(h)
	for _, t := range vm.threads {
		add(int64(t.stage), int64(t.state), int64(t.wakeAt), int64(len(t.locks)))
		for _, f := range t.frames {
			add(int64(f.routine.id), int64(f.routine.tier), int64(f.point().instr))
			add(t.stack[f.base : f.base+f.routine.size]...)
		}
	}
	h.Write(data)
}
