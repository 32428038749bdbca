package natives

import (
	"fmt"

	"heaplab/sim/class"
	"heaplab/sim/heap"
	"heaplab/sim/vm"
)

const (
	arrayStore       = "java.lang.ArrayStoreException"
	arrayOutOfBounds = "java.lang.ArrayIndexOutOfBoundsException"
)

func arraycopy(c *vm.Call) {
	source, from, target, to, count := c.Ref(0), c.Int(1), c.Ref(2), c.Int(3), c.Int(4)
	if problem := typeProblem(c.Heap.Shape(source), c.Heap.Shape(target)); problem != "" {
		refuseCopy(c, arrayStore, problem)
		return
	}
	if problem := boundsProblem(c, source, from, target, to, count); problem != "" {
		refuseCopy(c, arrayOutOfBounds, problem)
		return
	}
	// Elements before one of the wrong class are copied. The exception allocates, so it is made first.
	fitting := countFitting(c, source, from, c.Heap.Shape(target).Class, count)
	if fitting < count {
		refuseCopy(c, arrayStore, elementProblem(c.Heap.Shape(source).Class.Element, c.Heap.Shape(target).Class.Element))
	}
	copyElements(c, source, from, target, to, fitting)
}

// refuseCopy throws. Only the later JDKs say why.
func refuseCopy(c *vm.Call, exception, problem string) {
	if c.Modern() {
		c.Throw(exception, "arraycopy: "+problem)
	} else {
		c.Throw(exception, "")
	}
}

func typeProblem(source, target *heap.Shape) string {
	switch {
	case source.ElementSize == 0:
		return "source type " + source.Class.Name + " is not an array"
	case target.ElementSize == 0:
		return "destination type " + target.Class.Name + " is not an array"
	case source.Element != target.Element:
		return fmt.Sprintf("type mismatch: can not copy %s[] into %s[]", elementName(source), elementName(target))
	}
	return ""
}

func boundsProblem(c *vm.Call, source heap.Ref, from int, target heap.Ref, to, count int) string {
	outside := func(what string, index int, array heap.Ref) string {
		return fmt.Sprintf("%s index %d out of bounds for %s[%d]", what, index, elementName(c.Heap.Shape(array)), c.Heap.Length(array))
	}
	switch {
	case from < 0:
		return outside("source", from, source)
	case to < 0:
		return outside("destination", to, target)
	case count < 0:
		return fmt.Sprintf("length %d is negative", count)
	case from+count > c.Heap.Length(source):
		return outside("last source", from+count, source)
	case to+count > c.Heap.Length(target):
		return outside("last destination", to+count, target)
	}
	return ""
}

func elementProblem(source, target *class.Class) string {
	if target.IsSubtypeOf(source) {
		return fmt.Sprintf("element type mismatch: can not cast one of the elements of %s[] to the type of the destination array, %s", source.Name, target.Name)
	}
	return fmt.Sprintf("type mismatch: can not copy %s[] into %s[]", source.Name, target.Name)
}

func elementName(array *heap.Shape) string {
	if array.Element == class.Reference {
		return "object array"
	}
	return array.Element.String()
}

// countFitting returns how many elements in a row may be stored in an array of the target class.
func countFitting(c *vm.Call, source heap.Ref, from int, target *class.Class, count int) int {
	if c.Heap.Shape(source).Class.IsSubtypeOf(target) {
		return count
	}
	for i := range count {
		object := c.PeekRef(element(c, source, from+i))
		if c.Heap.Toil(heap.PerElement); object != heap.Null && !c.Heap.Shape(object).Class.IsSubtypeOf(target.Element) {
			return i
		}
	}
	return count
}

// copyElements moves plain bytes unless the collector's barrier must see each reference.
func copyElements(c *vm.Call, source heap.Ref, from int, target heap.Ref, to, count int) {
	shape := c.Heap.Shape(target)
	read, write, step := element(c, source, from), element(c, target, to), shape.ElementSize
	defer c.Charge(count * step)
	if shape.Element != class.Reference || !c.IsWatched(target) {
		c.Heap.Copy(write, read, count*step)
		return
	}
	if source == target && from < to {
		read, write, step = read+(count-1)*step, write+(count-1)*step, -step
	}
	for i := range count {
		c.Heap.Toil(heap.PerElement)
		c.StoreRef(target, write+i*step, c.LoadRef(source, read+i*step))
	}
}
