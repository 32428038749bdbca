package event

// RelocationChosen says which regions a cycle is going to empty while the program runs.
type RelocationChosen struct {
	Regions       []int // emptiest first
	Candidates    int   // how many were worth it; the rest found no room for their survivors
	Live, Garbage int   // bytes in the chosen ones
	Targets       int   // free regions that have been set aside for the survivors
}

// Relocated says that the collector has copied an object out of such a region.
type Relocated struct {
	Object
	Move
	ForRoot bool // in a pause, because a root refers to it
}

// Healed says that the program read a reference into such a region, and that the load
// barrier gave it the object's new address instead, and wrote that back into the holder.
type Healed struct {
	Object
	Move
	Via
	Copied bool // the collector had not got to the object, so the barrier moved it
}

// Remapped says that the collector has replaced the old addresses that an object still held.
type Remapped struct {
	Object
	Slots int
}

func (RelocationChosen) isEvent() {}
func (Relocated) isEvent()        {}
func (Healed) isEvent()           {}
func (Remapped) isEvent()         {}
