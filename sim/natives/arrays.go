package natives

import (
	"cmp"
	"slices"
	"strconv"

	"heaplab/sim/class"
	"heaplab/sim/heap"
	"heaplab/sim/vm"
)

var arrayNatives = vm.Natives{
	"java.lang.System.arraycopy":       notNull(arraycopy, 0, 2),
	"java.util.Arrays.newArrayLike":    notNull(newArrayLike, 0),
	"java.util.Arrays.primitivesEqual": primitivesEqual,
	"java.util.Arrays.hashPrimitives":  hashPrimitives,
	"java.util.Arrays.sortPrimitives":  sortPrimitives,
}

func newArrayLike(c *vm.Call) {
	length, message := c.Int(1), ""
	if length >= 0 {
		c.ReturnRef(c.NewArray(c.Heap.Shape(c.Ref(0)), length))
		return
	}
	if c.Modern() {
		message = strconv.Itoa(length)
	}
	c.Throw("java.lang.NegativeArraySizeException", message)
}

// primitives reads an array of any primitive kind.
type primitives struct {
	memory       *heap.Memory
	kind         class.Kind
	start        heap.Addr
	size, length int
}

func primitivesOf(c *vm.Call, array heap.Ref) primitives {
	shape := c.Heap.Shape(array)
	return primitives{&c.Heap.Memory, shape.Element, element(c, array, 0), shape.ElementSize, c.Heap.Length(array)}
}

// at returns an element's value, or its bits as doubleToLongBits and floatToIntBits give them.
func (p primitives) at(index int) int64 {
	p.memory.Toil(heap.PerElement)
	addr := p.start + index*p.size
	switch {
	case p.kind == class.Double:
		return bitsOfDouble(heap.Load[float64](p.memory, addr))
	case p.kind == class.Float:
		return bitsOfFloat(heap.Load[float32](p.memory, addr))
	case p.kind == class.Char:
		return int64(heap.Load[uint16](p.memory, addr))
	case p.size == 1:
		return int64(heap.Load[int8](p.memory, addr))
	case p.size == 2:
		return int64(heap.Load[int16](p.memory, addr))
	case p.size == 4:
		return int64(heap.Load[int32](p.memory, addr))
	}
	return heap.Load[int64](p.memory, addr)
}

func (p primitives) set(index int, value int64) {
	p.memory.Toil(heap.PerElement)
	switch addr := p.start + index*p.size; p.size {
	case 1:
		heap.Store(p.memory, addr, int8(value))
	case 2:
		heap.Store(p.memory, addr, int16(value))
	case 4:
		heap.Store(p.memory, addr, int32(value))
	default:
		heap.Store(p.memory, addr, value)
	}
}

func primitivesEqual(c *vm.Call) {
	if c.Ref(0) == heap.Null || c.Ref(1) == heap.Null {
		c.ReturnBool(c.Ref(0) == c.Ref(1))
		return
	}
	a, b := primitivesOf(c, c.Ref(0)), primitivesOf(c, c.Ref(1))
	same := 0
	for a.length == b.length && same < a.length && a.at(same) == b.at(same) {
		same++
	}
	c.ReturnBool(a.length == b.length && same == a.length)
	c.Charge(same * perElement)
}

// perElement is the bytes of plain copying that take as long as looking at one element.
const perElement = 8

func hashPrimitives(c *vm.Call) {
	if c.Ref(0) == heap.Null {
		return
	}
	array, hash := primitivesOf(c, c.Ref(0)), int64(1)
	for i := range array.length {
		value := array.at(i)
		if array.kind == class.Boolean {
			const ofFalse, ofTrue = 1237, 1231
			value = ofFalse + value*(ofTrue-ofFalse)
		} else if array.size == 8 {
			value ^= value >> 32
		}
		hash = 31*hash + value
	}
	c.ReturnInt(int(hash))
	c.Charge(array.length * perElement)
}

func sortPrimitives(c *vm.Call) {
	array, from := primitivesOf(c, c.Ref(0)), c.Int(1)
	values := make([]int64, c.Int(2)-from)
	for i := range values {
		values[i] = array.at(from + i)
	}
	floats := array.kind == class.Float || array.kind == class.Double
	slices.SortFunc(values, func(a, b int64) int {
		// The bits of floats are in the order of their values, except among the negative ones.
		if c.Heap.Toil(heap.PerElement); floats && a < 0 && b < 0 {
			a, b = b, a
		}
		return cmp.Compare(a, b)
	})
	for i, value := range values {
		array.set(from+i, value)
	}
	const passes = 16
	c.Charge(len(values) * passes * perElement)
}
