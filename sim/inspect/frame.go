// Package inspect looks at a machine without changing it.
//
// Snapshot turns the heap into a Frame: plain data, small enough to draw however
// many objects there are, with the names that the program gave its objects.
// Whether an object is garbage is found here by tracing from the roots, not
// asked of the collector, which does not know until it collects.
//
// The Verifier checks a collector's work, and shares no tracing code with it.
package inspect

import (
	"iter"
	"strings"
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
	"heaplab/sim/machine"
)

// A Frame is the JVM at one moment.
type Frame struct {
	Elapsed time.Duration // virtual
	Spaces  []Space
	Roots   []Root    // the program's variables that hold an object, statics first, then from main inwards
	Unset   []Root    // the variables in scope that hold null
	Classes []string  // of the program's, those that an act can make with no arguments
	Threads []Thread  // the first few, and the one whose turn it is
	Counted bool      // the collector counts references
	Freeing bool      // it has objects at a count of zero, perhaps ones that are not drawn
	Pause   *Pause    // nil while the program runs
	Cycle   *gc.Cycle // nil unless the collector is a concurrent one; between cycles its Phase is zero
	// Regions is nil unless the heap is cut into regions, which are then its Spaces.
	Regions *gc.Regions
	Cards   *Cards // nil unless the write barrier is only a card table

	Stacks    []Stack   // one for each of Threads
	Safepoint Safepoint // of the present pause, or the last
	Sharing   Sharing
	Layout    heap.Layout

	MethodArea MethodArea
	StringPool StringPool
	Direct     Direct

	Compilers Compilers

	supertypes map[string][]string
}

// A Pause says what the collector is doing.
type Pause = machine.Pause

// A Thread is one of the program's threads, or one of the JVM's own, such as the Finalizer.
type Thread struct {
	Name    string
	State   event.ThreadState
	Current bool   // it is having its turn, or had it last
	Stack   []Call // the program's own methods, outermost first
}

// A Call is a method that is running.
type Call struct {
	Method string // "main", or the class's name for a constructor
	Line   int
}

// A Root is a variable that refers to an object.
type Root struct {
	Kind     RootKind
	Name     string // empty for an Operand
	Owner    string // the method, or the class of a static
	Thread   int    // the index in Frame.Threads
	Depth    int    // the method's index in that thread's Stack
	Order    int    // counts the variables, null or not, as they were found
	Type     string // as declared
	Java     string // what an act calls it; empty if it is out of scope or hidden by another
	Final    bool
	Strength event.Strength // a ThreadObject may hold its target weakly
	Target   event.ID
	// TargetAddr is the start of the block that the variable points into. In a pause
	// that can be a Moved block, until the collector has updated the variable.
	TargetAddr int
}

// A RootKind says where a root is kept.
type RootKind uint8

// The kinds of root.
const (
	Local     RootKind = iota
	StaleSlot          // a local that is out of scope, but whose slot has not been reused
	Operand            // a value on the operand stack, in the middle of a statement
	Static
	Learners     // a variable that an act has declared
	ThreadObject // a running thread, which holds its Runnable and the values of its ThreadLocals; Name is the thread's
	JNILocal     // a handle of a native method that is running, which is the Owner
	JNIGlobal    // a handle that native code has made, and not deleted
)

// A Space is a part of the heap. All sizes are in bytes.
type Space struct {
	Name     event.Space
	Role     gc.Role
	Start    int // address
	Capacity int
	Reserved int // what the capacity may grow to
	Used     int // as the JVM reports it
	Live     int // really reachable
	// Blocks lie side by side from Start. What follows the last is free.
	// There are a few hundred at most.
	Blocks []Block
}

// A Block is a run of bytes that is drawn as one thing.
type Block struct {
	Kind        BlockKind
	Start, Size int
	Count       int     // objects in it
	Live        int     // reachable bytes
	Class       string  // of a Crowd whose objects are all of one class
	Object      *Object // of a Single or a Moved
}

// A BlockKind says what a block holds.
type BlockKind uint8

// The kinds of block.
const (
	Single   BlockKind = iota // one object
	Moved                     // what is left behind of an object that has been copied
	Crowd                     // objects of the program that are too many to draw one by one
	Internal                  // small objects that the JDK made for its own use, such as println's
	Startup                   // what the JVM allocated before main
	Filler                    // dead space that counts as used: the rest of a retired TLAB, or kept by compaction
	Buffer                    // the unused part of a TLAB
	Hole                      // free bytes between objects
)

// An Object is one object of the program.
type Object struct {
	Label
	Addr      int // where it is now, also when the block is its Moved original
	Age       int
	RefCount  int            // if the frame is Counted: the strong and soft references to it, from variables and from objects, garbage included
	Reachable bool           // by any path, however weak
	Held      event.Strength // of its strongest path: Final means that it is dead, but for its finalizer
	Reference event.Strength // which kind of java.lang.ref.Reference it is, or Strong
	Cleared   bool           // it is a Reference, and its referent is null
	Queued    bool           // it is a Reference, and waits in its queue
	Header    heap.Header
	Lock      Lock
	Referrers int     // the references that lead to it from roots and reachable objects, counted up to MaxReferrers
	Fields    []Field // or an array's first elements
	Marked    bool
	Colour    gc.Colour
	Dirty     bool   // it is on a card that concurrent marking has yet to go back to or, if the frame has Cards, holds a young object from one
	Links     []Link // to other Singles, at most a few dozen
	// Owner is set for an array that is held by one field of one Single and by nothing
	// else, if that object owns no other. A view may draw the two as one.
	Owner event.ID
}

// A Field is a field of an object, or an element of an array.
type Field struct {
	Name, Type   string
	Inherited    string // the superclass that declares it, if one does
	Offset, Size int
	IsReference  bool
	Final        bool     // and the program's own
	Assignable   bool     // by an act
	Target       event.ID // if it refers to a Single
	Value        string   // otherwise: a number, "null", a short string, a class's name, or empty if that is gone
}

// A Label is what to call an object.
type Label struct {
	ID     event.ID
	Origin Origin
	Class  string // "Order", "byte[]"; empty for what stands for start-up objects
	Name   string // the variable that holds it ("cart", "pages[2]"), else the one it was first assigned to, else empty
	Length int    // of an array
	Size   int
	Line   int // where the program allocated it; 0 if the JDK did, class.NoLine if an act did
}

// IsArray reports whether the object is an array.
func (l Label) IsArray() bool { return strings.HasSuffix(l.Class, "[]") }

// An Origin says who made an object.
type Origin uint8

// The origins.
const (
	ByProgram Origin = iota
	ByLibrary
	BeforeMain
)

// A Link is a reference from one object to another.
type Link struct {
	Name     string // "next", "[3]"
	Target   event.ID
	Java     string // what to append to the holder's expression to follow it: ".next", ".get()"; empty if a program cannot
	Strength event.Strength
	Indirect bool // through objects that are not drawn singly, such as a list's array
	// StaleAddr is what the field holds, if the target has moved while the program runs and no barrier has healed it.
	StaleAddr int
}

// Current returns the thread whose turn it is, or the zero Thread once that has ended.
func (f *Frame) Current() Thread {
	for _, thread := range f.Threads {
		if thread.Current {
			return thread
		}
	}
	return Thread{}
}

// OtherThread returns the name of the thread whose variable a root is, unless that is the main thread.
func (f *Frame) OtherThread(root Root) string {
	if root.Thread < len(f.Threads) && f.Threads[root.Thread].Name != "main" {
		return f.Threads[root.Thread].Name
	}
	return ""
}

// Objects yields every Single, space by space.
func (f *Frame) Objects() iter.Seq[*Object] {
	return func(yield func(*Object) bool) {
		for _, space := range f.Spaces {
			for _, block := range space.Blocks {
				if block.Kind == Single && !yield(block.Object) {
					return
				}
			}
		}
	}
}

// Object returns the Single with that identity, or nil.
func (f *Frame) Object(id event.ID) *Object {
	for object := range f.Objects() {
		if object.ID == id {
			return object
		}
	}
	return nil
}
