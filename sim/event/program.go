package event

// Allocated says that the program got a new object.
type Allocated struct {
	Object
	Placement
	Sharing
}

// Sharing is what it took to move Eden's top for an object. It is zero if the thread's TLAB had room.
type Sharing struct {
	Left, WasteLimit int // the room in that TLAB, and the most that may be thrown away to get another
	Rivals, Retries  int // threads that were moving the top too, and the swaps that failed for it
}

// A Birth is a stage in the making of an object. The JVM takes them all in one instruction.
type Birth uint8

// The stages. The constructor comes after them, as a call like any other.
const (
	ClassChecked Birth = iota + 1
	RoomFound
	Zeroed
	HeaderSet
)

// A Placement says where a new object went, and why.
type Placement struct {
	Space Space
	Route Route
	Limit int // the figure that decided a Pretenured, LargerThanEden or HalfOfEden route
	// BornMarked says that the object went to old during a concurrent cycle, which will therefore spare it.
	BornMarked bool
}

// A Route is the rule that placed a new object.
type Route uint8

// The routes.
const (
	InBuffer       Route = iota // in the thread's TLAB
	InNewBuffer                 // the TLAB was nearly full, so the thread took another
	Shared                      // at Eden's own top: too large for what is left of the TLAB, or TLABs are off
	Pretenured                  // at least PretenureSizeThreshold
	LargerThanEden              // could not fit even an empty Eden
	EdenFull                    // Eden has no room, and collecting it is not expected to help
	OnlySpace                   // the collector allocates in one space, and has no rule
	HalfOfEden                  // did not fit what is left of Eden, and is at least half as large as all of it
	OwnRegions                  // humongous: over half a region
)

// Threw says that an exception was thrown.
type Threw struct {
	Class   string
	Message string
	Caught  bool // some handler or finally block takes it
}

func (Allocated) isEvent() {}
func (Threw) isEvent()     {}

// Acted says that a statement of the learner's has been run.
type Acted struct {
	Statement string
	Threw     *Threw // if it did not complete
}

func (Acted) isEvent() {}
