package heap_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/class"
	"heaplab/sim/heap"
)

// Each file is the output of testdata/Layouts.java. "wide" is -XX:-UseCompressedOops, "wide-class"
// -XX:-UseCompressedClassPointers, and "compact" -XX:+UseCompactObjectHeaders.
func TestFieldsLieWhereRealJVMsPutThem(t *testing.T) {
	for name, layout := range map[string]heap.Layout{
		"7": heap.NewLayout(7, true, true), "7-wide": heap.NewLayout(7, false, false),
		"8": heap.NewLayout(8, true, true), "8-wide": heap.NewLayout(8, false, false), "8-wide-class": heap.NewLayout(8, true, false),
		"21": heap.NewLayout(21, true, true), "21-wide": heap.NewLayout(21, false, true), "21-wide-class": heap.NewLayout(21, true, false),
		"25-compact": heap.NewLayout(21, true, true).Compact(),
	} {
		recorded, err := os.ReadFile("testdata/" + name + ".txt")
		require.NoError(t, err)
		shapes, defined := heap.New(0, layout).Shapes, map[string]*heap.Shape{}
		for line := range strings.Lines(string(recorded)) {
			words := strings.Fields(line)
			c := &class.Class{Name: words[0]}
			for _, word := range words[2:] {
				c.Fields = append(c.Fields, &class.Field{Kind: kindOf(word)})
			}
			defined[c.Name] = shapes.Define(c, defined[words[1]])
			got := words[0] + " " + words[1]
			for i, field := range c.Fields {
				offset := defined[c.Name].Offset(field)
				if c.Name == "arrays" {
					offset = layout.ArrayBase(layout.SizeOf(field.Kind))
				}
				got += fmt.Sprint(" ", strings.Split(words[2+i], "@")[0], "@", offset)
			}
			assert.Equal(t, line, got+"\n", name)
		}
		require.Len(t, defined, 61, name)
	}
}

func kindOf(word string) (kind class.Kind) {
	for kind < class.Reference && !strings.HasPrefix(word, kind.String()+"@") {
		kind++
	}
	return kind
}
