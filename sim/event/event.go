package event

// An Event is one of this package's event types.
type Event interface{ isEvent() }

// An ID names an object for its whole life, wherever it moves. IDs count allocations from 1.
type ID uint32

// An Object is an object as it stood when an event happened. Package inspect gives it a name.
type Object struct {
	ID     ID
	Shape  uint32 // a heap.ShapeID
	Site   uint32 // where it was allocated: a heap.Site
	Addr   int
	Size   int
	Length int // of an array
}

// Subject returns the object itself. Events about one object embed it, and so are an AboutObject.
func (o Object) Subject() Object { return o }

// AboutObject is an event that concerns one object.
type AboutObject interface {
	Event
	Subject() Object
}

// A Space names a part of the heap.
type Space struct {
	Kind   SpaceKind
	Index  int  // tells survivor spaces, or semispaces, apart
	Region bool // it is one of many regions, and Index is its number
}

// A SpaceKind is what a space is for.
type SpaceKind uint8

// The kinds of space.
const (
	Eden SpaceKind = iota + 1
	Survivor
	Old
	Heap      // all of it, or any region in use, under a collector with no generations
	Semispace // one half, under a copying collector
	Humongous // the regions of one large object
	Free      // a region that is not in use
)
