package natives

import (
	"strconv"
	"unicode/utf16"

	"heaplab/sim/heap"
	"heaplab/sim/vm"
)

// These work in place on the arrays behind strings and builders, which Chars.java describes.
var charsNatives = vm.Natives{
	"java.lang.Chars.fitsLatin1":  fitsLatin1,
	"java.lang.Chars.copy":        copyChars,
	"java.lang.Chars.hash":        hashChars,
	"java.lang.Chars.compare":     compareChars,
	"java.lang.Chars.search":      searchPart,
	"java.lang.Chars.searchChar":  searchChar,
	"java.lang.Chars.countDigits": countDigits,
	"java.lang.Chars.putDigits":   putDigits,
}

// A coder is the shift that turns characters into bytes.
const (
	latin1Coder = 0
	utf16Coder  = 1
)

// chars is the characters of an array from some index on.
type chars struct {
	memory *heap.Memory
	start  heap.Addr
	coder  int
}

// charsAt takes an array and its coder from two arguments, starting at the i-th.
func charsAt(c *vm.Call, i int) chars {
	return chars{&c.Heap.Memory, element(c, c.Ref(i), 0), c.Int(i + 1)}
}

// lengthAt returns how many characters the array that charsAt takes can hold.
func lengthAt(c *vm.Call, i int) int {
	return c.Heap.Length(c.Ref(i)) * c.Heap.Shape(c.Ref(i)).ElementSize >> c.Int(i+1)
}

func (s chars) from(index int) chars {
	s.start += index << s.coder
	return s
}

func (s chars) at(index int) uint16 {
	if s.memory.Toil(heap.PerElement); s.coder == latin1Coder {
		return uint16(heap.Load[byte](s.memory, s.start+index))
	}
	return heap.Load[uint16](s.memory, s.start+2*index)
}

func (s chars) set(index int, unit uint16) {
	if s.coder == latin1Coder {
		heap.Store(s.memory, s.start+index, byte(unit))
	} else {
		heap.Store(s.memory, s.start+2*index, unit)
	}
}

// common returns how many of the first count characters two runs share before they differ.
func (s chars) common(other chars, count int) int {
	same := 0
	for same < count && s.at(same) == other.at(same) {
		same++
	}
	return same
}

func fitsLatin1(c *vm.Call) {
	text, count := chars{&c.Heap.Memory, element(c, c.Ref(0), 0), utf16Coder}.from(c.Int(1)), c.Int(2)
	narrow := 0
	for narrow < count && text.at(narrow) <= 0xff {
		narrow++
	}
	c.ReturnBool(narrow == count)
	c.Charge(narrow * perElement)
}

func copyChars(c *vm.Call) {
	source, target, count := charsAt(c, 0).from(c.Int(2)), charsAt(c, 3).from(c.Int(5)), c.Int(6)
	if source.coder == target.coder {
		c.Heap.Copy(target.start, source.start, count<<source.coder)
	} else {
		for i := range count {
			target.set(i, source.at(i))
		}
	}
	c.Charge(count << target.coder)
}

func hashChars(c *vm.Call) {
	text, length, hash := charsAt(c, 0), lengthAt(c, 0), 0
	for i := range length {
		hash = 31*hash + int(text.at(i))
	}
	c.ReturnInt(hash)
	c.Charge(length * perElement)
}

func compareChars(c *vm.Call) {
	a, b, count := charsAt(c, 0).from(c.Int(2)), charsAt(c, 3).from(c.Int(5)), c.Int(6)
	same := a.common(b, count)
	if same < count {
		c.ReturnInt(int(a.at(same)) - int(b.at(same)))
	}
	c.Charge(same * perElement)
}

func searchPart(c *vm.Call) {
	text, part, length := charsAt(c, 0), charsAt(c, 4), lengthAt(c, 4)
	search(c, func(i int) bool { return text.from(i).common(part, length) == length })
}

func searchChar(c *vm.Call) {
	text, wanted, length := charsAt(c, 0), rune(c.Int(4)), lengthAt(c, 0)
	search(c, func(i int) bool {
		if wanted <= 0xffff {
			return rune(text.at(i)) == wanted
		}
		return i+1 < length && utf16.DecodeRune(rune(text.at(i)), rune(text.at(i+1))) == wanted
	})
}

// search returns the first match from the third argument to the fourth, in either direction.
func search(c *vm.Call, matches func(index int) bool) {
	first, last, step := c.Int(2), c.Int(3), 1
	if last < first {
		step = -1
	}
	index := first
	for index != last+step && !matches(index) {
		index += step
	}
	c.Charge((index - first) * step * perElement)
	if index == last+step {
		index = -1
	}
	c.ReturnInt(index)
}

const longestNumber = len("-9223372036854775808")

func countDigits(c *vm.Call) {
	var room [longestNumber]byte
	c.ReturnInt(len(strconv.AppendInt(room[:0], c.Long(0), 10)))
}

func putDigits(c *vm.Call) {
	var room [longestNumber]byte
	target := charsAt(c, 1).from(c.Int(3))
	for i, digit := range strconv.AppendInt(room[:0], c.Long(0), 10) {
		target.set(i, uint16(digit))
	}
}
