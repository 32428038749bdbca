package check

import (
	"slices"
	"strconv"

	"heaplab/sim/class"
	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

// A methodRef becomes a lambda that passes its parameters to the method.
type methodRef struct {
	env      *env
	x        *syntax.MethodRef
	owner    meaning
	site     types.Type
	typeArgs []types.Type
	exact    *signature // the only method that it can mean, whatever its target (JLS 15.13.1)

	node *tree.Lambda
	body operand
}

func (e *env) methodRef(x *syntax.MethodRef) operand {
	m := &methodRef{env: e, x: x, owner: e.memberOwner(x.X), typeArgs: mapped(x.TypeArgs, e.referenceType)}
	if m.site = m.owner.typ; !types.IsVariable(m.site) {
		m.site = e.siteOf(x.Pos(), m.owner)
	}
	if e.isBroken(m.site) || m.creates() && !m.createsArray() && !e.mayCreate(x.Pos(), m.site, false) {
		return e.ready(x.Pos(), e.invalid(x.Pos()))
	}
	if m.createsArray() {
		e.checkReifiable(x.Pos(), m.site)
		return m
	}
	r := m.request(e, m.site, nil)
	if len(r.candidates) == 0 {
		if !e.lacksMember(x.Pos(), m.site, x.Name) {
			e.errorf(x.Pos(), "invalid.mref", "invalid method reference\n  cannot find symbol\n    symbol:   method %s()\n    location: %s",
				x.Name, describeType(m.site))
		}
		return e.ready(x.Pos(), e.invalid(x.Pos()))
	}
	if s := r.candidates[0]; len(r.candidates) == 1 && !s.Flags.Has(types.Varargs) && len(s.unknowns) == 0 {
		m.exact = s
	}
	return m
}

func (m *methodRef) creates() bool { return m.x.Name == "new" }

func (m *methodRef) createsArray() bool {
	_, isArray := m.site.(*types.Array)
	return isArray && m.creates()
}

func (m *methodRef) String() string { return m.site.String() + "::" + m.x.Name }

func (m *methodRef) request(e *env, site types.Type, args []operand) *request {
	r := &request{env: e, pos: m.x.Pos(), namePos: m.x.Pos(), args: args, typeArgs: m.typeArgs}
	switch {
	case !m.creates():
		r.lookIn(site, m.x.X, m.x.Name)
	case types.IsRaw(site):
		r.lookForConstructors(types.ClassOf(site).This(), true, false)
	default:
		r.lookForConstructors(site, false, false)
	}
	return r
}

// takesReceiver reports whether the function's first parameter is the object that the method is called on.
func (m *methodRef) takesReceiver(s *signature) bool {
	return m.owner.value == nil && s.Name != class.Constructor && !s.Flags.Has(types.Static)
}

func (m *methodRef) constrain(in *inference, t types.Type, _ context) bool {
	if types.IsUnknown(t) {
		return in.awaitTarget(m, t)
	}
	f := functionOf(t)
	if f == nil {
		return t == types.Invalid
	}
	if !m.mayTake(len(f.params)) || m.exact != nil && !m.constrainExactly(in, f) {
		return false
	}
	in.await(f.params, f.result, func() bool {
		m.bind(mapped(f.params, types.Solved))
		if m.body != nil {
			eval := &tree.Eval{}
			m.env.constrainThrown(f, group(eval.At, eval), []result{{m.body, &eval.X}})
		}
		return m.body != nil && (f.result == types.Void || m.body.constrain(in, f.result, assigning))
	})
	return true
}

func (m *methodRef) mayTake(count int) bool {
	if m.createsArray() {
		return count == 1
	}
	return slices.ContainsFunc(m.request(m.env, m.site, nil).candidates, func(s *signature) bool {
		n := count
		if m.takesReceiver(s) {
			n--
		}
		return takes(s.Method, n, s.Flags.Has(types.Varargs))
	})
}

// constrainExactly lets the only possible method tell the inference about the function's types.
func (m *methodRef) constrainExactly(in *inference, f *function) bool {
	s, params := m.exact, f.params
	if m.takesReceiver(s) {
		if !types.IsSubtype(params[0], m.site) {
			return false
		}
		params = params[1:]
	}
	if s.raw {
		return true // the receiver's type arguments are still to come
	}
	accepts := func(from, to types.Type) bool {
		if types.IsUnknown(from) && types.IsPrimitive(to) {
			return types.IsSubtype(from, in.boxed(to))
		}
		return in.convertible(from, to, true)
	}
	rewrite := s.with(nil)
	return slices.EqualFunc(params, mapped(s.Params, rewrite), accepts) &&
		(f.result == types.Void || !in.trial || s.Name == "getClass" || in.convertible(types.Capture(rewrite(s.result)), f.result, true))
}

func (m *methodRef) yields() (primitive, known bool) {
	return m.exact != nil && types.IsPrimitive(m.exact.result), m.exact != nil
}

// bind chooses the method for these parameter types. It leaves m.body nil if there is not exactly one.
func (m *methodRef) bind(params []types.Type) {
	pos := m.x.Pos()
	m.node = &tree.Lambda{Typed: m.env.typed(pos, nil), Reference: true}
	e := m.env.with(&lambda{env: m.env, node: m.node})
	var args []operand
	for i, t := range params {
		m.node.Params = append(m.node.Params, temporary("x"+strconv.Itoa(i), t))
		args = append(args, e.ready(pos, e.load(pos, m.node.Params[i])))
	}
	switch _, isSuper := m.x.X.(*syntax.Super); {
	case m.createsArray():
		if len(args) == 1 {
			m.body = e.ready(pos, &tree.NewArray{Typed: e.typed(pos, m.site), Lengths: []tree.Expr{args[0].finish(types.Int, "")}})
		}
	case m.owner.value != nil:
		if best := m.request(e, m.site, args).best(); len(best) == 1 && !best[0].Flags.Has(types.Static) {
			m.body = best[0].on(m.boundReceiver(e, isSuper), isSuper)
		}
	case m.creates():
		if best := m.request(e, m.site, args).best(); len(best) == 1 {
			enclosing := e.enclosingFor(pos, best[0].Owner, nil)
			m.body = best[0].operand(func(c instantiated) tree.Expr { return e.newObject(pos, c, enclosing) })
		}
	default:
		m.body = m.unbound(e, args)
	}
}

// boundReceiver returns x of x::m as the lambda's body sees it.
func (m *methodRef) boundReceiver(e *env, isSuper bool) tree.Expr {
	if isSuper {
		m.node.UsesThis = true
		return m.owner.value
	}
	v := temporary("receiver", m.site)
	m.node.Captures, m.node.Receiver = []*types.Var{v}, e.trusted(m.owner.value)
	if _, isThis := m.owner.value.(*tree.This); !isThis {
		m.node.Receiver = &tree.NullCheck{Typed: e.typed(m.x.Pos(), m.site), X: m.node.Receiver}
	}
	return e.load(m.x.Pos(), v)
}

// unbound resolves Type::m, which is either a static method or an instance method of the first argument.
func (m *methodRef) unbound(e *env, args []operand) operand {
	isStatic := func(v *invocation) bool { return v.Flags.Has(types.Static) }
	static := m.request(e, m.site, args).best()
	var instance []*invocation
	if len(args) > 0 && !types.IsPrimitive(typeOf(args[0])) && types.IsSubtype(typeOf(args[0]), types.Erase(m.site)) {
		site := m.site
		if types.IsRaw(site) && typeOf(args[0]) != types.Invalid {
			site = types.AsSuper(typeOf(args[0]), types.ClassOf(site))
		}
		instance = m.request(e, site, args[1:]).best()
	}
	switch {
	case len(static) == 1 && isStatic(static[0]) && all(instance, isStatic):
		return static[0].on(nil, false)
	case len(instance) == 1 && !isStatic(instance[0]) && !slices.ContainsFunc(static, isStatic):
		return instance[0].on(args[0].finish(nil, ""), false)
	}
	return nil
}

func (m *methodRef) finish(t types.Type, _ string) tree.Expr {
	e, pos := m.env, m.x.Pos()
	f := e.targetFunction(pos, "method reference", t)
	if f == nil {
		return e.invalid(pos)
	}
	if m.node == nil {
		m.bind(f.params)
	}
	if m.body == nil {
		return m.explain(f)
	}
	f.implement(m.node)
	at := e.at(pos)
	var only tree.Stmt
	if f.result == types.Void {
		only = &tree.Eval{At: at, X: m.body.finish(nil, "")}
	} else {
		only = &tree.Return{At: at, Value: m.body.finish(f.result, "bad return type in method reference")}
	}
	m.node.Body = &tree.Block{At: at, Stmts: []tree.Stmt{only}, End: at}
	return m.node
}

func (m *methodRef) explain(f *function) tree.Expr {
	e, pos := m.env, m.x.Pos()
	name, what := m.x.Name, "method"
	if m.creates() {
		name, what = class.Constructor, "constructor"
	}
	lacking := e.libraryAncestor(m.site, func(c string) bool {
		return e.library.MissingOverload(e.release, c, name, len(f.params)) ||
			!m.creates() && e.library.MissingOverload(e.release, c, name, len(f.params)-1)
	})
	if lacking != nil {
		e.notInLibrary(pos, qualifiedName(lacking)+"::"+m.x.Name+" for ("+types.Join(f.params, ",")+")")
	} else {
		e.errorf(pos, "invalid.mref", "incompatible types: invalid %s reference\n    no single %[1]s %s suits %s", what, m, f.typ)
	}
	return e.invalid(pos)
}
