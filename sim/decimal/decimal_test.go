package decimal_test

import (
	"flag"
	"math"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"heaplab/sim/decimal"
)

// The same cases in every run, unless the command line gives another seed.
var _ = flag.Set("rapid.seed", "1")

func TestReleasesPickTheirOwnDigits(t *testing.T) {
	for value, want := range map[float64][2]string{
		2e23:    {"1.9999999999999998E23", "2.0E23"},
		1 << 62: {"4.6116860184273879E18", "4.611686018427388E18"},
		5e-324:  {"4.9E-324", "4.9E-324"},
		0.001:   {"0.001", "0.001"},
		1e7:     {"1.0E7", "1.0E7"},
	} {
		assert.Equal(t, want, [2]string{decimal.String(value, 64, 8), decimal.String(value, 64, 21)})
	}
}

func TestWhatIsPrintedParsesBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		value, bits := rapid.Float64().Draw(t, "value"), 64
		if rapid.Bool().Draw(t, "float") {
			value, bits = float64(float32(value)), 32
		}
		parsed, ok := decimal.Parse(decimal.String(value, bits, rapid.SampledFrom([]int{8, 21}).Draw(t, "release")), bits)
		require.True(t, ok)
		require.Equal(t, math.Float64bits(value), math.Float64bits(parsed))
	})
}

func TestFixedIsWithinHalfItsLastPlace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		value, precision := rapid.Float64Range(0, 1e6).Draw(t, "value"), rapid.IntRange(0, 6).Draw(t, "precision")
		shown, err := strconv.ParseFloat(decimal.Of(value, 64, 21).Fixed(precision), 64)
		require.NoError(t, err)
		require.InDelta(t, value, shown, 0.501*math.Pow10(-precision))
	})
}
