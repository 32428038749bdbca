package event

// Compiled says that a just-in-time compiler has finished a method of the program.
type Compiled struct {
	Method       string // "Shapes.area"
	Tier         int    // 1 to 3 are C1, and 4 is C2
	Loop         int    // for on-stack replacement, the line of the loop that the code is entered at
	Calls, Loops int64  // the method's counters
	Eagerly      bool   // -Xcomp asked for it, not the counters
	Inlined      int    // calls
	// Removed and Kept count the allocations in the code that escape analysis did and did not take out.
	Removed, Kept int
}

// Deoptimized says that compiled code has been thrown away, because something that it relied on is no longer so.
type Deoptimized struct {
	Method  string
	Because Surprise
	Line    int    // of the program, where it happened
	Class   string // the receiver's, or the one that was loaded
	Rebuilt int    // objects that had been removed, and have now been allocated for the interpreter
}

// A Surprise is a reason to deoptimize.
type Surprise uint8

// The surprises.
const (
	UntakenBranch  Surprise = iota // a branch has gone a way that it never had
	NewReceiver                    // an inlined call has met another class
	NewSubclass                    // a class has been loaded that overrides an inlined method
	TooManyScalars                 // the simulator's own limit on removed objects that are in use at once
)

func (Compiled) isEvent()    {}
func (Deoptimized) isEvent() {}
