package vm

import (
	"math"
	"unsafe"

	"heaplab/sim/class"
)

// An op is one instruction of the register form that the interpreter runs.
//
// A frame's registers are its local slots, then one that is always zero, then its operand
// stack. The second operand of most ops is register c plus the constant k: a variable has
// k = 0 and a constant names the zero register, so one opcode serves for both.
type op struct {
	code    opcode
	kind    class.Kind // of a field or element
	a, b, c register
	k, j    int32
}

// A register is the index of a slot in a frame.
type register = uint16

type opcode uint8

// The opcodes. Below, x is register b, y is register c plus k, and a result goes to register a.
// Ints are kept sign-extended, so ints, longs and references share comparisons and logic.
//
// Go compiles a switch to a binary search in WebAssembly, where every branch that is taken
// costs as much as a whole op does natively. So the opcodes are few, and the commonest come first.
const (
	opAdd      opcode = iota // x + y, less the top j bits: 32 for an int. With x zero, it is a move
	opIf                     // skip j ops if the order of x and y is among those in a
	opIfLength               // likewise, of register c and the length of x
	opGuard                  // the same two in compiled code, which traps if the branch is not taken
	opGuardLength
	opCountedIf // and in code that feeds the profile
	opCountedIfLength
	opGetField     // of x, at offset k
	opPutField     // of x, at offset k; the value is register a plus j
	opLoadElement  // of x, at the index in register c; k is log2 of an element's size
	opStoreElement // likewise; the value is register a plus j
	opLength
	opCallStatic    // routine k of class j; the arguments start at register b
	opCallSpecial   // routine k
	opCallVirtual   // selector k
	opInlinedStatic // the same three, with the linker's inlined call k in place of a routine
	opInlinedSpecial
	opInlinedVirtual // here that is j
	opReturn         // y
	opNew            // of class j and b words, at site k, with tally c
	opNewScalar      // opNew and opNewArray for an object that does not escape
	opNewScalarArray
	opNewArray  // of class j and length x, at site k
	opStatics   // the Class object that holds the static fields of class j
	opLiteral   // string literal k
	opCheckCast // of x to class j
	opInstanceOf
	opSub // like opAdd, as are the next six
	opMul
	opDiv
	opRem
	opShl
	opShr
	opUshr
	opAnd
	opOr
	opXor
	opAddDouble
	opSubDouble
	opMulDouble
	opDivDouble
	opCompareDouble // j is the result for NaN
	opToDouble      // from an int or a long
	opWideConst     // j is the upper half and k the lower
	opSwitch        // on x; the next k ops are a table of keys (k) and distances (j); j is the default

	// The inner loop leaves these to VM.perform.
	opCompute // rare arithmetic, as the bytecode instruction says
	opNewArrays
	opMirror
	opThrow
	opLock // of x
	opUnlock
	opLeave // return from a static initialiser
	opStop  // stands in for the first op of a statement while the VM is stepping
)

// The orders that two values can be in. A branch has a set of them.
const (
	less register = 1 << iota
	equal
	greater
	always = less | equal | greater
)

var orders = [...]register{
	class.Equal: equal, class.NotEqual: less | greater, class.Less: less,
	class.GreaterOrEqual: greater | equal, class.Greater: greater, class.LessOrEqual: less | equal,
}

// skip returns the op n places on.
func (o *op) skip(n int32) *op {
	return (*op)(unsafe.Add(unsafe.Pointer(o), int(n)*int(unsafe.Sizeof(op{}))))
}

// registers is a window on a thread's stack. A call makes sure that the whole
// frame fits, which is what lets every other op go without a bounds check.
type registers struct{ first unsafe.Pointer }

func registersAt(first *int64) registers { return registers{unsafe.Pointer(first)} }

func (r registers) at(i register) *int64 { return (*int64)(unsafe.Add(r.first, int(i)*8)) }

func asDouble(bits int64) float64 { return math.Float64frombits(uint64(bits)) }

func fromDouble(value float64) int64 { return int64(math.Float64bits(value)) }

func asFloat(bits int64) float32 { return math.Float32frombits(uint32(bits)) }

func fromFloat(value float32) int64 { return int64(int32(math.Float32bits(value))) }

func fromBool(value bool) int64 {
	if value {
		return 1
	}
	return 0
}
