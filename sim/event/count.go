package event

// Freed says that an object's reference count fell to zero, and that its bytes went back to the free list.
// The Via's Holder is set if the last reference was in an object.
type Freed struct {
	Object
	Via
	Why  Loss
	Next int // how many objects lost their last reference with it
}

// A Loss is how an object lost its last reference.
type Loss uint8

// The ways.
const (
	NeverHeld        Loss = iota // it was made in the last statement, and nothing kept it
	VariableLetGo                // a variable was assigned, or its method returned
	FieldOverwritten             // a field or an element of the holder was assigned
	HolderFreed                  // the holder was freed
)

// Recounted is all that a counting collector can do when asked to collect: it has brought its counts up to date.
type Recounted struct {
	Zeros int // objects that it can free
	Used  int
}

func (Freed) isEvent()     {}
func (Recounted) isEvent() {}
