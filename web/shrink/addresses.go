package shrink

import "slices"

// Go's address for a place in a function is the function's slot in the table, and then 16 bits for the place.
const (
	firstSlot = 0x1000
	placeBits = 16
)

// shareOwnAddress keeps the function's address in a variable, and adds the
// place to it for each return address, so that calls look alike in all functions.
func (f *function) shareOwnAddress() {
	const i64, variable = 0x7e, stackPointer + 1 // the same in all functions, so the others move up
	own := (firstSlot + f.index) << placeBits
	isOwn := func(in instruction) bool { return in.op == opI64Const && in.operand>>placeBits == own>>placeBits }
	if !slices.ContainsFunc(f.code, isOwn) {
		return
	}
	f.locals = slices.Insert(f.locals, 1, locals{1, i64})
	code := []instruction{{op: opI64Const, operand: own}, {op: opLocalSet, operand: variable}}
	for _, in := range f.code {
		if in.op >= opLocalGet && in.op < opGlobalGet && in.operand >= variable {
			in.operand++
		}
		if isOwn(in) {
			code = append(code, instruction{op: opLocalGet, operand: variable}, instruction{op: opI64Const, operand: in.operand - own})
			in = instruction{op: opI64Add}
		}
		code = append(code, in)
	}
	f.code = code
}

// foldStackOffsets gives a load or store the offset that Go adds to the stack pointer in four instructions.
func (f *function) foldStackOffsets() {
	var code []instruction
	for rest := f.code; len(rest) > 0; rest = rest[1:] {
		code = append(code, rest[0])
		if rest[0].op != opLocalGet || !startsWith(rest[1:], opExtend, opI64Const, opI64Add, opWrap) {
			continue
		}
		if access := accessThrough(rest[5:]); access != nil && rest[0].operand == stackPointer && rest[2].operand >= 0 {
			access.operand += rest[2].operand
			rest = rest[4:]
		}
	}
	f.code = code
}

// accessThrough finds the load or store that takes the address on top of the stack, if only simple instructions come first.
func accessThrough(code []instruction) *instruction {
	above := 0 // values on the stack above the address
	for i, in := range code {
		switch op := in.op; {
		case op.loads() && above == 0, op.stores() && above == 1:
			return &code[i]
		case op == opLocalGet || op.isInteger():
			above++
		case op == opI64Add && above >= 2:
			above--
		case (op.loads() || op == opWrap || op == opExtend) && above >= 1:
		default:
			return nil
		}
	}
	return nil
}
