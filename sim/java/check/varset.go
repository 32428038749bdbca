package check

import "math/big"

// A varSet is a set of variables' indices. It is never changed in place.
type varSet struct{ bits big.Int }

func (s varSet) has(i int) bool { return s.bits.Bit(i) == 1 }

func (s varSet) equals(t varSet) bool { return s.bits.Cmp(&t.bits) == 0 }

func (s varSet) with(i int) (result varSet) {
	result.bits.SetBit(&s.bits, i, 1)
	return result
}

func (s varSet) without(i int) (result varSet) {
	result.bits.SetBit(&s.bits, i, 0)
	return result
}

func (s varSet) union(t varSet) (result varSet) {
	result.bits.Or(&s.bits, &t.bits)
	return result
}

func (s varSet) intersection(t varSet) (result varSet) {
	result.bits.And(&s.bits, &t.bits)
	return result
}

// firstVars returns the set of all indices below n.
func firstVars(n int) (result varSet) {
	result = result.with(n)
	result.bits.Sub(&result.bits, big.NewInt(1))
	return result
}
