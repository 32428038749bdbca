package check

import (
	"slices"

	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

func (e *env) call(x *syntax.Call) operand {
	r := e.newRequest(x.Pos(), x.NamePos, x.Args, x.TypeArgs)
	var call operand
	if x.X == nil {
		call = e.simpleCall(r, x.Name)
	} else {
		call = e.qualifiedCall(r, x)
	}
	if call == nil {
		return e.abandon(x.Pos(), r.args)
	}
	return call
}

// simpleCall looks in the nearest class that has a method of the name, then among the static imports.
func (e *env) simpleCall(r *request, name string) operand {
	for c := e.class; c != nil && len(r.candidates) == 0; c = c.outer.class {
		r.site, r.accessSite = c.This(), c.This()
		r.candidates = e.methodsOf(r.site, name, r.args...)
		if c.outer.class != nil && all(r.candidates, func(s *signature) bool { return !e.accessible(s.Flags, s.Owner, r.site) }) {
			r.candidates = nil
		}
	}
	if len(r.candidates) == 0 {
		r.importCandidates(name)
	}
	if len(r.candidates) == 0 {
		if !e.explainedByLibrary(r.namePos, name) && !hasInvalid(r.args) {
			e.cannotFind(r.namePos, "method", name+"("+describeArgs(r.args)+")", "")
		}
		return nil
	}
	v := r.resolve()
	if v == nil {
		return nil
	}
	var object tree.Expr
	if !v.Flags.Has(types.Static) {
		object = e.instance(r.namePos, "method", describeMethod(v.Method), is(types.ClassOf(r.site)))
	}
	return v.on(object, false)
}

func (r *request) importCandidates(name string) {
	r.accessSite = nil
	for _, c := range r.env.staticImports(name) {
		for _, s := range r.env.methodsOf(c, name) {
			known := slices.ContainsFunc(r.candidates, func(other *signature) bool { return other.Method == s.Method })
			if s.Flags.Has(types.Static) && !known {
				r.site, r.candidates = c, append(r.candidates, s)
			}
		}
	}
}

func (e *env) qualifiedCall(r *request, x *syntax.Call) operand {
	owner := e.memberOwner(x.X)
	r.lookIn(e.siteOf(x.NamePos, owner), x.X, x.Name)
	if len(r.candidates) == 0 {
		if !e.isBroken(r.site) && !e.lacksMember(x.NamePos, r.site, x.Name) && !hasInvalid(r.args) {
			e.cannotFind(x.NamePos, "method", x.Name+"("+describeArgs(r.args)+")", describeOwner(owner))
		}
		return nil
	}
	v := r.resolve()
	if v == nil {
		return nil
	}
	_, isSuper := x.X.(*syntax.Super)
	switch static := v.Flags.Has(types.Static); {
	case !static && owner.value == nil:
		e.nonStatic(x.NamePos, "method", describeMethod(v.Method))
		return nil
	case static && owner.value != nil && v.Owner.IsInterface():
		e.errorf(x.NamePos, "illegal.static.intf.meth.call", "illegal static interface method call")
	case isSuper && v.Flags.Has(types.Abstract):
		e.errorf(x.NamePos, "abstract.cant.be.accessed.directly",
			"abstract method %s in %s cannot be accessed directly", describeMethod(v.Method), v.Owner)
	}
	return v.on(owner.value, isSuper)
}

// memberOwner checks what stands before the name of a method: a value or a type.
func (e *env) memberOwner(x syntax.Expr) meaning {
	owner := e.qualifier(x)
	if owner.value == nil && owner.typ == nil {
		e.unknownName(x, owner.pkg, "variable")
		owner.typ = types.Invalid
	}
	return owner
}

// lookIn takes the methods of a type as the candidates.
func (r *request) lookIn(site types.Type, qualifier syntax.Expr, name string) {
	r.site, r.accessSite = site, accessSite(qualifier, site)
	r.candidates = r.env.methodsOf(site, name, r.args...)
	if _, isArray := types.Upper(site).(*types.Array); isArray && name == "clone" {
		r.candidates[0].result, r.candidates[0].public = site, true
	}
}

// on makes the invocation a call of a method on an object, which is nil for a static method named by its class.
func (v *invocation) on(object tree.Expr, super bool) operand {
	e := v.env
	if v.object = object; object != nil && object.Type() == types.Invalid {
		return e.abandon(v.pos, v.args)
	}
	return v.operand(func(c instantiated) tree.Expr {
		call := &tree.Call{Typed: e.typed(v.pos, c.result), Method: c.method, Args: c.args, Throws: c.throws}
		switch {
		case object == nil:
			return call
		case c.method.Flags.Has(types.Static):
			return &tree.Sequence{Typed: call.Typed, First: object, Then: call}
		case c.method.Owner == e.object && c.method.Name == "getClass":
			call.T = types.Capture(e.classObject(&types.Wildcard{Bound: types.Erase(object.Type())}))
		case v.public:
			call.Throws = nil
		}
		call.Target, call.Super = e.receiver(object, c.method.Owner), super
		return call
	})
}
