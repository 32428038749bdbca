// Package precise computes the functions of java.lang.Math that hardware does not.
//
// Go's own versions can be several units off in the last place, and differ
// between processors, while a run must print the same everywhere. These work to
// about 100 bits and round once. HotSpot is allowed to be off by one in the last
// bit, and where it is, the two differ.
package precise

import "math"

// A pair is the sum of two floats, of which lo is less than the last bit of hi.
// Products are wrapped in float64() so that the compiler does not fuse them.
type pair struct{ hi, lo float64 }

func of(x float64) pair { return pair{x, 0} }

// sum adds without losing anything.
func sum(a, b float64) pair {
	hi := a + b
	fromB := hi - a
	return pair{hi, (a - (hi - fromB)) + (b - fromB)}
}

func (a pair) add(b pair) pair {
	high, low := sum(a.hi, b.hi), sum(a.lo, b.lo)
	high = sum(high.hi, high.lo+low.hi)
	return sum(high.hi, high.lo+low.lo)
}

func (a pair) neg() pair { return pair{-a.hi, -a.lo} }

func (a pair) sub(b pair) pair { return a.add(b.neg()) }

func (a pair) mul(b pair) pair {
	hi := float64(a.hi * b.hi)
	return sum(hi, math.FMA(a.hi, b.hi, -hi)+(float64(a.hi*b.lo)+float64(a.lo*b.hi)))
}

func (a pair) div(b pair) pair {
	first := a.hi / b.hi
	return sum(first, a.sub(b.mul(of(first))).hi/b.hi)
}

func (a pair) sqrt() pair {
	root := of(math.Sqrt(a.hi))
	if root.hi == 0 {
		return root
	}
	return sum(root.hi, a.sub(root.mul(root)).hi/(2*root.hi))
}

// series sums first + first·x/divisor(1) + first·x²/(divisor(1)·divisor(2)) + … while the terms matter.
func series(first, x pair, divisor func(k float64) pair) pair {
	total := first
	for term, k := first, 1.0; math.Abs(term.hi) > math.Abs(total.hi)*0x1p-100; k++ {
		term = term.mul(x).div(divisor(k))
		total = total.add(term)
	}
	return total
}
