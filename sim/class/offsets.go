package class

// Offsets returns where each instruction would start in a class file, and then the length of the code.
// It takes the constant pool to be small enough for the short form of ldc.
func (c *Code) Offsets() []int {
	offsets := make([]int, len(c.Instrs)+1)
	for i := range c.Instrs {
		offsets[i+1] = offsets[i] + c.Instrs[i].length(offsets[i])
	}
	return offsets
}

// Length returns how many bytes the code would take in a class file.
func (c *Code) Length() (length int) {
	for i := range c.Instrs {
		length += c.Instrs[i].length(length)
	}
	return length
}

func (in *Instr) length(offset int) int {
	switch in.Op {
	case Const:
		return in.form().length
	case ConstString, ConstClass:
		return 2
	case Load, Store:
		return firstIf(in.Slot <= 3, 1, firstIf(in.Slot <= 0xff, 2, 4))
	case Increment:
		return firstIf(in.Slot <= 0xff && in.Value == int64(int8(in.Value)), 3, 6)
	case Switch:
		return 4 - offset%4 + in.tableLength()
	case InvokeVirtual:
		return firstIf(in.Method.Owner.Flags.Has(Interface), 5, 3)
	case NewArray:
		return firstIf(in.Value > 1, 4, firstIf(in.Class.Element.Kind == Reference, 3, 2))
	case If, IfCompare, Goto, GetStatic, PutStatic, GetField, PutField, InvokeStatic, InvokeSpecial, New, CheckCast, InstanceOf:
		return 3
	}
	return 1
}

func firstIf(condition bool, first, second int) int {
	if condition {
		return first
	}
	return second
}

func (in *Instr) tableLength() int {
	if span := in.tableSpan(); span > 0 {
		return 12 + 4*span
	}
	return 8 + 8*len(in.Cases)
}

// tableSpan is the entries of a tableswitch if the keys are dense enough for javac to choose one, and 0 for a lookupswitch.
func (in *Instr) tableSpan() int {
	cases := int64(len(in.Cases))
	if cases > 0 {
		if span := int64(in.Cases[cases-1].Key) - int64(in.Cases[0].Key) + 1; span <= 5*cases-10 {
			return int(span)
		}
	}
	return 0
}
