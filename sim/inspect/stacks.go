package inspect

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/heap"
	"heaplab/sim/machine"
	"heaplab/sim/vm"
)

// maxStackFrames is how many frames of one stack are described: those at its two ends.
const maxStackFrames = 24

// A Stack is a thread's stack, as the bytecode has it.
type Stack struct {
	Depth  int // frames in all
	Used   int // bytes
	Limit  int // of those, before StackOverflowError
	Size   int // -Xss, unless the thread chose its own; the rest is kept for guard pages and native code
	Frames []StackFrame
}

// A StackFrame is a running method of the program's, or a run of the JDK's, or a native one.
type StackFrame struct {
	Class, Method   string // of a run, the one that was called
	Depth           int    // how many frames lie below it
	Count, Bytes    int    // the frames that it stands for
	Library, Native bool
	Constructor     bool
	Compiler        string // "C1" or "C2", unless it is interpreted

	Listing          []class.Listed
	At               int    // the index there of the instruction that is next, or under way
	Locals, Operands []Slot // a native frame's Locals are its JNI local handles
}

// A Slot is a local variable or an operand.
type Slot struct {
	Index  int
	Name   string     // of a local: the variable that is in it, was last, or will be next
	Kind   class.Kind // Void if it holds nothing of use
	Value  string     // a number or "null"
	Target Label      // of a reference that the stack map reports
	Stale  bool       // its variable has gone out of scope
	Dead   bool       // it is a reference that the stack map leaves out
	Scalar bool       // because its object was never allocated
}

// Instruction returns the instruction that the frame is at.
func (f *StackFrame) Instruction() class.Listed { return f.Listing[f.At] }

// Local returns the local with that index.
func (f *StackFrame) Local(index int) Slot {
	if i := slices.IndexFunc(f.Locals, func(s Slot) bool { return s.Index == index }); i >= 0 {
		return f.Locals[i]
	}
	return Slot{Index: index}
}

// Name returns what to call the frame: "total()", "Thread.sleep()", "new Order()".
func (f *StackFrame) Name() string {
	switch {
	case f.Constructor:
		return "new " + f.Class + "()"
	case f.Library:
		return f.Class + "." + f.Method + "()"
	}
	return f.Method + "()"
}

func (n *Namer) stacks() (stacks []Stack) {
	for i, view := range n.m.VM.Stacks(maxThreads, maxStackFrames) {
		stack := Stack{Depth: view.Depth, Used: view.Used, Limit: view.Limit, Size: view.Size}
		for _, frame := range view.Frames {
			stack.add(n.stackFrame(frame))
		}
		if n.threads[i].State == event.Sleeping { // Thread.sleep is a native method
			stack.Frames[len(stack.Frames)-1].Native = true
		}
		stacks = append(stacks, stack)
	}
	return stacks
}

// add makes one of the frames that the JDK's methods have called among themselves.
func (s *Stack) add(next StackFrame) {
	if last := len(s.Frames) - 1; last >= 0 && next.Library && s.Frames[last].Library && s.Frames[last].Depth+s.Frames[last].Count == next.Depth {
		run := &s.Frames[last]
		if run.Count, run.Bytes = run.Count+1, run.Bytes+next.Bytes; run.Class == vm.Launcher {
			run.Class, run.Method = next.Class, next.Method
		}
		return
	}
	s.Frames = append(s.Frames, next)
}

func (n *Namer) stackFrame(view vm.FrameView) StackFrame {
	method := view.Method
	frame := StackFrame{
		Class: className(method.Owner), Method: method.Name, Depth: view.Depth, Count: 1, Bytes: view.Bytes, Compiler: view.Compiler,
		Native: method.Flags.Has(class.Native), Constructor: method.Name == class.Constructor, Listing: view.Listing, At: view.At,
	}
	frame.Library = view.Listing == nil && !frame.Native
	for _, slot := range view.Locals {
		frame.Locals = append(frame.Locals, n.slot(slot))
	}
	for _, slot := range view.Operands {
		frame.Operands = append(frame.Operands, n.slot(slot))
	}
	return frame
}

func (n *Namer) slot(view vm.SlotView) Slot {
	slot := Slot{Index: view.Index, Name: view.Name, Kind: view.Kind, Stale: view.Stale, Scalar: view.IsScalar()}
	switch view.Kind {
	case class.Void:
	case class.Reference:
		if slot.Dead = !view.Root; view.Root && view.Bits == 0 {
			slot.Value = "null"
		} else if view.Root {
			slot.Target = n.Label(n.m.Heap.Describe(n.m.Collector.Resolve(heap.Null, heap.Ref(view.Bits))))
		}
	case class.Boolean:
		slot.Value = strconv.FormatBool(view.Bits != 0)
	case class.Char:
		slot.Value = strconv.QuoteRune(rune(uint16(view.Bits)))
	case class.Float:
		slot.Value = fmt.Sprint(math.Float32frombits(uint32(view.Bits)))
	case class.Double:
		slot.Value = fmt.Sprint(math.Float64frombits(uint64(view.Bits)))
	default:
		slot.Value = strconv.FormatInt(view.Bits, 10)
	}
	return slot
}

// TopFrame describes the running thread's innermost frame at a position, or as
// it stands if that is nil. It returns nil unless the frame is the program's own.
func TopFrame(m *machine.Machine, p *vm.Position) *StackFrame {
	if view := m.VM.TopFrame(p); view.Listing != nil {
		return new(NewNamer(m).stackFrame(view))
	}
	return nil
}

// CurrentIndex returns where the thread whose turn it is stands in Threads and Stacks, or 0.
func (f *Frame) CurrentIndex() int {
	return max(0, slices.IndexFunc(f.Threads, func(t Thread) bool { return t.Current }))
}

// UnderConstruction returns the object of the running thread's innermost constructor, or 0.
func (f *Frame) UnderConstruction() event.ID {
	if len(f.Stacks) == 0 {
		return 0
	}
	for _, frame := range slices.Backward(f.Stacks[f.CurrentIndex()].Frames) {
		if frame.Constructor && !frame.Library {
			return frame.Local(0).Target.ID
		}
	}
	return 0
}

// addHandles makes roots of the handles that native code holds.
func (n *Namer) addHandles(kind RootKind, owner string, handles []heap.Ref) {
	const most = 32
	for _, handle := range handles[:min(len(handles), most)] {
		n.addRoot(Root{Kind: kind, Owner: owner, Thread: len(n.threads)}, heap.Null, handle)
	}
}

// Unconstructed reports whether an object waits on an operand stack for its constructor to be called.
func (f *Frame) Unconstructed(id event.ID) bool {
	if len(f.Stacks) == 0 {
		return false
	}
	for _, frame := range f.Stacks[f.CurrentIndex()].Frames {
		first := slices.IndexFunc(frame.Operands, func(s Slot) bool { return s.Target.ID == id })
		if first < 0 {
			continue
		}
		// Either new has just pushed it, or it is there twice: once for the constructor to use up.
		justMade := first == len(frame.Operands)-1 && frame.At > 0 && frame.Listing[frame.At-1].Op == class.New
		twice := first+1 < len(frame.Operands) && frame.Operands[first+1].Target.ID == id
		held := slices.ContainsFunc(frame.Locals, func(s Slot) bool { return s.Target.ID == id })
		if justMade || twice && !held && !frame.Operands[first].Target.IsArray() {
			return true
		}
	}
	return false
}
