package check

import (
	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
)

// These limits keep time and stack bounded whatever the file says. No sensible
// program comes near one, and a program that passes one is told which.
const (
	maxErrors         = 100
	maxInheritance    = 200   // levels of supertypes
	maxInScope        = 2000  // variables and enclosing statements, which a name is sought among one by one
	maxTypeSize       = 1000  // names in a type: each call of <T> Pair<T,T> f(T) doubles them
	maxInferenceSteps = 20000 // comparisons of bounds
	maxCoverageSteps  = 10000 // in proving a switch exhaustive
)

func isTooLarge(t types.Type) bool {
	size := 0
	return types.Mentions(t, func(types.Type) bool {
		size++
		return size > maxTypeSize
	})
}

// withinLimits refuses an expression whose type has grown too large.
func (e *env) withinLimits(x tree.Expr) tree.Expr {
	if isTooLarge(x.Type()) {
		e.unsupported(posOf(x), "so large a type")
		return e.invalid(posOf(x))
	}
	return x
}

// growth returns how often the most repeated variable occurs in a supertype, which is how much it can magnify an argument.
func growth(t types.Type) int {
	most, counts := 1, map[types.Type]int{}
	types.Mentions(t, func(t types.Type) bool {
		if types.IsVariable(t) {
			counts[t]++
			most = max(most, counts[t])
		}
		return false
	})
	return most
}
