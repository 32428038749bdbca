package derive

import "heaplab/sim/class"

// An Access is something that reflection does to a class. At most one of its Method and Field is set;
// with neither, the class is only initialised.
type Access struct {
	Class  *class.Class
	Method *class.Method
	Field  *class.Field
	Sets   bool
}

// Accessor returns a method "static Object access(Object receiver, Object[] values)" that carries an
// access out. Being bytecode, it initialises classes, passes barriers and throws as any other code does.
// It counts as the class's own, which therefore is not unloaded meanwhile.
// The values must have been checked, and be in the very wrappers of their types.
func Accessor(program *class.Program, access Access) *class.Method {
	a := assembler{program: program}
	switch {
	case access.Method != nil:
		a.invoke(access.Method)
	case access.Field != nil:
		a.access(access.Field, access.Sets)
	default:
		nothing := assembler{instrs: []class.Instr{{Op: class.Return}}}
		a.invoke(nothing.method(access.Class, "touch", "()V", nil, class.Void))
	}
	a.emit(class.Instr{Op: class.Return, Kind: class.Reference})
	return a.method(access.Class, "access", "(Ljava/lang/Object;[Ljava/lang/Object;)Ljava/lang/Object;",
		[]class.Kind{class.Reference, class.Reference}, class.Reference)
}

func (a *assembler) value(index int, kind class.Kind) {
	a.load(class.Reference, 1)
	a.number(index)
	a.emit(class.Instr{Op: class.ArrayLoad, Kind: class.Reference})
	a.unbox(kind)
}

func (a *assembler) invoke(method *class.Method) {
	constructs := method.Name == class.Constructor
	if constructs {
		a.emit(class.Instr{Op: class.New, Class: method.Owner}, class.Instr{Op: class.Dup})
	} else if !method.Flags.Has(class.Static) {
		a.load(class.Reference, 0)
	}
	for i, kind := range method.Params {
		a.value(i, kind)
	}
	if a.call(method); !constructs {
		a.box(method.Result)
	}
}

func (a *assembler) access(field *class.Field, sets bool) {
	get, put := class.GetStatic, class.PutStatic
	if !field.Flags.Has(class.Static) {
		get, put = class.GetField, class.PutField
		a.load(class.Reference, 0)
	}
	if sets {
		a.value(0, field.Kind)
		a.emit(class.Instr{Op: put, Field: field})
		a.box(class.Void)
		return
	}
	a.emit(class.Instr{Op: get, Field: field})
	a.box(field.Kind)
}
