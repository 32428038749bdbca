package jit

import (
	"slices"

	"heaplab/sim/class"
)

// Every allocation starts out as Removed, and keeps that verdict unless the abstract run
// finds a use that needs a real object. The verdict is for all of a site's objects: one
// path on which they escape, however rare, puts every one of them on the heap.

// An Outcome is what becomes of an allocation, and why.
type Outcome uint8

// The outcomes. Where several apply, the last is the one that is told.
const (
	Removed Outcome = iota // its fields become locals: scalar replacement

	// It does not escape, but cannot be taken apart.
	HeldByKeptObject // it is stored in a new object that has to be allocated
	Nested           // it is put into an object that was made before it, which is too much for JDK 7 and 8
	Merged
	VariableIndex
	VariableLength
	TooLong // Size elements, where the Limit is fewer

	// It is an argument of a Callee that is not inlined.
	CallIsCold
	CallIsTooDeep
	CallIsRecursive
	CallHasManyTargets
	CallIsTooLarge // Size bytes, where the Limit is fewer
	CallIsNative

	// It escapes.
	Returned
	Thrown
	StoredInHeap // in a Field, or else in an array
	StoredInStatic
	KnownToTheJVM // it has a finalizer, or is a Reference or a Thread

	NotAnalysed
)

// A Verdict is an outcome, with the particulars that it mentions.
type Verdict struct {
	Outcome     Outcome
	Callee      string
	Field       string // empty for an array's element
	Size, Limit int
	Unused      bool // it is Removed for having no use, and not by escape analysis
}

// A field is an object's field, or else an array's element.
type field struct {
	*class.Field
	index int64
}

// keep notes a reason why a value's object, if it is a tracked one, has to be allocated.
func (v value) keep(verdict Verdict) {
	if v.site != nil && verdict.Outcome > v.site.Outcome {
		v.site.Verdict = verdict
	}
}

// useObjects deals with the instructions that make, read or write objects.
func (c *compiler) useObjects(b *Body, at int, operands []value) value {
	in := &b.Method.Code().Instrs[at]
	c.noteUses(b, at, operands)
	switch in.Op {
	case class.New, class.NewArray:
		return c.allocate(b, at, operands)
	case class.ArrayLength:
		if array := operands[0].site; array != nil {
			return array.length
		}
	case class.GetField:
		return load(operands[0], field{Field: in.Field})
	case class.ArrayLoad:
		return load(operands[0], c.element(operands[0], operands[1], true))
	case class.PutField:
		c.store(b, at, operands[0], field{Field: in.Field}, operands[1])
	case class.ArrayStore:
		c.store(b, at, operands[0], c.element(operands[0], operands[1], false), operands[2])
	case class.PutStatic:
		operands[0].keep(Verdict{Outcome: StoredInStatic, Field: in.Field.Name})
	case class.Throw:
		operands[0].keep(Verdict{Outcome: Thrown})
	}
	return value{}
}

func (c *compiler) allocate(b *Body, at int, lengths []value) value {
	if c.plan.Tier != C2 {
		return value{}
	}
	if b.Sites[at] == nil {
		b.Sites[at] = &Site{Body: b, At: at, fields: map[field]value{}}
		c.sites = append(c.sites, b.Sites[at])
	}
	object := value{site: b.Sites[at]}
	if len(lengths) > 0 {
		object.site.length = lengths[0]
	}
	if c.knownToTheJVM(object.site.Instr().Class) {
		object.keep(Verdict{Outcome: KnownToTheJVM})
	} else if len(lengths) > 1 || len(lengths) == 1 && (!lengths[0].isConstant || lengths[0].constant < 0) {
		object.keep(Verdict{Outcome: VariableLength})
	}
	return object
}

func (c *compiler) knownToTheJVM(of *class.Class) bool {
	for each := of; each != nil; each = each.Super {
		if each.Name == "java.lang.ref.Reference" || each.Name == "java.lang.Thread" {
			return true
		}
	}
	return c.Finalizable(of)
}

// unrolledTrips is about the longest loop that C2 unrolls completely, to read an array.
const unrolledTrips = 4

// element names an array's element. Registers cannot be indexed, so the index has to be a constant, or become one by unrolling.
func (c *compiler) element(array, index value, reading bool) field {
	switch {
	case index.isConstant || array.site == nil:
	case index.isCounter && reading && c.Thorough && array.site.length.constant <= unrolledTrips:
		array.site.looped = true
	default:
		array.keep(Verdict{Outcome: VariableIndex})
	}
	return field{index: index.constant}
}

// load returns the one value that a field is ever given. It notes a field that is read
// before it is written, so that a later store finds something there to merge with.
func load(holder value, from field) value {
	if holder.site == nil || holder.site.Outcome != Removed {
		return value{}
	}
	loaded := holder.site.fields[from]
	if holder.site.fields[from] = loaded; loaded.site != nil || from.Field != nil && from.Flags.Has(class.Final) {
		return loaded
	}
	return value{}
}

func (c *compiler) store(b *Body, at int, holder value, to field, stored value) {
	if holder.site == nil {
		verdict := Verdict{Outcome: StoredInHeap}
		if to.Field != nil {
			verdict.Field = to.Name
		}
		stored.keep(verdict)
		return
	}
	if stored.site != nil && !slices.Contains(holder.site.holds, stored.site) {
		holder.site.holds = append(holder.site.holds, stored.site)
	}
	switch {
	case !b.followsStraightOn(holder.site, at):
		stored.keep(Verdict{Outcome: Merged}) // with what the field held before
	case !c.Thorough && slices.Index(c.sites, stored.site) > slices.Index(c.sites, holder.site):
		stored.keep(Verdict{Outcome: Nested})
	}
	if earlier, written := holder.site.fields[to]; written {
		stored = c.merge(b, earlier, stored)
	}
	holder.site.fields[to] = stored
}

// followsStraightOn reports whether no branch lies between an allocation and a later instruction.
func (b *Body) followsStraightOn(site *Site, at int) bool {
	for ; ; b, at = b.caller, b.calls {
		from, contains := b.placeOf(site)
		for i := from; i < at; i++ {
			if _, pruned := b.Ways[i]; !pruned && b.states[i] != nil && b.Method.Code().Instrs[i].Targets() != nil {
				return false
			}
		}
		if contains {
			return true
		}
	}
}

// placeOf returns the instruction of a body that is an allocation, or a call that leads to it.
func (b *Body) placeOf(site *Site) (at int, contains bool) {
	for body, at := site.Body, site.At; body != nil; body, at = body.caller, body.calls {
		if body == b {
			return at, true
		}
	}
	return 0, false
}
