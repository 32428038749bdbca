package picture

// A Span is a stretch of one axis.
type Span struct{ Start, Size float64 }

// Spread moves spans apart as little as it can, keeping their order, and keeps them between low and
// high if they fit. Those that would overlap form a group, which goes where its members would be on average.
func Spread(spans []Span, low, high float64) {
	type group struct {
		first, count int
		wishes, size float64 // the sum of where its members would have it start
	}
	start := func(g group) float64 { return Clamp(g.wishes/float64(g.count), low, high-g.size) }
	var groups []group
	for i, span := range spans {
		g := group{i, 1, span.Start, span.Size}
		for len(groups) > 0 {
			before := groups[len(groups)-1]
			if start(before)+before.size <= start(g) {
				break
			}
			groups = groups[:len(groups)-1]
			g = group{before.first, before.count + g.count, before.wishes + g.wishes - float64(g.count)*before.size, before.size + g.size}
		}
		groups = append(groups, g)
	}
	for _, g := range groups {
		at := start(g)
		for i := g.first; i < g.first+g.count; i++ {
			spans[i].Start, at = at, at+spans[i].Size
		}
	}
}
