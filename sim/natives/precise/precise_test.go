package precise_test

import (
	"flag"
	"math"
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"heaplab/sim/natives/precise"
)

// The same cases in every run, unless the command line gives another seed.
var _ = flag.Set("rapid.seed", "1")

func TestWholePowersAreCorrectlyRounded(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		base, exponent := rapid.Float64Range(0.01, 100).Draw(t, "base"), rapid.IntRange(0, 40).Draw(t, "exponent")
		exact := big.NewFloat(1).SetPrec(4000)
		for range exponent {
			exact.Mul(exact, big.NewFloat(base))
		}
		want, _ := exact.Float64()
		require.Equal(t, want, precise.Pow(base, float64(exponent)))
	})
}

func TestFunctionsAreCloseToGos(t *testing.T) {
	pairs := [][2]func(float64) float64{
		{precise.Exp, math.Exp}, {precise.Log, math.Log}, {precise.Log10, math.Log10}, {precise.Cbrt, math.Cbrt},
		{precise.Sin, math.Sin}, {precise.Cos, math.Cos}, {precise.Tan, math.Tan}, {precise.Asin, math.Asin}, {precise.Acos, math.Acos},
	}
	for i, pair := range pairs {
		for _, x := range []float64{0, 0.3, -0.7, 1, -1, 2.5, -40, 1e-300, 1e300, math.Inf(1), math.Inf(-1), math.NaN()} {
			if got, want := pair[0](x), pair[1](x); got != want {
				assert.InDelta(t, want, got, 1e-13*math.Abs(want), "function %d at %g", i, x)
			}
		}
	}
}
