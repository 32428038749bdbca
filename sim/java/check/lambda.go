package check

import (
	"slices"
	"strings"

	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

// A lambda is an operand whose body is checked once, as soon as the types of
// its parameters are known. What it returns stays open until it is finished.
type lambda struct {
	env  *env
	x    *syntax.Lambda
	node *tree.Lambda

	declared []types.Type // the parameters' types, if all are written
	explicit bool
	results  []result
	value    *tree.Return // of a body that is an expression
}

func (e *env) lambda(x *syntax.Lambda) operand {
	l := &lambda{env: e, x: x, node: &tree.Lambda{Typed: e.typed(x.Pos(), nil)}}
	if l.explicit = all(x.Params, func(p *syntax.VarDecl) bool { return p.Type != nil }); l.explicit {
		l.declared = mapped(x.Params, func(p *syntax.VarDecl) types.Type { return e.resolveType(p.Type) })
	}
	return l
}

func (l *lambda) String() string {
	return "(" + strings.Join(mapped(l.x.Params, func(p *syntax.VarDecl) string { return p.Name }), ",") + ")->..."
}

// suits reports whether the body has the form for a function with or without a result (JLS 15.27.2).
func (l *lambda) suits(void bool) bool {
	block, ok := l.x.Body.(*syntax.Block)
	if !ok {
		return !void || syntax.IsStatementExpression(l.x.Body.(syntax.Expr))
	}
	returns := func(value bool) bool {
		return containsStmt(block, func(s syntax.Stmt) bool {
			r, ok := s.(*syntax.Return)
			return ok && (r.X != nil) == value
		})
	}
	if void {
		return !returns(true)
	}
	return !returns(false) && (returns(true) || !mayComplete(block))
}

func (l *lambda) constrain(in *inference, t types.Type, _ context) bool {
	syntax.Descend()
	if types.IsUnknown(t) {
		return in.awaitTarget(l, t)
	}
	f := functionOf(t, l.declared...)
	switch {
	case f == nil:
		return t == types.Invalid
	case len(f.params) != len(l.x.Params) || !l.suits(f.result == types.Void):
		return false
	case !l.explicit:
		in.await(f.params, f.result, func() bool { return l.constrainResults(in, mapped(f.params, types.Solved), f.result) })
	case !l.fitsParams(f, t) || !l.constrainResults(in, l.declared, f.result):
		return false
	}
	if !all(f.throws, isProper) {
		in.await(f.params, &types.Intersection{Parts: f.throws}, func() bool {
			l.checkBody(mapped(f.params, types.Solved))
			l.env.constrainThrown(f, l.wholeBody(), l.results)
			return true
		})
	}
	return true
}

// wholeBody returns the body with its expression, if it is one, in place.
func (l *lambda) wholeBody() *tree.Block {
	if l.value == nil {
		return l.node.Body
	}
	return group(l.value.At, l.value)
}

func (l *lambda) fitsParams(f *function, target types.Type) bool {
	return !l.explicit || slices.EqualFunc(l.declared, f.params, types.Same) && types.IsSubtype(f.typ, target)
}

func (l *lambda) constrainResults(in *inference, params []types.Type, t types.Type) bool {
	l.checkBody(params)
	return t == types.Void || all(l.results, func(r result) bool { return r.constrain(in, t, assigning) })
}

// yields reports whether the results are of primitive types, if that is known without a target.
func (l *lambda) yields() (primitive, known bool) {
	return all(l.results, func(r result) bool { return types.IsPrimitive(typeOf(r.operand)) }), l.explicit
}

func (l *lambda) checkBody(params []types.Type) {
	if l.node.Body != nil {
		return
	}
	e := l.env.with(l)
	for i, decl := range l.x.Params {
		v := e.newLocal(decl, params[i], parameter)
		l.node.Params = append(l.node.Params, v.Var)
		e = e.with(v)
	}
	if block, ok := l.x.Body.(*syntax.Block); ok {
		l.node.Body = e.block(block)
		return
	}
	x := l.x.Body.(syntax.Expr)
	l.value = &tree.Return{At: e.at(x.Pos())}
	hoisted := e.hoisting(x.Pos(), func() { l.results = []result{{e.operand(x), &l.value.Value}} })
	l.node.Body = &tree.Block{At: l.value.At, Stmts: hoisted, End: l.value.At}
}

func (l *lambda) finish(t types.Type, _ string) tree.Expr {
	syntax.Descend()
	e, pos := l.env, l.x.Pos()
	f := e.targetFunction(pos, "lambda expression", t, l.declared...)
	if f == nil || !l.fits(f, t) {
		return e.invalid(pos)
	}
	f.implement(l.node)
	l.checkBody(f.params)
	if f.result == types.Void && l.value != nil {
		l.node.Body.Stmts = append(l.node.Body.Stmts, &tree.Eval{At: l.value.At, X: l.results[0].finish(nil, "")})
		return l.node
	}
	for _, r := range l.results {
		*r.place = r.finish(f.result, "bad return type in lambda expression")
	}
	if l.value != nil {
		l.node.Body.Stmts = append(l.node.Body.Stmts, l.value)
	}
	return l.node
}

// fits reports whether the lambda has the parameters and the form that the function needs, and else says why not.
func (l *lambda) fits(f *function, target types.Type) bool {
	e, pos := l.env, l.x.Pos()
	switch void := f.result == types.Void; {
	case len(f.method.TypeParams) > 0:
		e.errorf(pos, "invalid.generic.lambda.target", "incompatible types: invalid functional descriptor for lambda expression")
	case len(f.params) != len(l.x.Params) || !l.fitsParams(f, target):
		e.errorf(pos, "incompatible.arg.types.in.lambda", "incompatible types: incompatible parameter types in lambda expression")
	case l.suits(void):
		return true
	case void:
		e.errorf(l.faultyReturn(true), "incompatible.types", "incompatible types: bad return type in lambda expression\n    unexpected return value")
	default:
		e.errorf(l.faultyReturn(false), "incompatible.types", "incompatible types: bad return type in lambda expression\n    missing return value")
	}
	return false
}

// faultyReturn finds the first return with or without a value, or else the body.
func (l *lambda) faultyReturn(value bool) syntax.Pos {
	pos := l.x.Body.Pos()
	if block, ok := l.x.Body.(*syntax.Block); ok {
		containsStmt(block, func(s syntax.Stmt) bool {
			r, ok := s.(*syntax.Return)
			if ok = ok && (r.X != nil) == value; ok {
				pos = r.Pos()
			}
			return ok
		})
	}
	return pos
}
