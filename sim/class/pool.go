package class

import (
	"slices"
	"strings"
	"unicode/utf16"
)

// A Constant is an entry of a class's constant pool.
type Constant struct {
	Tag  string // as javap prints it: "Methodref", "String", "Utf8"
	Text string

	// What the entry stands for, if it is a symbolic reference.
	Class  *Class // also of a member
	Field  *Field
	Method *Method
}

type pool struct {
	entries []Constant
	seen    map[[2]string]bool
}

// Pool returns the constants that the class's file would hold. Instructions here carry their
// operands themselves, so the pool is worked out from them, and its order is not quite javac's.
func (c *Class) Pool() []Constant {
	p := pool{seen: map[[2]string]bool{}}
	for _, method := range c.Bodies() {
		p.addCode(method.Code())
	}
	for _, each := range append([]*Class{c, c.Super}, c.Interfaces...) {
		p.addClass(each)
	}
	for _, field := range c.Fields {
		p.addNames(field.Name, field.Descriptor)
	}
	for _, method := range c.Methods {
		p.addNames(method.Name, method.Descriptor)
	}
	p.addNames("Code", "LineNumberTable", "SourceFile", c.SourceFile)
	return p.entries
}

// Bodies returns the methods that have code, with the bodies of lambdas, to which only their hidden classes lead.
func (c *Class) Bodies() []*Method {
	methods, met := slices.Clone(c.Methods), map[*Class]bool{c: true}
	listed := map[*Method]bool{}
	for _, method := range methods {
		listed[method] = true
	}
	for i := 0; i < len(methods); i++ {
		if methods[i].Code == nil {
			continue
		}
		for _, in := range methods[i].Code().Instrs {
			switch owner := in.memberOwner(); {
			case owner == c && in.Method != nil && !listed[in.Method]:
				listed[in.Method], methods = true, append(methods, in.Method)
			case owner != nil && owner.Flags.Has(Hidden) && !met[owner]:
				met[owner], methods = true, append(methods, owner.Methods...)
			}
		}
	}
	return slices.DeleteFunc(methods, func(m *Method) bool { return m.Owner != c || m.Code == nil })
}

func (in *Instr) memberOwner() *Class {
	switch {
	case in.Field != nil:
		return in.Field.Owner
	case in.Method != nil:
		return in.Method.Owner
	}
	return nil
}

func (p *pool) add(constant Constant) {
	if key := [2]string{constant.Tag, constant.Text}; !p.seen[key] {
		p.seen[key], p.entries = true, append(p.entries, constant)
	}
}

func (p *pool) addNames(names ...string) {
	for _, name := range names {
		p.add(Constant{Tag: "Utf8", Text: name})
	}
}

func (c *Class) internalName() string { return strings.ReplaceAll(c.Name, ".", "/") }

func (p *pool) addClass(c *Class) {
	if c != nil && c.Kind == Reference {
		p.add(Constant{Tag: "Class", Text: c.internalName(), Class: c})
		p.addNames(c.internalName())
	}
}

func (p *pool) addMember(member Constant, name, descriptor string) {
	member.Text = member.Class.internalName() + "." + name + ":" + descriptor
	p.add(member)
	p.addClass(member.Class)
	p.add(Constant{Tag: "NameAndType", Text: name + ":" + descriptor})
	p.addNames(name, descriptor)
}

func (p *pool) addCode(code *Code) {
	for _, in := range code.Instrs {
		switch {
		case in.Field != nil:
			p.addMember(Constant{Tag: "Fieldref", Class: in.Field.Owner, Field: in.Field}, in.Field.Name, in.Field.Descriptor)
		case in.Method != nil && in.Method.Owner.Flags.Has(Interface):
			p.addMember(Constant{Tag: "InterfaceMethodref", Class: in.Method.Owner, Method: in.Method}, in.Method.Name, in.Method.Descriptor)
		case in.Method != nil:
			p.addMember(Constant{Tag: "Methodref", Class: in.Method.Owner, Method: in.Method}, in.Method.Name, in.Method.Descriptor)
		case in.Op == ConstString:
			text := string(utf16.Decode(in.Text))
			p.add(Constant{Tag: "String", Text: text})
			p.addNames(text)
		case in.Op == Const:
			p.addNumber(&in)
		default:
			p.addClass(in.Class)
		}
	}
	for _, handler := range code.Handlers {
		p.addClass(handler.Catch)
	}
}
