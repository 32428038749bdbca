package shrink

import (
	"hash/crc32"
	"slices"
)

// alikeTogether puts functions in an order where each has much in common with those just before it.
// Gzip sees only 32 KB back, and the linker scatters such kin as the copies of a generic function.
func alikeTogether(functions []*function) []*function {
	const (
		commonplace = 1000 // a fragment in more functions than this is always near
		fading      = 0.95 // how much of a likeness is left one function later
		negligible  = 1e-9
	)
	fragments, having := make([][]uint32, len(functions)), map[uint32][]int{}
	for i, f := range functions {
		fragments[i] = sampleFragments(f.bytes())
		for _, fragment := range fragments[i] {
			having[fragment] = append(having[fragment], i)
		}
	}
	likeness, left := make([]float32, len(functions)), slices.Clone(functions)
	var ordered []*function
	for next := 0; len(left) > 0; {
		f := left[next]
		ordered, left = append(ordered, f), slices.Delete(left, next, next+1)
		for _, fragment := range fragments[f.index] {
			if others := having[fragment]; len(others) < commonplace {
				for _, i := range others {
					likeness[i] += 1 / float32(len(others)*(len(fragments[i])+20))
				}
			}
		}
		next = 0
		for i, other := range left {
			if likeness[other.index] *= fading; likeness[other.index] < negligible {
				likeness[other.index] = 0
			} else if likeness[other.index] > likeness[left[next].index] {
				next = i
			}
		}
	}
	return ordered
}

// sampleFragments hashes each run of 12 bytes, and keeps the same quarter of the hashes in all functions.
func sampleFragments(code []byte) (hashes []uint32) {
	for ; len(code) >= 12; code = code[1:] {
		if hash := crc32.ChecksumIEEE(code[:12]); hash%4 == 0 {
			hashes = append(hashes, hash)
		}
	}
	slices.Sort(hashes)
	return slices.Compact(hashes)
}
