package vm

import (
	"heaplab/sim/class"
)

// instruction lowers one bytecode instruction. Its operands are the stack from first up.
func (w *lowering) instruction(in *class.Instr, labels []bool) {
	first := len(w.stack) - in.Pops()
	switch in.Op {
	case class.Const:
		w.constant(in)
	case class.ConstString:
		w.linker.literals = append(w.linker.literals, in.Text)
		w.produce(op{code: opLiteral, k: int32(len(w.linker.literals) - 1)}, first, class.Reference)
	case class.ConstClass:
		w.produce(op{code: opMirror, j: w.linker.load(in.Class).id}, first, class.Reference)
	case class.Load:
		w.push(value{from: register(in.Slot)}, in.Kind)
	case class.Store:
		w.store(in, first)
	case class.Increment:
		w.beforeChanging(in.Slot, 1, first)
		w.emit(op{code: opAdd, a: register(in.Slot), b: register(in.Slot), c: w.zero, k: int32(in.Value), j: w.unused(class.Int)})
	case class.Pop, class.Pop2:
		w.stack = w.stack[:first]
	case class.Dup, class.Dup2:
		w.stack = append(w.stack, w.stack[first:]...)
	case class.DupX1, class.DupX2, class.Dup2X1, class.Dup2X2, class.Swap:
		w.shuffle(in.Shuffle(), first)
	case class.Convert:
		w.convert(in, first)
	case class.Compare:
		if next := &w.code.Instrs[w.at+1]; in.Kind == class.Long && next.Op == class.If && !labels[w.at+1] {
			w.branch(next, first, w.stack[first+2])
			w.at++
		} else {
			w.arithmetic(in, first)
		}
	case class.If:
		w.branch(in, first, value{from: w.zero})
	case class.IfCompare:
		w.branch(in, first, w.stack[first+1])
	case class.Goto:
		w.settle(0)
		w.emitJump(op{code: opIf, a: always, b: w.zero, c: w.zero}, in.Target)
	case class.Switch:
		w.switchTable(in, first)
	case class.Return:
		w.leave(in, first)
	case class.Throw:
		w.emit(op{code: opThrow, b: w.inRegister(first)})
	case class.GetStatic, class.PutStatic, class.GetField, class.PutField:
		w.field(in, first)
	case class.ArrayLoad, class.ArrayStore:
		w.element(in, first)
	case class.InvokeStatic, class.InvokeSpecial, class.InvokeVirtual:
		w.invoke(in, first)
	case class.New, class.NewArray:
		w.allocation(in, first)
	case class.ArrayLength:
		if next := &w.code.Instrs[w.at+1]; next.Op == class.IfCompare && first == 1 && !labels[w.at+1] {
			w.emitJump(op{code: opIfLength, a: orders[next.Cond], b: w.inRegister(1), c: w.inRegister(0)}, next.Target)
			w.stack = w.stack[:0]
			w.at++
		} else {
			w.produce(op{code: opLength, b: w.inRegister(first)}, first, class.Int)
		}
	case class.CheckCast:
		w.emit(op{code: opCheckCast, b: w.inRegister(first), j: w.linker.load(in.Class).id})
	case class.InstanceOf:
		w.produce(op{code: opInstanceOf, b: w.inRegister(first), j: w.linker.load(in.Class).id}, first, class.Int)
	case class.MonitorEnter:
		w.produce(op{code: opLock, b: w.inRegister(first)}, first, class.Void)
	case class.MonitorExit:
		w.produce(op{code: opUnlock}, first, class.Void)
	default:
		w.arithmetic(in, first)
	}
}

func (w *lowering) constant(in *class.Instr) {
	if k := int32(in.Value); int64(k) == in.Value || in.Kind.Slots() == 1 {
		w.push(value{from: w.zero, k: k}, in.Kind)
	} else {
		w.produce(op{code: opWideConst, k: k, j: int32(in.Value >> 32)}, len(w.stack), in.Kind)
	}
}

func (w *lowering) store(in *class.Instr, first int) {
	w.beforeChanging(in.Slot, in.Kind.Slots(), first)
	v := w.stack[first]
	if v.site != 0 {
		w.name(v, assignedName(w.code, w.at))
	}
	if w.producer >= 0 && v.from == w.home(first) && w.ops[w.producer].a == v.from && w.stopLine == 0 {
		w.ops[w.producer].a, w.producer = register(in.Slot), -1
		w.markEarly()
	} else {
		w.emit(w.move(register(in.Slot), v))
	}
	w.stack = w.stack[:first]
}

// name records what a new object is first assigned to.
func (w *lowering) name(v value, variable string) {
	if site := &w.linker.sites[v.site]; site.Line != 0 && site.Variable == "" {
		site.Variable = variable
	}
}

// shuffle copies the top of the stack underneath the values below it.
func (w *lowering) shuffle(order []int, first int) {
	w.settle(first)
	before := append([]value(nil), w.stack[first:]...)
	move := func(to, from register) {
		w.emit(w.move(to, value{from: from}))
		w.holds = w.holds.with(int(to), w.holds.has(int(from)))
	}
	// Shift everything up, then fill the room made at the bottom from the top.
	count := len(before) - order[0]
	for i := len(w.stack) - 1; i >= first; i-- {
		move(w.home(i+count), w.home(i))
	}
	for i := range count {
		move(w.home(first+i), w.home(len(w.stack)+i))
	}
	w.stack = w.stack[:first]
	for i, from := range order {
		w.stack = append(w.stack, value{from: w.home(first + i), site: before[from].site, upper: before[from].upper})
	}
}

// arithmeticOps has the opcodes for int, long and double. What it lacks is left to opCompute.
var arithmeticOps = map[class.Op]map[class.Kind]opcode{
	class.Add:     {class.Int: opAdd, class.Long: opAdd, class.Double: opAddDouble},
	class.Sub:     {class.Int: opSub, class.Long: opSub, class.Double: opSubDouble},
	class.Mul:     {class.Int: opMul, class.Long: opMul, class.Double: opMulDouble},
	class.Div:     {class.Int: opDiv, class.Long: opDiv, class.Double: opDivDouble},
	class.Rem:     {class.Int: opRem, class.Long: opRem},
	class.Shl:     {class.Int: opShl, class.Long: opShl},
	class.Shr:     {class.Int: opShr, class.Long: opShr},
	class.Ushr:    {class.Int: opUshr, class.Long: opUshr},
	class.And:     {class.Int: opAnd, class.Long: opAnd},
	class.Or:      {class.Int: opOr, class.Long: opOr},
	class.Xor:     {class.Int: opXor, class.Long: opXor},
	class.Neg:     {class.Int: opSub, class.Long: opSub},
	class.Compare: {class.Double: opCompareDouble},
}

func (w *lowering) arithmetic(in *class.Instr, first int) {
	code, fast := arithmeticOps[in.Op][in.Kind]
	if !fast {
		code = opCompute
	}
	x, y := w.inRegister(first), value{from: w.zero}
	if second := first + in.Kind.Slots(); second < len(w.stack) {
		y = w.stack[second]
	} else if fast { // negation is subtraction from zero
		x, y = w.zero, value{from: x}
	}
	o := op{code: code, b: x, c: y.from, k: y.k, j: w.unused(in.Kind)}
	if in.Op == class.Compare {
		o.j = int32(in.Value)
	}
	w.produce(o, first, in.Pushes())
}

// unused returns how many of a register's top bits a kind of integer does not need.
func (w *lowering) unused(kind class.Kind) int32 { return int32(64 - 8*w.linker.shapes.SizeOf(kind)) }

func (w *lowering) convert(in *class.Instr, first int) {
	switch {
	case in.Kind == class.Float || in.Kind == class.Double || in.To == class.Float:
		w.arithmetic(in, first)
	case in.To == class.Long:
		v := w.stack[first]
		w.stack = w.stack[:first]
		w.push(v, class.Long)
	case in.To == class.Double:
		w.produce(op{code: opToDouble, b: w.inRegister(first)}, first, in.To)
	case in.To == class.Char:
		w.produce(op{code: opAnd, b: w.inRegister(first), c: w.zero, k: 0xffff}, first, in.To)
	default:
		w.produce(op{code: opAdd, b: w.inRegister(first), c: w.zero, j: w.unused(in.To)}, first, in.To)
	}
}

func (w *lowering) branch(in *class.Instr, first int, y value) {
	x := w.popToJump(first)
	w.emitJump(op{code: opIf, a: orders[in.Cond], b: x, c: y.from, k: y.k}, in.Target)
}

func (w *lowering) switchTable(in *class.Instr, first int) {
	w.emitJump(op{code: opSwitch, b: w.popToJump(first), k: int32(len(in.Cases))}, in.Target)
	for _, arm := range in.Cases {
		w.emitJump(op{code: opSwitch, k: arm.Key}, arm.Target)
	}
}

// popToJump takes a jump's operands off the stack and settles the rest. It returns the first one's register.
func (w *lowering) popToJump(first int) register {
	x := w.inRegister(first)
	w.stack = w.stack[:first]
	w.settle(0)
	return x
}

// lockMethod emits the start of a synchronized method.
func (w *lowering) lockMethod() {
	w.holds = w.maps[0].refs
	locked := register(0)
	if w.Flags.Has(class.Static) {
		locked = w.home(0)
		w.emit(op{code: opMirror, a: locked, j: w.linker.load(w.Owner).id})
		w.holds = w.holds.with(int(locked), true)
	}
	w.emit(op{code: opLock, b: locked})
}

func (w *lowering) leave(in *class.Instr, first int) {
	if w.Flags.Has(class.Synchronized) {
		w.emit(op{code: opUnlock})
	}
	o := op{code: opReturn, c: w.zero}
	if w.Name == class.Initializer {
		o.code = opLeave
	} else if in.Kind != class.Void {
		o.c, o.k = w.stack[first].from, w.stack[first].k
	}
	w.emit(o)
}
