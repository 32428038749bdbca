package jit

import (
	"slices"

	"heaplab/sim/class"
)

// longestUnused is the simulator's limit on the length of an array that is dropped for being unused.
const longestUnused = 1024

// noteUses finds the objects that are needed for more than a moment. A field that is written or read
// straight after its object was made is just a value in passing, with or without escape analysis.
func (c *compiler) noteUses(b *Body, at int, operands []value) {
	switch op := b.Method.Code().Instrs[at].Op; op {
	case class.GetField, class.PutField, class.ArrayLoad, class.ArrayStore, class.MonitorEnter:
		for i, operand := range operands {
			if site := operand.site; site != nil && !site.used {
				site.used = i > 0 || op == class.MonitorEnter || site != c.sites[len(c.sites)-1] ||
					isBoxing(site.Body.Method) || !b.followsStraightOn(site, at)
			}
		}
	}
}

// settleVerdicts applies the limits that flags set, once every use is known.
func (c *compiler) settleVerdicts() {
	_, misled := c.Misled(c.plan.Method)
	for _, site := range c.sites {
		length, object := int(site.length.constant), value{site: site}
		switch tooLong := length > c.ArraySizeLimit; {
		case misled:
			object.keep(Verdict{Outcome: NotAnalysed})
		case c.EliminateAllocations && !tooLong:
		case c.DropsUnused && !site.used && site.Outcome == Removed && length <= longestUnused:
			site.Unused = true
		case c.EliminateAllocations:
			object.keep(Verdict{Outcome: TooLong, Size: length, Limit: c.ArraySizeLimit})
		default:
			object.keep(Verdict{Outcome: NotAnalysed})
		}
	}
	c.keepWhatIsHeld()
}

// keepWhatIsHeld keeps whatever is stored in an object that is kept: a field on the heap needs an address to hold.
func (c *compiler) keepWhatIsHeld() {
	for pending := slices.Clone(c.sites); len(pending) > 0; pending = pending[1:] {
		for _, held := range pending[0].holds {
			if (pending[0].Outcome != Removed || pending[0].looped) && held.Outcome == Removed {
				held.Outcome, pending = HeldByKeptObject, append(pending, held)
			}
		}
	}
}
