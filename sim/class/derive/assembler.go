package derive

import (
	"slices"

	"heaplab/sim/class"
)

const objectClass = "java.lang.Object"

var wrappers = [...]string{
	class.Boolean: "Boolean", class.Byte: "Byte", class.Char: "Character", class.Short: "Short",
	class.Int: "Integer", class.Long: "Long", class.Float: "Float", class.Double: "Double",
}

// An assembler writes straight-line code.
type assembler struct {
	program *class.Program
	instrs  []class.Instr
}

func (a *assembler) emit(instrs ...class.Instr) { a.instrs = append(a.instrs, instrs...) }

func (a *assembler) load(kind class.Kind, slot int) {
	a.emit(class.Instr{Op: class.Load, Kind: kind.Computational(), Slot: slot})
}

func (a *assembler) number(value int) {
	a.emit(class.Instr{Op: class.Const, Kind: class.Int, Value: int64(value)})
}

func (a *assembler) call(method *class.Method) {
	op := class.InvokeVirtual
	if method.Flags.Has(class.Static) {
		op = class.InvokeStatic
	} else if method.Name == class.Constructor {
		op = class.InvokeSpecial
	}
	a.emit(class.Instr{Op: op, Method: method})
}

// library finds a method that is not overloaded.
func (a *assembler) library(className, name string) *class.Method {
	methods := a.program.Find(className).Methods
	return methods[slices.IndexFunc(methods, func(m *class.Method) bool { return m.Name == name })]
}

// box makes an object of the value on the stack, and null of no value.
func (a *assembler) box(kind class.Kind) {
	if kind == class.Void {
		a.emit(class.Instr{Op: class.Const, Kind: class.Reference})
	} else if kind != class.Reference {
		wrapper := a.program.Find("java.lang." + wrappers[kind])
		a.call(wrapper.Method("valueOf", "("+kind.Descriptor()+")"+wrapper.Descriptor()))
	}
}

func (a *assembler) unbox(kind class.Kind) {
	if kind != class.Reference {
		wrapper := a.program.Find("java.lang." + wrappers[kind])
		a.emit(class.Instr{Op: class.CheckCast, Class: wrapper})
		a.call(a.library(wrapper.Name, kind.String()+"Value"))
	}
}

func (a *assembler) code(locals int) *class.Code {
	return &class.Code{Instrs: a.instrs, MaxLocals: locals}
}

// method wraps the code in a static method that no stack trace shows. Its parameters are all objects.
func (a *assembler) method(owner *class.Class, name, descriptor string, params []class.Kind, result class.Kind) *class.Method {
	code := a.code(len(params))
	return &class.Method{
		Owner: owner, Name: name, Descriptor: descriptor, Params: params, Result: result,
		Flags: class.Static | class.Hidden | class.Synthetic, Code: func() *class.Code { return code },
	}
}
