package inspect

import (
	"cmp"

	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/heap"
	"heaplab/sim/machine"
	"heaplab/sim/order"
	"heaplab/sim/vm"
)

const (
	maxThreads = 12
	maxFrames  = 40 // of a deep stack, the outermost and the innermost are shown
	// largeObject is the size from which an object of the library is worth showing, such as a list's array.
	largeObject = 16 << 10
	// directBuffer is worth showing too, for the memory that it holds outside the heap.
	directBuffer = "java.nio.DirectByteBuffer"
)

// A Namer knows what the program calls its objects at one moment, and which are worth showing.
type Namer struct {
	m             *machine.Machine
	threads       []Thread
	roots, unset  []Root
	toStartup     []Root // those that lead to one of the JVM's own objects
	threadObjects []heap.Ref
	names         map[event.ID]string
}

// NewNamer reads the program's variables.
func NewNamer(m *machine.Machine) *Namer {
	n := &Namer{m: m, names: map[event.ID]string{}}
	for _, mirror := range m.VM.Mirrors() {
		n.addStatics(m.Collector.Resolve(heap.Null, mirror))
	}
	for _, view := range m.VM.Threads(maxThreads, maxFrames) {
		n.addThread(view)
	}
	for _, declared := range m.VM.Declared {
		n.addRoot(Root{Kind: Learners, Name: declared.Name, Type: class.SimpleTypeName(declared.Descriptor)}, heap.Null, declared.Value)
	}
	n.addHandles(JNIGlobal, "", m.VM.GlobalHandles)
	n.spellRoots()
	return n
}

func (n *Namer) addThread(view vm.ThreadView) {
	thread := Thread{Name: view.Name, State: view.State, Current: view.Current}
	for depth, activation := range view.Activations {
		call := Call{Method: methodName(activation.Method), Line: activation.Line}
		thread.Stack = append(thread.Stack, call)
		for _, variable := range activation.Variables {
			root := Root{Name: variable.Name, Owner: call.Method, Thread: len(n.threads), Depth: depth}
			if variable.Stale {
				root.Kind = StaleSlot
			} else if variable.Name == "" {
				root.Kind = Operand
			} else {
				root.Type, root.Final = class.SimpleTypeName(variable.Descriptor), variable.Name == "this"
			}
			n.addRoot(root, heap.Null, variable.Target)
		}
	}
	if view.Native != nil {
		n.addHandles(JNILocal, view.Native.Name, view.Handles)
	}
	if view.Object != heap.Null {
		view.Object = n.m.Collector.Resolve(heap.Null, view.Object)
	}
	n.threads, n.threadObjects = append(n.threads, thread), append(n.threadObjects, view.Object)
}

// spellRoots gives a name to the variable that an act would take it to mean: the
// learner's own, else the innermost local of the first thread, else a static field.
func (n *Namer) spellRoots() {
	var all []*Root
	for _, list := range [][]Root{n.roots, n.unset} {
		for i := range list {
			all = append(all, &list[i])
		}
	}
	rank := map[RootKind]int{Learners: 1, Local: 2, Static: 3}
	order.Sort(all, func(a, b *Root) int { return cmp.Or(rank[a.Kind]-rank[b.Kind], a.Thread-b.Thread, b.Depth-a.Depth) })
	taken := map[string]bool{}
	for _, root := range all {
		if rank[root.Kind] != 0 && !taken[root.Name] {
			root.Java, taken[root.Name] = root.Name, true
		} else if root.Kind == Static {
			root.Java = root.Owner + "." + root.Name
		}
	}
}

func methodName(method *class.Method) string {
	if method.Name == class.Constructor {
		return className(method.Owner)
	}
	return method.Name
}

func className(c *class.Class) string { return cmp.Or(c.SimpleName, c.Name) }

func (n *Namer) addStatics(mirror heap.Ref) {
	shape := n.m.Heap.Shape(mirror)
	for _, field := range shape.Fields {
		if field.Kind != class.Reference || !field.Flags.Has(class.Static) || field.Flags.Has(class.Synthetic) {
			continue
		}
		root := Root{
			Kind: Static, Name: field.Name, Owner: className(shape.StaticsOf),
			Type: class.SimpleTypeName(field.Descriptor), Final: field.Flags.Has(class.Final),
		}
		n.addRoot(root, mirror, n.m.Heap.LoadRef(mirror.Addr()+field.Offset))
	}
}

func (n *Namer) addRoot(root Root, holder, target heap.Ref) {
	if root.Order = len(n.roots) + len(n.unset); target == heap.Null {
		if root.Type != "" {
			n.unset = append(n.unset, root)
		}
		return
	}
	h := n.m.Heap
	object := n.m.Collector.Resolve(holder, target)
	root.Target, root.TargetAddr = h.Tag(object).ID, object.Addr()
	if root.Target <= n.m.VM.LastStartupID { // such as main's empty args
		n.toStartup = append(n.toStartup, root)
		return
	}
	if h.Tag(target).ID == root.Target && isLeftBehind(h, target) {
		root.TargetAddr = target.Addr()
	}
	n.roots = append(n.roots, root)
	if n.names[root.Target] == "" && root.Name != "this" {
		n.names[root.Target] = root.Name
	}
}

// isLeftBehind reports whether this is the original of an object that has been copied.
func isLeftBehind(h *heap.Heap, object heap.Ref) bool {
	header := h.Header(object)
	return header.Forwarded() && !header.Marked() && header.Forwardee() != object
}

// Notable reports whether an object means something to the learner: the program made it, or it is or owns a lot of memory.
func Notable(m *machine.Machine, object event.Object) bool {
	if object.Site == 0 {
		return origin(m, object) == ByLibrary && (object.Size >= largeObject || classOf(m, object).Name == directBuffer)
	}
	// A builder that no variable takes is the compiler's, for a concatenation.
	return m.VM.Site(heap.Site(object.Site)).Variable != "" || classOf(m, object).Name != "java.lang.StringBuilder"
}

// Notable is also true of whatever a variable holds.
func (n *Namer) Notable(object event.Object) bool {
	return Notable(n.m, object) || n.names[object.ID] != ""
}

// StandsOut reports whether an object is worth showing even among a great many.
func (n *Namer) StandsOut(object event.Object) bool {
	return object.Size >= largeObject && n.Notable(object) || n.names[object.ID] != ""
}

func classOf(m *machine.Machine, object event.Object) *class.Class {
	return m.Heap.Shapes.ByID(heap.ShapeID(object.Shape)).Class
}

func origin(m *machine.Machine, object event.Object) Origin {
	switch {
	case object.ID <= m.VM.LastStartupID || classOf(m, object) == nil:
		return BeforeMain
	case object.Site == 0:
		return ByLibrary
	}
	return ByProgram
}

// Label returns what to call an object.
func (n *Namer) Label(object event.Object) Label {
	site := n.m.VM.Site(heap.Site(object.Site))
	label := Label{
		ID: object.ID, Origin: origin(n.m, object), Name: cmp.Or(n.names[object.ID], site.Variable),
		Length: object.Length, Size: object.Size, Line: site.Line,
	}
	if c := classOf(n.m, object); c != nil {
		label.Class = className(c)
	}
	return label
}

// Roots returns the program's variables that hold an object.
func (n *Namer) Roots() []Root { return n.roots }
