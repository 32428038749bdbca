package check

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/java/syntax"
	"heaplab/sim/jdk"
)

// JDK is the real library, for the tests outside the package too.
var JDK = Library{jdk.Source, jdk.IsPackage, jdk.MissingClass, jdk.MissingMember, jdk.MissingOverload}

// A program only ever has the bodies that it calls checked, and without flow analysis. Here all get the full treatment.
func TestEveryLibraryClassIsValid(t *testing.T) {
	for _, release := range jdk.Releases {
		t.Run(strconv.Itoa(release), func(t *testing.T) {
			t.Parallel() // on shared syntax trees, so that -race shows any write to one
			file, errors := syntax.Parse(syntax.NewSource("Empty.java", ""), release)
			require.Empty(t, errors)
			p, errors := File(file, release, JDK)
			require.Empty(t, errors)
			for _, name := range jdk.Classes(release) {
				p.checkWhole(p.findTopLevel(name))
				assert.Empty(t, p.errors, "%v", p.errors)
				p.errors = nil
			}
		})
	}
}
