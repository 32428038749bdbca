// Package derive makes classes and methods while a program runs.
//
// To a JVM, a class is a name together with a loader. When a second loader defines one of the program's
// classes, the result is another class, with static fields of its own, whose code names the classes
// that this loader answers with (namespace.go). A proxy class has no source at all (proxy.go). And
// reflection reaches a member through a few instructions made for the purpose (accessor.go).
//
// What is made here never changes, so a run and its checkpoints share it, as they do the compiler's classes.
package derive

import (
	"cmp"
	"slices"
	"strings"

	"heaplab/sim/class"
)

// A Namespace is the classes as one loader sees them.
type Namespace struct {
	id      int
	program *class.Program

	answers map[*class.Class]*class.Class // what the loader gives for each of the program's classes
	copies  map[*class.Class]*class.Class
	lambdas map[*class.Method]*class.Method
	proxies []*class.Class
}

// NewNamespace returns an empty namespace. Its classes carry the id.
func NewNamespace(program *class.Program, id int) *Namespace {
	return &Namespace{
		id: id, program: program,
		answers: map[*class.Class]*class.Class{}, copies: map[*class.Class]*class.Class{}, lambdas: map[*class.Method]*class.Method{},
	}
}

// Bind notes a class that the loader has answered with. Its first answer for a name stands.
func (n *Namespace) Bind(answer *class.Class) {
	if answer.Original != nil && n.answers[answer.Original] == nil {
		n.answers[answer.Original] = answer
	}
}

// Resolve returns what one of the compiler's classes stands for here.
func (n *Namespace) Resolve(c *class.Class) *class.Class {
	switch {
	case c == nil || c.Library:
		return c
	case c.Element != nil:
		return n.program.ArrayOf(n.Resolve(c.Element))
	case c.Flags.Has(class.Hidden): // a lambda's class goes wherever its author does
		return n.Define(c)
	}
	return n.Answer(c)
}

// Answer returns what has been bound or defined for a class so far, or else the class itself.
func (n *Namespace) Answer(c *class.Class) *class.Class { return cmp.Or(n.answers[c], c) }

// Define returns this loader's own version of a class. Its supertypes must have been bound.
func (n *Namespace) Define(original *class.Class) *class.Class {
	if n.copies[original] != nil {
		return n.copies[original]
	}
	c := &class.Class{
		Name: original.Name, SimpleName: original.SimpleName, Kind: original.Kind, Flags: original.Flags,
		Super: n.Resolve(original.Super), SourceFile: original.SourceFile, Namespace: n.id, Original: original,
	}
	n.copies[original], n.answers[original] = c, c
	for _, implemented := range original.Interfaces {
		c.Interfaces = append(c.Interfaces, n.Resolve(implemented))
	}
	for _, field := range original.Fields {
		own := *field
		own.Owner, c.Fields = c, append(c.Fields, &own)
	}
	for _, method := range original.Methods {
		c.Methods = append(c.Methods, n.copyMethod(c, method))
	}
	if !c.Flags.Has(class.Hidden) && len(References(original)) > 0 {
		n.linkFirst(c)
	}
	return c
}

func (n *Namespace) copyMethod(owner *class.Class, original *class.Method) *class.Method {
	method := *original
	if method.Owner = owner; original.Code != nil {
		method.Code = func() *class.Code { return n.translate(original.Code()) }
	}
	return &method
}

// linkFirst has a class ask its loader for the classes that it names, before any of its own code runs.
func (n *Namespace) linkFirst(c *class.Class) {
	a := assembler{program: n.program}
	a.emit(class.Instr{Op: class.ConstClass, Class: c})
	a.call(a.library("java.lang.ClassLoader", "link"))
	if own := c.Method(class.Initializer, "()V"); own != nil {
		own.Name, own.Flags = "static {}", own.Flags|class.Synthetic
		a.call(own)
	}
	a.emit(class.Instr{Op: class.Return})
	c.Methods = append(c.Methods, a.method(c, class.Initializer, "()V", nil, class.Void))
}

func (n *Namespace) translate(original *class.Code) *class.Code {
	code := *original
	code.Instrs, code.Handlers = slices.Clone(code.Instrs), slices.Clone(code.Handlers)
	for i := range code.Instrs {
		in := &code.Instrs[i]
		if in.Class = n.Resolve(in.Class); in.Field != nil {
			in.Field = n.Resolve(in.Field.Owner).Fields[slices.Index(in.Field.Owner.Fields, in.Field)]
		} else if in.Method != nil {
			in.Method = n.method(in.Method)
		}
	}
	for i := range code.Handlers {
		code.Handlers[i].Catch = n.Resolve(code.Handlers[i].Catch)
	}
	return &code
}

func (n *Namespace) method(original *class.Method) *class.Method {
	owner := n.Resolve(original.Owner)
	if owner.Original == nil {
		return original
	}
	if i := slices.Index(original.Owner.Methods, original); i >= 0 {
		return owner.Methods[i]
	}
	if n.lambdas[original] == nil {
		n.lambdas[original] = n.copyMethod(owner, original)
	}
	return n.lambdas[original]
}

// References returns the other classes of the program that a class's code names.
func References(c *class.Class) (others []*class.Class) {
	note := func(other *class.Class) {
		for other != nil && other.Element != nil {
			other = other.Element
		}
		if other != nil && other != c && !other.Library && !slices.Contains(others, other) {
			others = append(others, other)
		}
	}
	for _, constant := range c.Pool() {
		if constant.Class != nil && constant.Class.Flags.Has(class.Hidden) {
			note(constant.Class.Interfaces[0])
		} else {
			note(constant.Class)
		}
	}
	return others
}

// Find is Program.Find for a name that the program has come up with. It also knows local and anonymous classes.
func Find(program *class.Program, name string) *class.Class {
	if name == "" || strings.ContainsAny(name, "/\\") {
		return nil
	}
	outermost, _, _ := strings.Cut(name, "$")
	if c := program.Find(name); c != nil || outermost == "" || program.Find(outermost) == nil {
		return c
	}
	met := []*class.Class{program.Find(outermost), program.Main.Owner}
	for i := 0; i < len(met) && !met[0].Library; i++ {
		for _, other := range References(met[i]) {
			if other.Name == name {
				return other
			} else if !slices.Contains(met, other) {
				met = append(met, other)
			}
		}
	}
	return nil
}
