package class

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"unicode/utf16"
)

// A Listed is an instruction as javap prints it. There is no constant pool, so where
// javap has an index and a comment, there is only what the comment names.
type Listed struct {
	Offset   int // in the method's bytes
	Mnemonic string
	Operand  string
	Member   string // the plain name of the field, method or class that it is about
	Op       Op
	Line     int
	Slot     int
	Pops     int
}

func (l Listed) String() string { return strings.TrimSpace(l.Mnemonic + " " + l.Operand) }

// Listing returns the method's instructions as javap prints them.
func (m *Method) Listing() []Listed {
	instrs, offsets := m.Code().Instrs, m.Code().Offsets()
	listing := make([]Listed, len(instrs))
	for i := range instrs {
		in := &instrs[i]
		spelt := in.spell(m.Owner)
		if in.Op == If || in.Op == IfCompare || in.Op == Goto {
			spelt.operand = strconv.Itoa(offsets[in.Target])
		}
		listing[i] = Listed{offsets[i], spelt.mnemonic, spelt.operand, in.member(), in.Op, in.Line, in.Slot, in.Pops()}
	}
	return listing
}

type spelling struct{ mnemonic, operand string }

var (
	mnemonics = [...]string{
		Load: "load", Store: "store", Pop: "pop", Pop2: "pop2", Dup: "dup", DupX1: "dup_x1", DupX2: "dup_x2", Dup2: "dup2",
		Dup2X1: "dup2_x1", Dup2X2: "dup2_x2", Swap: "swap", Add: "add", Sub: "sub", Mul: "mul", Div: "div", Rem: "rem",
		Shl: "shl", Shr: "shr", Ushr: "ushr", And: "and", Or: "or", Xor: "xor", Neg: "neg", Return: "return", Throw: "athrow",
		GetStatic: "getstatic", PutStatic: "putstatic", GetField: "getfield", PutField: "putfield",
		InvokeStatic: "invokestatic", InvokeSpecial: "invokespecial", InvokeVirtual: "invokevirtual",
		New: "new", ArrayLength: "arraylength", ArrayLoad: "aload", ArrayStore: "astore", CheckCast: "checkcast",
		InstanceOf: "instanceof", MonitorEnter: "monitorenter", MonitorExit: "monitorexit",
	}
	prefixes   = [...]string{"", "b", "b", "c", "s", "i", "l", "f", "d", "a"}
	conditions = [...]string{"eq", "ne", "lt", "ge", "gt", "le"}
)

func (in *Instr) spell(within *Class) spelling {
	name, prefix := mnemonics[in.Op], prefixes[in.Kind]
	switch in.Op {
	case Const:
		return in.spellConstant()
	case ConstString:
		return spelling{"ldc", strconv.Quote(string(utf16.Decode(in.Text)))}
	case ConstClass:
		return spelling{"ldc", "class " + in.Class.internalName()}
	case Load, Store, Increment:
		return in.spellVariable()
	case Add, Sub, Mul, Div, Rem, Shl, Shr, Ushr, And, Or, Xor, Neg, ArrayLoad, ArrayStore:
		return spelling{prefix + name, ""}
	case Return:
		return spelling{prefixes[in.Kind.Computational()] + name, ""}
	case Convert:
		return spelling{prefix + "2" + prefixes[in.To], ""}
	case Compare:
		return spelling{prefix + "cmp" + in.nanSuffix(), ""}
	case If, IfCompare, Goto:
		return spelling{in.jumpName(), ""}
	case Switch:
		return in.spellSwitch()
	case GetStatic, PutStatic, GetField, PutField:
		return spelling{name, qualified(within, in.Field.Owner, in.Field.Name, in.Field.Descriptor)}
	case InvokeStatic, InvokeSpecial, InvokeVirtual:
		operand := qualified(within, in.Method.Owner, in.Method.Name, in.Method.Descriptor)
		if in.Op == InvokeVirtual && in.Method.Owner.Flags.Has(Interface) {
			return spelling{"invokeinterface", operand}
		}
		return spelling{name, operand}
	case New, CheckCast, InstanceOf:
		return spelling{name, in.Class.internalName()}
	case NewArray:
		return in.spellNewArray()
	}
	return spelling{name, ""}
}

func (in *Instr) spellVariable() spelling {
	s := spelling{prefixes[in.Kind] + mnemonics[in.Op], strconv.Itoa(in.Slot)}
	if in.Op == Increment {
		s = spelling{"iinc", s.operand + ", " + strconv.FormatInt(in.Value, 10)}
	}
	switch {
	case in.Slot > math.MaxUint8 || in.Value != int64(int8(in.Value)):
		return spelling{s.mnemonic + "_w", s.operand}
	case in.Slot < 4 && in.Op != Increment:
		return spelling{s.mnemonic + "_" + s.operand, ""}
	}
	return s
}

func (in *Instr) nanSuffix() string {
	switch {
	case in.Kind == Long:
		return ""
	case in.Value < 0:
		return "l"
	}
	return "g"
}

func (in *Instr) jumpName() string {
	switch {
	case in.Op == Goto:
		return "goto"
	case in.Op == IfCompare:
		return "if_" + prefixes[in.Kind] + "cmp" + conditions[in.Cond]
	case in.Kind != Reference:
		return "if" + conditions[in.Cond]
	case in.Cond == Equal:
		return "ifnull"
	}
	return "ifnonnull"
}

func (in *Instr) spellSwitch() spelling {
	if in.tableSpan() > 0 {
		return spelling{"tableswitch", ""}
	}
	return spelling{"lookupswitch", ""}
}

func (in *Instr) spellNewArray() spelling {
	switch element := in.Class.Element; {
	case in.Value > 1:
		return spelling{"multianewarray", in.Class.internalName() + ", " + strconv.FormatInt(in.Value, 10)}
	case element.Kind == Reference:
		return spelling{"anewarray", element.internalName()}
	default:
		return spelling{"newarray", element.Name}
	}
}

func (in *Instr) member() string {
	switch {
	case in.Field != nil:
		return in.Field.Name
	case in.Method != nil && in.Method.Name == Constructor:
		return in.Method.Owner.SimpleName
	case in.Method != nil:
		return in.Method.Name
	case in.Class != nil:
		return cmp.Or(in.Class.SimpleName, in.Class.Name)
	}
	return ""
}

// qualified names a member, with its class unless that is the one being listed.
func qualified(within, owner *Class, name, descriptor string) string {
	if name == Constructor {
		name = `"` + name + `"`
	}
	if owner != within {
		name = owner.internalName() + "." + name
	}
	return name + ":" + descriptor
}
