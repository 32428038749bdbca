// Package methodarea keeps the books of the memory that holds classes.
//
// On JDK 7 that is PermGen, one more generation, which is given out byte by byte. Since JDK 8 it is
// Metaspace, outside the heap, where each class loader has an arena of chunks to itself. Nothing in an arena
// is freed until its loader dies, and then all of it is. A loader with one small class still holds whole
// chunks, so far more is committed than used, and it is the committed bytes that the limits apply to.
//
// There are two limits. The threshold asks for a collection, which may unload classes and then moves the
// threshold (threshold.go). The maximum ends in an OutOfMemoryError.
//
// Metadata is counted (size.go), not stored: the interpreter works from package class.
package methodarea

import (
	"heaplab/sim/flags"
	"heaplab/sim/gclog"
)

const kb = flags.K

// Metadata is of two kinds, each with a space of its own if class pointers are compressed.
const (
	other = iota // methods, bytecode, constant pools
	klass        // what an object's class word points to: the layout and the method tables
)

// An Area is PermGen or Metaspace. It is a plain value, so a copy is a clone.
type Area struct {
	// Threshold is how much may be committed before a collection is due.
	Threshold int64

	options       *flags.Options
	jvm           *jvm
	spaces        [2]space
	shrinkPercent int64 // how much of its excess the threshold gives back next time
}

type space struct{ used, capacity, committed int64 }

// An Arena is one loader's share of the area.
type Arena [2]struct {
	used, capacity int64
	chunks         int
}

// Used returns the bytes that the loader's classes take.
func (a Arena) Used() int64 { return a[other].used + a[klass].used }

// Capacity returns the bytes of its chunks.
func (a Arena) Capacity() int64 { return a[other].capacity + a[klass].capacity }

// New returns the area of a JVM that has loaded its own classes, and the arena that holds those.
func New(options *flags.Options) (Area, Arena) {
	a := Area{options: options, jvm: jvms[options.Profile.Release], Threshold: options.MethodArea.Initial}
	var boot Arena
	for kind, measured := range a.jvm.boot {
		boot[a.spaceFor(kind)].used += measured.used
		if a.spaceFor(kind) == kind {
			boot[kind].capacity, a.spaces[kind].committed = measured.capacity, measured.committed
		}
	}
	a.count(boot, 1)
	if a.IsPermGen() {
		a.resizePermGen()
	}
	return a, boot
}

// IsPermGen reports whether the area is JDK 7's.
func (a *Area) IsPermGen() bool { return a.options.Profile.Release == 7 }

// BootClasses returns how many classes the JDK has loaded when main begins.
func (a *Area) BootClasses() int { return a.jvm.bootClasses }

func (a *Area) spaceFor(kind int) int {
	if a.options.MethodArea.ClassSpace == 0 {
		return other
	}
	return kind
}

// A Shortage is what stands in the way of an allocation.
type Shortage uint8

// The shortages.
const (
	None Shortage = iota
	AtThreshold
	AtMaximum
	ClassSpaceFull
)

// Allocate takes room for metadata in a loader's arena. If it is short of room, it changes nothing.
func (a *Area) Allocate(arena *Arena, size Size) Shortage {
	grown, larger := *a, *arena
	grown.Force(&larger, size)
	limits := a.options.MethodArea
	needed := max(a.spaces[other].committed, grown.spaces[other].capacity) + max(a.spaces[klass].committed, grown.spaces[klass].capacity)
	switch {
	case grown.spaces[klass].capacity > limits.ClassSpace:
		return ClassSpaceFull
	case needed > a.Committed() && needed > limits.Max:
		return AtMaximum
	case needed > a.Committed() && needed > a.Threshold:
		return AtThreshold
	}
	for kind := range grown.spaces { // the last step up to a limit is a short one
		s, excess := &grown.spaces[kind], grown.Committed()-min(a.Threshold, limits.Max)
		s.committed = max(s.committed-max(excess, 0), s.capacity, a.spaces[kind].committed)
	}
	*a, *arena = grown, larger
	return None
}

// Force is Allocate with no regard for the limits.
func (a *Area) Force(arena *Arena, size Size) {
	a.count(*arena, -1)
	for kind, bytes := range [...]int{other: size.Total() - size.Class, klass: size.Class} {
		kind = a.spaceFor(kind)
		part, chunks := &arena[kind], a.jvm.chunks[kind]
		if part.used += int64(bytes); a.IsPermGen() {
			part.capacity = part.used
		}
		for ; part.capacity < part.used; part.chunks++ {
			part.capacity += chunks[min(part.chunks, len(chunks)-1)]
		}
	}
	a.count(*arena, 1)
	for kind := range a.spaces {
		if s := &a.spaces[kind]; s.capacity > s.committed {
			s.committed += alignUp(s.capacity-s.committed, a.granule())
		}
	}
}

func (a *Area) granule() int64 {
	if a.IsPermGen() {
		return a.options.MethodArea.MinExpansion
	}
	return a.jvm.granule
}

func (a *Area) count(arena Arena, sign int64) {
	for kind, part := range arena {
		a.spaces[kind].used += sign * part.used
		a.spaces[kind].capacity += sign * part.capacity
	}
}

// Release takes back the arena of a loader that has died.
func (a *Area) Release(arena Arena) { a.count(arena, -1) }

// ReleasePart takes back some bytes of an arena, as only PermGen can.
func (a *Area) ReleasePart(arena *Arena, bytes int) { a.Force(arena, Size{Strings: -bytes}) }

// Committed returns the bytes that the limits apply to.
func (a *Area) Committed() int64 { return a.spaces[other].committed + a.spaces[klass].committed }

// Usage returns the area's figures, as logs and tools report them.
func (a *Area) Usage() gclog.ClassArea {
	limits, rest, classes := a.options.MethodArea, a.spaces[other], a.spaces[klass]
	reserved := limits.Max
	if !a.IsPermGen() {
		reserved = max(a.jvm.firstNode, alignUp(rest.committed, a.jvm.node)) + limits.ClassSpaceReserved
	}
	return gclog.ClassArea{
		Metadata:   gclog.Metadata{Used: rest.used + classes.used, Capacity: rest.capacity + classes.capacity, Committed: a.Committed(), Reserved: reserved},
		ClassSpace: gclog.Metadata{Used: classes.used, Capacity: classes.capacity, Committed: classes.committed, Reserved: limits.ClassSpaceReserved},
	}
}

// Error returns the message of the OutOfMemoryError for a shortage.
func (a *Area) Error(shortage Shortage) string {
	switch {
	case a.IsPermGen():
		return "PermGen space"
	case shortage == ClassSpaceFull:
		return "Compressed class space"
	}
	return "Metaspace"
}

func alignUp(n, unit int64) int64 { return (n + unit - 1) / unit * unit }
