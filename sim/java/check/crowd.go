package check

import (
	"slices"
	"strings"

	"heaplab/sim/java/check/types"
)

// A crowd indexes the methods of one name by their parameters' classes, so that
// thousands of overloads need not each be compared with every call and every other.
type crowd struct {
	byErasure map[string][]*types.Method // those without type variables in their parameters
	generic   []*types.Method            // and the rest
	position  int                        // of the parameter that tells them apart best
	byClassAt map[*types.Class][]*types.Method
}

// crowdSize is the number of overloads from which an index pays.
const crowdSize = 32

func erasureKey(m *types.Method) string { return strings.Join(mapped(m.Params, types.Descriptor), "") }

func hasOpenParam(m *types.Method) bool {
	return hasInvalidParam(m) || slices.ContainsFunc(m.Params, func(t types.Type) bool { return types.Mentions(t, types.IsVariable) })
}

// crowdOf indexes a list that never changes, once.
func (p *Program) crowdOf(methods []*types.Method) *crowd {
	if known := p.crowds[&methods[0]]; known != nil {
		return known
	}
	c := &crowd{byErasure: map[string][]*types.Method{}}
	for _, m := range methods {
		if hasOpenParam(m) {
			c.generic = append(c.generic, m)
		} else {
			c.byErasure[erasureKey(m)] = append(c.byErasure[erasureKey(m)], m)
		}
	}
	for position := range len(methods[0].Params) {
		if byClass := byClassAt(methods, position); len(byClass) > len(c.byClassAt) {
			c.position, c.byClassAt = position, byClass
		}
	}
	p.crowds[&methods[0]] = c
	return c
}

// byClassAt sorts methods by the class of one parameter. Those that have none there come under nil.
func byClassAt(methods []*types.Method, position int) map[*types.Class][]*types.Method {
	sorted := map[*types.Class][]*types.Method{}
	for _, m := range methods {
		var c *types.Class
		if position < len(m.Params) {
			c = types.ClassOf(m.Params[position])
		}
		sorted[c] = append(sorted[c], m)
	}
	return sorted
}

// resembling returns at least those of the methods that have m's signature or its erasure.
func (p *Program) resembling(methods []*types.Method, m *types.Method) []*types.Method {
	if len(methods) < crowdSize || hasOpenParam(m) {
		return methods
	}
	c := p.crowdOf(methods)
	return slices.Concat(c.byErasure[erasureKey(m)], c.generic)
}

// suiting returns at least those of the methods that could take the arguments, and all if none could.
func (p *Program) suiting(methods []*types.Method, args []operand) []*types.Method {
	if len(methods) < crowdSize {
		return methods
	}
	c := p.crowdOf(methods)
	if c.position >= len(args) || types.ClassOf(typeOf(args[c.position])) == nil {
		return methods
	}
	found := slices.Clone(c.byClassAt[nil])
	for _, ancestor := range types.ClassOf(typeOf(args[c.position])).Ancestors() {
		found = append(found, c.byClassAt[types.ClassOf(ancestor)]...)
	}
	if len(found) == 0 {
		return methods
	}
	return found
}
