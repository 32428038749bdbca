// Package order sorts as slices.SortStableFunc does. That function puts another copy of
// its algorithm in the wasm for each type of element, and these all share one.
package order

import (
	"slices"
	"sort"
)

// Sort puts a list in the order of a comparison. Elements that are equal keep theirs.
func Sort[T any](list []T, compare func(a, b T) int) {
	sort.SliceStable(list, func(i, j int) bool { return compare(list[i], list[j]) < 0 })
}

// Sorted returns a sorted copy.
func Sorted[T any](list []T, compare func(a, b T) int) []T {
	list = slices.Clone(list)
	Sort(list, compare)
	return list
}
