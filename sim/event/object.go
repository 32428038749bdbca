package event

// A Via is the reference by which a collector first reached an object.
type Via struct {
	Holder Object // zero for a root
	Card   bool   // the holder was found on a dirty card, not by tracing
}

// A Move is where an object came from. The event's Object has its new address.
type Move struct {
	From, To Space
	FromAddr int
}

// Copied says that a young object survived into a survivor space.
type Copied struct {
	Object
	Move
	Via
	Age       int // after the copy
	Threshold int
}

// Promoted says that a young collection moved an object to old.
type Promoted struct {
	Object
	Move
	Via
	Why           Promotion
	Age           int
	Threshold     int
	Survivor      Space // the space that it did not get into
	Free, Largest int   // the free bytes there, and the largest run of them
	BornMarked    bool  // a concurrent cycle is under way, and will spare it
}

// A Promotion is the rule that sent an object to old.
type Promotion uint8

// The rules.
const (
	OldEnough  Promotion = iota // its age has reached the threshold
	Overflow                    // the survivor space has too few free bytes
	NoHole                      // it has enough, but in pieces that are each too small
	NoSurvivor                  // there is no survivor space
)

// PromotionFailed says that old had no room for an object, which stays where it is.
type PromotionFailed struct {
	Object
	Via
	Space      Space
	OldFree    int
	OldLargest int // the largest run of those bytes
}

// CardScanned says that a dirty card of an old object is about to be searched for young references.
type CardScanned struct {
	Object
}

// Marked says that an object was found to be alive.
type Marked struct {
	Object
	Via
	Space Space
}

// Aged says that a swept survivor stays where it is, one collection older.
type Aged struct {
	Object
	Space Space
	Age   int
}

// Swept says that a dead object's bytes went back to the free list.
type Swept struct {
	Object
	Space Space
	Hole  int // the size of the hole that they are now part of
}

// Planned says that compaction has chosen an object's next address, which may be its present one.
type Planned struct {
	Object
	To     Space
	ToAddr int
}

// DeadSpaceKept says that compaction leaves a run of garbage as filler, to save moving all that follows.
type DeadSpaceKept struct {
	Space     Space
	Size      int
	Allowance int // the bytes that may still be kept
}

// Slid says that compaction moved an object.
type Slid struct {
	Object
	Move
}

func (Copied) isEvent()          {}
func (Promoted) isEvent()        {}
func (PromotionFailed) isEvent() {}
func (CardScanned) isEvent()     {}
func (Marked) isEvent()          {}
func (Aged) isEvent()            {}
func (Swept) isEvent()           {}
func (Planned) isEvent()         {}
func (DeadSpaceKept) isEvent()   {}
func (Slid) isEvent()            {}

// Referrer returns the holder. Events embed a Via, and so have this method.
func (v Via) Referrer() Object { return v.Holder }
