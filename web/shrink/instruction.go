package shrink

import "fmt"

type opcode byte

const (
	opBlock        opcode = 0x02
	opIf           opcode = 0x04
	opEnd          opcode = 0x0b
	opBr           opcode = 0x0c
	opBrIf         opcode = 0x0d
	opBrTable      opcode = 0x0e
	opReturn       opcode = 0x0f
	opCall         opcode = 0x10
	opCallIndirect opcode = 0x11
	opLocalGet     opcode = 0x20
	opLocalSet     opcode = 0x21
	opGlobalGet    opcode = 0x23
	opGlobalSet    opcode = 0x24
	opFirstLoad    opcode = 0x28
	opFirstStore   opcode = 0x36
	opLastStore    opcode = 0x3e
	opMemorySize   opcode = 0x3f
	opMemoryGrow   opcode = 0x40
	opI32Const     opcode = 0x41
	opI64Const     opcode = 0x42
	opF32Const     opcode = 0x43
	opF64Const     opcode = 0x44
	opI32Sub       opcode = 0x6b
	opI64Add       opcode = 0x7c
	opWrap         opcode = 0xa7 // i64 to i32
	opExtend       opcode = 0xad // unsigned i32 to i64
	opLastPlain    opcode = 0xc4
	opPrefix       opcode = 0xfc
)

// What can follow opPrefix, beside the conversions.
const (
	memoryCopy = 10
	memoryFill = 11
)

const noResult = 0x40 // the type of a block

func (op opcode) opensBlock() bool { return op >= opBlock && op <= opIf }
func (op opcode) loads() bool      { return op >= opFirstLoad && op < opFirstStore }
func (op opcode) stores() bool     { return op >= opFirstStore && op <= opLastStore }
func (op opcode) isInteger() bool  { return op == opI32Const || op == opI64Const }

// hasIndex is true if the last operand is unsigned: a label, function, variable, offset or block type.
func (op opcode) hasIndex() bool {
	return op.opensBlock() || op == opBr || op == opBrIf || op == opCall ||
		op >= opLocalGet && op <= opGlobalSet || op >= opFirstLoad && op <= opMemoryGrow
}

type instruction struct {
	op      opcode
	operand int    // the index or integer, if there is one
	other   []byte // the operands before it, still encoded
}

func (r *reader) instruction() (instruction, error) {
	in := instruction{op: opcode(r.byte())}
	start := r.rest
	switch op := in.op; {
	case op == opBrTable:
		r.labels()
	case op == opCallIndirect:
		r.unsigned()
		r.byte()
	case op.loads() || op.stores():
		r.byte()
	case op == opF32Const:
		r.take(4)
	case op == opF64Const:
		r.take(8)
	case op == opPrefix:
		r.take(map[byte]int{memoryCopy: 2, memoryFill: 1}[r.byte()])
	case op > opLastPlain:
		return in, fmt.Errorf("shrink: unknown instruction %#x", op)
	}
	in.other = start[:len(start)-len(r.rest)]
	if in.op.hasIndex() {
		in.operand = r.unsigned()
	} else if in.op.isInteger() {
		in.operand = r.signed()
	}
	return in, nil
}

// labels reads a br_table's targets, the default last.
func (r *reader) labels() []int {
	labels := make([]int, r.unsigned()+1)
	for i := range labels {
		labels[i] = r.unsigned()
	}
	return labels
}

func (in instruction) appendTo(b []byte) []byte {
	b = append(append(b, byte(in.op)), in.other...)
	if in.op.hasIndex() {
		return appendUnsigned(b, in.operand)
	} else if in.op.isInteger() {
		return appendSigned(b, in.operand)
	}
	return b
}

func (in instruction) is(op opcode, operand int) bool { return in.op == op && in.operand == operand }

// nesting is how the instruction changes the number of open blocks.
func (in instruction) nesting() int {
	if in.op.opensBlock() {
		return 1
	} else if in.op == opEnd {
		return -1
	}
	return 0
}

func startsWith(code []instruction, ops ...opcode) bool {
	for i, op := range ops {
		if i >= len(code) || code[i].op != op {
			return false
		}
	}
	return true
}
