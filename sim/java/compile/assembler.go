package compile

import (
	"math"

	"heaplab/sim/class"
	"heaplab/sim/java/check/tree"
)

// A class file allows a method 65,535 bytes of code, so javac refuses one with
// more instructions than that too. The copies of nested finally blocks multiply,
// so a whole program has a limit as well, which no ordinary source comes near.
const (
	maxMethodInstrs  = math.MaxUint16
	maxProgramInstrs = 1 << 20
)

// An assembler appends instructions, links jumps, and drops code that control cannot reach.
type assembler struct {
	code  class.Code
	room  int // how many instructions the method may have
	alive bool

	place tree.At // in the source, of the next instruction
	stop  bool    // stepping halts at the next instruction
}

// A label is a place that jumps go to.
type label struct {
	bound  bool
	target int
	jumps  []int // the instructions that wait for the target
}

func (a *assembler) here() int { return len(a.code.Instrs) }

func (a *assembler) emit(instr class.Instr) {
	if !a.alive {
		return
	}
	if a.here() >= a.room {
		panic(&TooLargeError{a.place})
	}
	instr.Line, instr.Stop, a.stop = a.place.Line, a.stop, false
	a.code.Instrs = append(a.code.Instrs, instr)
	switch instr.Op {
	case class.Goto, class.Switch, class.Return, class.Throw:
		a.alive = false
	}
}

func (a *assembler) op(op class.Op) { a.emit(class.Instr{Op: op}) }

func (a *assembler) typed(op class.Op, kind class.Kind) {
	a.emit(class.Instr{Op: op, Kind: kind.Computational()})
}

func (a *assembler) classOp(op class.Op, operand *class.Class) {
	a.emit(class.Instr{Op: op, Class: operand})
}

func (a *assembler) pushInt(value int) {
	a.emit(class.Instr{Op: class.Const, Kind: class.Int, Value: int64(value)})
}

func (a *assembler) pushNull() { a.typed(class.Const, class.Reference) }

func (a *assembler) getField(field *class.Field) {
	a.fieldOp(class.GetStatic, class.GetField, field)
}

func (a *assembler) putField(field *class.Field) {
	a.fieldOp(class.PutStatic, class.PutField, field)
}

func (a *assembler) fieldOp(static, instance class.Op, field *class.Field) {
	if field.Flags.Has(class.Static) {
		instance = static
	}
	a.emit(class.Instr{Op: instance, Field: field})
}

// invoke calls a method in the way that its flags ask for.
func (a *assembler) invoke(method *class.Method) {
	op := class.InvokeVirtual
	switch {
	case method.Flags.Has(class.Static):
		op = class.InvokeStatic
	case method.Flags.Has(class.Private), method.Name == class.Constructor:
		op = class.InvokeSpecial
	}
	a.emit(class.Instr{Op: op, Method: method})
}

func (a *assembler) pop(kind class.Kind) {
	switch kind.Slots() {
	case 1:
		a.op(class.Pop)
	case 2:
		a.op(class.Pop2)
	}
}

// dupUnder copies the top value to below the given number of slots under it.
func (a *assembler) dupUnder(kind class.Kind, slots int) {
	op := class.Dup
	if kind.Slots() == 2 {
		op = class.Dup2
	}
	a.op(op + class.Op(slots))
}

// branch emits a jump of any kind.
func (a *assembler) branch(instr class.Instr, to *label) {
	if a.alive && !to.bound {
		to.jumps = append(to.jumps, a.here())
	}
	instr.Target = to.target
	a.emit(instr)
}

func (a *assembler) jump(to *label) { a.branch(class.Instr{Op: class.Goto}, to) }

// jumpIf compares the top value with zero or null.
func (a *assembler) jumpIf(kind class.Kind, cond class.Cond, to *label) {
	a.branch(class.Instr{Op: class.If, Kind: kind, Cond: cond}, to)
}

// bind puts a label at the next instruction.
func (a *assembler) bind(l *label) {
	l.bound, l.target = true, a.here()
	for _, jump := range l.jumps {
		a.code.Instrs[jump].Target = l.target
		a.alive = true
	}
}
