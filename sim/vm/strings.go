package vm

import (
	"encoding/binary"
	"slices"
	"unicode/utf16"

	"heaplab/sim/class"
	"heaplab/sim/heap"
)

const stringClass = "java.lang.String"

// A stringLayout says where a String keeps its text: in a char array, or with
// compact strings in a byte array, whose coder is 0 for Latin-1 and 1 for UTF-16.
type stringLayout struct {
	shape        *heap.Shape
	value, coder int // offsets; coder is 0 without compact strings
}

func (vm *VM) findStringLayout() stringLayout {
	layout := stringLayout{shape: vm.linker.named(stringClass).shape, value: vm.FieldOffset(stringClass, "value")}
	if vm.Modern() {
		layout.coder = vm.FieldOffset(stringClass, "coder")
	}
	return layout
}

// Units converts Go text to UTF-16.
func Units(text string) []uint16 { return utf16.Encode([]rune(text)) }

// NewString allocates a String and its array.
func (vm *VM) NewString(text []uint16) heap.Ref {
	object := vm.NewObject(vm.strings.shape)
	compact := vm.strings.coder != 0
	latin1 := compact && !slices.ContainsFunc(text, func(unit uint16) bool { return unit > 0xff })
	data := make([]byte, 0, 2*len(text))
	for _, unit := range text {
		if data = append(data, byte(unit)); !latin1 {
			data = append(data, byte(unit>>8))
		}
	}
	var array heap.Ref
	if compact {
		array = vm.NewArray(vm.ArrayShape(class.Byte), len(data))
		heap.Store(&vm.Heap.Memory, object.Addr()+vm.strings.coder, byte(fromBool(!latin1)))
	} else {
		array = vm.NewArray(vm.ArrayShape(class.Char), len(text))
	}
	vm.Heap.Write(array.Addr()+vm.arrayBases[0], data)
	vm.StoreRef(object, object.Addr()+vm.strings.value, array)
	return object
}

// Text returns the characters of a String that is not null.
func (vm *VM) Text(object heap.Ref) []uint16 {
	return vm.text(object, vm.PeekRef(object.Addr()+vm.strings.value))
}

// TextIn is GoString for the middle of a pause, when only the collector can say where the String's array is.
func (vm *VM) TextIn(object, array heap.Ref) string {
	return string(utf16.Decode(vm.text(object, array)))
}

func (vm *VM) text(object, array heap.Ref) []uint16 {
	data := make([]byte, vm.Heap.Length(array)*vm.Heap.Shape(array).ElementSize)
	vm.Heap.Read(array.Addr()+vm.arrayBases[0], data)
	if vm.strings.coder != 0 && heap.Load[byte](&vm.Heap.Memory, object.Addr()+vm.strings.coder) == 0 {
		text := make([]uint16, len(data))
		for i, b := range data {
			text[i] = uint16(b)
		}
		return text
	}
	text := make([]uint16, len(data)/2)
	for i := range text {
		text[i] = binary.LittleEndian.Uint16(data[2*i:])
	}
	return text
}

// GoString is Text as a Go string.
func (vm *VM) GoString(object heap.Ref) string { return string(utf16.Decode(vm.Text(object))) }
