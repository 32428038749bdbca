package inspect

import (
	"slices"
	"strings"

	"heaplab/sim/class"
)

// Fits reports whether an object of a class may be stored where a type is declared. The
// class is that of one of the frame's objects, one of its Classes, or an array of primitives.
func (f *Frame) Fits(className, declared string) bool {
	return className == declared || declared == "Object" || slices.Contains(f.supertypes[className], declared)
}

// noteType records all that a class may be stored as.
func (s *snapshot) noteType(c *class.Class) {
	name := className(c)
	if _, known := s.supertypes[name]; known {
		return
	}
	dimensions := 0
	for ; c.Element != nil; dimensions++ {
		c = c.Element
	}
	var all []string
	for i := range dimensions {
		all = append(all, "Object"+strings.Repeat("[]", i))
	}
	for pending := []*class.Class{c}; len(pending) > 0; pending = pending[1:] {
		super := pending[0]
		if super == nil {
			continue
		}
		if spelt := className(super) + strings.Repeat("[]", dimensions); !slices.Contains(all, spelt) {
			all, pending = append(all, spelt), append(append(pending, super.Super), super.Interfaces...)
		}
	}
	s.supertypes[name] = all
}
