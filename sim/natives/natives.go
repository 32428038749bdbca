// Package natives has the Go bodies of the class library's native methods.
//
// They are leaves. They do what only the VM can do, such as reading the clock,
// and the bulk work that the interpreter would be slow at, such as copying and
// searching. They call no Java and keep nothing between calls: all of a
// program's data stays on the simulated heap, where collectors and views see it.
//
// A collection may interrupt any allocation, and the native then runs again
// from the top. So each one allocates before it changes anything.
package natives

import (
	"maps"
	"strings"

	"heaplab/sim/heap"
	"heaplab/sim/vm"
)

// Table has a body for each native method of the library.
var Table = merge(
	loaderNatives, reflectionNatives, unsafeNatives,
	objectNatives, classNatives, traceNatives, systemNatives, inputNatives, threadNatives, referenceNatives, arrayNatives,
	charsNatives, stringNatives, characterNatives, regexNatives, numberNatives, mathNatives, jniNatives,
	bigIntegerNatives, propertyNatives, managementNatives, strictMathNatives(),
)

func merge(parts ...vm.Natives) vm.Natives {
	table := vm.Natives{}
	for _, part := range parts {
		maps.Copy(table, part)
	}
	return table
}

// strictMathNatives are Math's own, whose results are the same on every platform already.
func strictMathNatives() vm.Natives {
	strict := vm.Natives{}
	for name, body := range mathNatives {
		strict[strings.Replace(name, ".Math.", ".StrictMath.", 1)] = body
	}
	return strict
}

// The exceptions that more than one native throws.
const (
	illegalArgument = "java.lang.IllegalArgumentException"
	numberFormat    = "java.lang.NumberFormatException"
)

// notNull makes a native throw NullPointerException if one of the given arguments is null.
func notNull(body vm.Native, arguments ...int) vm.Native {
	return func(c *vm.Call) {
		for _, i := range arguments {
			if c.Ref(i) == heap.Null {
				c.Throw("java.lang.NullPointerException", "")
				return
			}
		}
		body(c)
	}
}

func release(c *vm.Call) int { return c.Options.Profile.Release }

func returnString(c *vm.Call, text string) { c.ReturnRef(c.NewString(vm.Units(text))) }

// element returns the address of an array's element.
func element(c *vm.Call, array heap.Ref, index int) heap.Addr {
	shape := c.Heap.Shape(array)
	return array.Addr() + shape.Size + index*shape.ElementSize
}
