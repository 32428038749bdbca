package event

// ClassDefined says that a class was made while the program ran: by a loader of the program's, or as a proxy.
type ClassDefined struct {
	Name     string
	Size     int // of its metadata
	Reserved int // the chunks that its loader had to take for that; 0 if it had room
}

// ClassesUnloaded says that a collection has found loaders dead, or has moved the method area's threshold.
type ClassesUnloaded struct {
	Loaders, Classes    int
	Freed               int // bytes of chunks
	Committed           int
	Threshold, Previous int
}

// Interned says that the program has looked a string up in the string pool.
type Interned struct {
	Text    string
	Outcome Interning
	Literal bool // it is a constant of the class, and this was its first use there
}

// An Interning is what the string pool did with a string.
type Interning uint8

// The outcomes.
const (
	Adopted      Interning = iota // the pool had no such text, and now refers to this very object
	CopiedToPool                  // it had none, and made a copy in PermGen, as JDK 6 did
	FoundInPool                   // it had one already, and returned that
)

// NativeChanged says that a block of memory outside the heap was taken or given back.
type NativeChanged struct {
	Size  int // negative if it was freed
	Total int // of all blocks now
}

// DirectLimitReached says that a direct buffer does not fit MaxDirectMemorySize as things stand.
type DirectLimitReached struct {
	Request, Reserved, Limit int
	MayCollect               bool // System.gc() is not disabled
}

func (ClassDefined) isEvent()       {}
func (ClassesUnloaded) isEvent()    {}
func (Interned) isEvent()           {}
func (NativeChanged) isEvent()      {}
func (DirectLimitReached) isEvent() {}
