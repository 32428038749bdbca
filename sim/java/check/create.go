package check

import (
	"slices"
	"strconv"

	"heaplab/sim/class"
	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

func (e *env) creation(x *syntax.New) operand {
	var outer tree.Expr
	if x.Outer != nil {
		outer = e.value(x.Outer)
	}
	t, diamond := e.createdType(x, outer)
	r := e.newRequest(x.Pos(), x.Pos(), x.Args, x.TypeArgs)
	if !e.mayCreate(x.Pos(), t, x.Body != nil) {
		return e.abandon(x.Pos(), r.args)
	}
	r.lookForConstructors(t, diamond, x.Body != nil)
	v := r.resolve()
	if v == nil {
		return e.abandon(x.Pos(), r.args)
	}
	enclosing := e.enclosingFor(x.Pos(), types.ClassOf(t), outer)
	return v.operand(func(c instantiated) tree.Expr {
		if x.Body != nil {
			return e.anonymous(x.Pos(), x.Body, c, enclosing)
		}
		return e.newObject(x.Pos(), c, enclosing)
	})
}

func (e *env) newObject(pos syntax.Pos, c instantiated, enclosing tree.Expr) *tree.New {
	e.noteCreation(c.method.Owner)
	return &tree.New{Typed: e.typed(pos, c.result), Constructor: c.method, Enclosing: enclosing, Args: c.args, Throws: c.throws}
}

// createdType returns the type after new, and whether its arguments are to be inferred.
func (e *env) createdType(x *syntax.New, outer tree.Expr) (t types.Type, diamond bool) {
	name := x.Type
	generic, _ := name.(*syntax.GenericType)
	if generic != nil {
		name = generic.Type
	}
	if outer == nil {
		t = e.resolveType(name)
	} else {
		site := meaning{typ: types.Upper(outer.Type())}
		t = e.selectTypeOrPackage(site, &syntax.Select{At: syntax.At(name.Pos()), Name: lastName(name)}).typ
	}
	switch c := types.ClassOf(t); {
	case generic == nil || c == nil:
		return t, false
	case len(generic.Args) > 0:
		t = e.parameterize(generic, t)
	case len(c.TypeParams()) == 0:
		e.errorf(generic.Pos(), "cant.apply.diamond", "cannot infer type arguments for %s\n  reason: cannot use '<>' with non-generic class %[1]s", c)
		return types.Invalid, false
	default:
		t, diamond = &types.Parameterized{Class: c, Args: append(e.outerArgs(name, c), types.AsTypes(c.TypeParams())...)}, true
	}
	if p, ok := t.(*types.Parameterized); ok && outer != nil {
		if site, ok := types.AsSuper(outer.Type(), p.Class.Outer).(*types.Parameterized); ok && p.Class.Enclosing != nil {
			copy(p.Args, site.Args)
		}
	}
	return t, diamond
}

func (e *env) mayCreate(pos syntax.Pos, t types.Type, subclass bool) bool {
	switch c := types.ClassOf(t); {
	case c == nil:
		e.unexpectedType(pos, "class", t)
	case c.Flags().Has(types.Enum):
		e.errorf(pos, "enum.cant.be.instantiated", "enum types must not be instantiated")
	case c.Flags().Has(types.Abstract) && !subclass:
		e.errorf(pos, "abstract.cant.be.instantiated", "%s is abstract; cannot be instantiated", c)
	case wildcardIn(t) != nil:
		e.unexpectedType(pos, "class or interface without bounds", wildcardIn(t))
	default:
		return true
	}
	return false
}

// lookForConstructors takes a type's constructors as the candidates; an interface lends Object's to an anonymous class.
func (r *request) lookForConstructors(t types.Type, diamond, forSubclass bool) {
	c := types.ClassOf(t)
	owner := c
	if c.IsInterface() {
		owner = r.env.object
	}
	if r.site = t; !forSubclass {
		r.accessSite = t
	}
	for _, m := range r.env.suiting(owner.MethodsNamed(class.Constructor), r.args) {
		s := memberOf(t, m)
		s.result, s.public = types.Erase(t), forSubclass && m.Flags.Has(types.Protected)
		if p, ok := t.(*types.Parameterized); ok {
			s.result, s.classParams, s.classArgs = c.This(), c.AllTypeParams(), p.Args
		}
		if diamond {
			s.unknowns = slices.Concat(c.TypeParams(), m.TypeParams)
		}
		r.candidates = append(r.candidates, s)
	}
}

// enclosingFor returns the enclosing instance that a constructor of the class needs, or nil. It may have been written.
func (e *env) enclosingFor(pos syntax.Pos, c *types.Class, written tree.Expr) tree.Expr {
	switch {
	case written != nil && c.Enclosing == nil:
		e.errorf(pos, "qualified.new.of.static.class", "qualified new of static class")
		return nil
	case written != nil:
		outer := e.assign(pos, written, c.Enclosing, "")
		return &tree.NullCheck{Typed: e.typed(pos, outer.Type()), X: outer}
	case c.Enclosing == nil:
		return nil
	case c.Local:
		return e.instance(pos, "variable", "this", is(c.Enclosing))
	}
	hasMember := func(outer *types.Class) bool {
		return outer.Extends(c.Enclosing) && (outer != e.class.Class || !e.member.prologue || outer.Enclosing == nil)
	}
	for outer := e.class.Class; outer != nil; outer = outer.Outer {
		if hasMember(outer) {
			return e.instance(pos, "variable", "this", hasMember)
		}
	}
	return e.fail(pos, "encl.class.required", "an enclosing instance that contains %s is required", qualifiedName(c))
}

// anonymous declares, checks and creates an anonymous class, given the call of its superclass's constructor.
func (e *env) anonymous(pos syntax.Pos, decl *syntax.ClassDecl, super instantiated, superEnclosing tree.Expr) *tree.New {
	c := e.declareNested(decl, true)
	c.supertypes, c.super = done, e.object
	c.flags |= types.ClassOf(super.result).Flags() & types.Enum
	c.inherit(pos, super.result, types.ClassOf(super.result).IsInterface())

	own := instantiated{params: super.params, args: super.args, result: c.Class, throws: super.throws}
	if superEnclosing != nil {
		own.params = slices.Insert(slices.Clone(own.params), 0, superEnclosing.Type())
		own.args = slices.Insert(own.args, 0, superEnclosing)
	}
	m := c.newMethod(&types.Method{Name: class.Constructor, Params: own.params, Result: types.Void, Throws: own.throws})
	m.build = func() *tree.Body { return m.forwardingBody(pos, super.method, superEnclosing != nil) }
	c.setMethods(class.Constructor, []*types.Method{m.Method})
	c.check()

	own.method = m.Method
	var enclosing tree.Expr
	if c.Enclosing != nil {
		enclosing = e.instance(pos, "variable", "this", is(c.Enclosing))
	}
	return e.newObject(pos, own, enclosing)
}

// forwardingBody is the constructor of an anonymous class. Its first parameter may be the superclass's enclosing instance.
func (m *methodInfo) forwardingBody(pos syntax.Pos, super *types.Method, passesEnclosing bool) *tree.Body {
	e, body := m.env, &tree.Body{}
	call := &tree.ConstructorCall{At: e.at(pos), Constructor: super}
	for i, t := range m.Params {
		body.Params = append(body.Params, temporary("x"+strconv.Itoa(i), t))
		call.Args = append(call.Args, e.load(pos, body.Params[i]))
	}
	if passesEnclosing {
		call.Enclosing, call.Args = call.Args[0], call.Args[1:]
	}
	e.noteCreation(super.Owner)
	body.Block = &tree.Block{At: call.At, Stmts: append([]tree.Stmt{call}, e.class.initialisation(false)...), End: call.At}
	return body
}

func calledName(x *syntax.ConstructorCall) string {
	if x.Super {
		return "super"
	}
	return "this"
}

// constructorCall checks the this(...) or super(...), written or not, that a constructor starts with.
func (e *env) constructorCall(x *syntax.ConstructorCall) *tree.ConstructorCall {
	c, call := e.class, &tree.ConstructorCall{At: e.at(x.Pos())}
	e = e.inside(&member{method: e.member.method, prologue: true})
	t := c.This()
	if x.Super {
		t = c.Super()
	}
	if x.Super && c.flags.Has(types.Enum) {
		call.Constructor = types.ClassOf(t).MethodsNamed(class.Constructor)[0]
		return call
	}
	var outer tree.Expr
	if x.Outer != nil {
		outer = e.value(x.Outer)
	}
	r := e.newRequest(x.Pos(), x.Pos(), x.Args, x.TypeArgs)
	r.lookForConstructors(t, false, true)
	var v *invocation
	if !c.broken {
		v = r.resolve()
	}
	if v == nil {
		e.abandon(x.Pos(), r.args)
		return call
	}
	call.Enclosing = e.enclosingFor(x.Pos(), v.Owner, outer)
	v.operand(func(c instantiated) tree.Expr {
		call.Constructor, call.Args, call.Throws = c.method, c.args, c.throws
		return e.newObject(x.Pos(), c, nil)
	})
	return call
}

// enumConstant creates the object of one constant.
func (e *env) enumConstant(x *syntax.EnumConstant, f *types.Field) tree.Expr {
	r := e.newRequest(x.Pos(), x.Pos(), x.Args, nil)
	r.lookForConstructors(e.class.Class, false, true)
	v := r.resolve()
	if v == nil {
		return e.abandon(x.Pos(), r.args).finish(nil, "")
	}
	return v.operand(func(c instantiated) tree.Expr {
		object := e.newObject(x.Pos(), c, nil)
		if x.Body != nil {
			object = e.anonymous(x.Pos(), x.Body, c, nil)
		}
		object.Constant = f
		return object
	}).finish(nil, "")
}
