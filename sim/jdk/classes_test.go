package jdk_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/class"
	"heaplab/sim/heap"
	"heaplab/sim/java"
	"heaplab/sim/java/syntax"
	"heaplab/sim/jdk"
	"heaplab/sim/natives"
	"heaplab/sim/vm"
)

func library(t *testing.T, release int) *class.Program {
	program, err := java.Compile(syntax.NewSource("Main.java", "class Main { public static void main(String[] args) {} }"), release)
	require.NoError(t, err)
	return program
}

func TestNativeMethodsAndGoBodiesPairUp(t *testing.T) {
	for _, release := range jdk.Releases {
		program := library(t, release)
		var declared []string
		for _, name := range jdk.Classes(release) {
			for _, method := range program.Find(name).Methods {
				if method.Flags.Has(class.Native) {
					declared = append(declared, method.String())
				}
			}
		}
		assert.ElementsMatch(t, declared, slices.DeleteFunc(slices.Collect(maps.Keys(natives.Table)), func(name string) bool {
			return strings.HasPrefix(name, vm.LabLibrary+".") // which a program declares
		}))
	}
}

// The sizes are those of real JDKs 7, 8 and 21.
func TestShallowSizes(t *testing.T) {
	sizes := map[string][3]int{
		"lang.Object": {16, 16, 16}, "lang.Integer": {16, 16, 16}, "lang.Long": {24, 24, 24},
		"lang.String": {24, 24, 24}, "lang.StringBuilder": {24, 24, 24}, "lang.Exception": {32, 32, 40},
		"util.ArrayList": {24, 24, 24}, "util.ArrayDeque": {24, 24, 24}, "util.Random": {32, 32, 32},
		"util.LinkedList": {32, 32, 32}, "util.LinkedList$Node": {24, 24, 24},
		"util.HashMap": {48, 48, 48}, "util.HashMap$Node": {32, 32, 32}, "util.HashSet": {16, 16, 16},
		"util.LinkedHashMap$Link": {40, 40, 40}, "util.TreeMap": {48, 48, 48}, "util.TreeMap$Node": {40, 40, 40},
	}
	for i, release := range jdk.Releases {
		program, shapes := library(t, release), heap.New(0, heap.NewLayout(release, true, true)).Shapes
		for name, want := range sizes {
			assert.Equal(t, want[i], shapeOf(shapes, program.Find("java."+name)).Size, "%s on %d", name, release)
		}
	}
}

func shapeOf(shapes *heap.Shapes, c *class.Class) *heap.Shape {
	if c == nil {
		return nil
	}
	return shapes.Define(c, shapeOf(shapes, c.Super))
}
