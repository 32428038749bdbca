// Package uuid stands in for the one that go-app imports, which brings in Go's cryptography.
// go-app only tells tabs apart with it.
package uuid

import (
	"math/rand/v2"
	"strconv"
)

func NewString() string { return strconv.FormatUint(rand.Uint64(), 16) }
