package class

// Pops returns how many slots the instruction takes from the operand stack.
func (in *Instr) Pops() int {
	switch in.Op {
	case Const, ConstString, ConstClass, Load, Increment, Goto, GetStatic, New:
		return 0
	case Store, Neg, Convert, Return:
		return in.Kind.Slots()
	case Add, Sub, Mul, Div, Rem, And, Or, Xor, Compare:
		return 2 * in.Kind.Slots()
	case Shl, Shr, Ushr:
		return in.Kind.Slots() + 1
	case Pop2, DupX1, Dup2, Swap, IfCompare, ArrayLoad:
		return 2
	case DupX2, Dup2X1:
		return 3
	case Dup2X2:
		return 4
	case PutStatic:
		return in.Field.Kind.Slots()
	case PutField:
		return 1 + in.Field.Kind.Slots()
	case InvokeStatic, InvokeSpecial, InvokeVirtual:
		return in.Method.ArgumentSlots()
	case NewArray:
		return int(in.Value)
	case ArrayStore:
		return 2 + in.Kind.Slots()
	}
	return 1
}

// Pushes returns the kind of value that the instruction leaves, or Void. The Dup
// operations and Swap, which only rearrange slots, count as Void.
func (in *Instr) Pushes() Kind {
	switch in.Op {
	case Const, Load, Add, Sub, Mul, Div, Rem, Shl, Shr, Ushr, And, Or, Xor, Neg, ArrayLoad:
		return in.Kind
	case ConstString, ConstClass, New, NewArray, CheckCast:
		return Reference
	case Compare, ArrayLength, InstanceOf:
		return Int
	case Convert:
		return in.To
	case GetStatic, GetField:
		return in.Field.Kind
	case InvokeStatic, InvokeSpecial, InvokeVirtual:
		return in.Method.Result
	}
	return Void
}

// Shuffle returns the slots that a Dup or a Swap leaves, as indexes of those it takes. It is nil for other instructions.
func (in *Instr) Shuffle() []int { return shuffles[in.Op] }

var shuffles = [MonitorExit + 1][]int{
	Dup: {0, 0}, DupX1: {1, 0, 1}, DupX2: {2, 0, 1, 2},
	Dup2: {0, 1, 0, 1}, Dup2X1: {1, 2, 0, 1, 2}, Dup2X2: {2, 3, 0, 1, 2, 3},
	Swap: {1, 0},
}

// Targets returns where the instruction may jump to.
func (in *Instr) Targets() []int {
	switch in.Op {
	case If, IfCompare, Goto, Switch:
		targets := []int{in.Target}
		for _, arm := range in.Cases {
			targets = append(targets, arm.Target)
		}
		return targets
	}
	return nil
}

// FallsThrough reports whether the next instruction may run after this one.
func (in *Instr) FallsThrough() bool {
	return in.Op != Goto && in.Op != Switch && in.Op != Return && in.Op != Throw
}

// CanThrow reports whether the instruction may end in an exception.
func (in *Instr) CanThrow() bool {
	switch in.Op {
	case ConstString, ConstClass, Div, Rem:
		return true
	}
	return in.Op >= Throw
}
