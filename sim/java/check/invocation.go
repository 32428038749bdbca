package check

import (
	"slices"

	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

// A phase is one round of overload resolution (JLS 15.12.2).
type phase uint8

const (
	bySubtyping phase = iota
	byBoxing
	bySpreading // of the last arguments into an array
)

// An invocation is a call whose method has been chosen. As an operand, it is
// one whose result type depends on type arguments that are still to be inferred.
type invocation struct {
	*signature
	env      *env
	pos      syntax.Pos
	args     []operand
	typeArgs []types.Type // as written
	phase    phase
	object   tree.Expr // that the method is called on, or nil
	build    func(instantiated) tree.Expr

	inferred *instance // set by the inference that settles it
}

// An instance is a signature with one set of unknowns, or of written type arguments.
type instance struct {
	rewrite func(types.Type) types.Type
	result  types.Type
}

// instantiated is a call once all is known.
type instantiated struct {
	method *types.Method
	params []types.Type
	args   []tree.Expr
	result types.Type
	throws []types.Type
}

// apply constrains the method's type arguments by the call's arguments. It returns nil if they do not fit.
func (v *invocation) apply(in *inference) *instance {
	syntax.Descend()
	values := v.typeArgs
	if len(v.unknowns) == 0 {
		values = nil
	} else if len(values) == 0 {
		values = in.introduce(v.signature)
	}
	rewrite, ctx, unchecked := v.with(values), loose, false
	if v.phase == bySubtyping {
		ctx = strict
	}
	for i, arg := range v.args {
		param := rewrite(v.param(i, v.phase == bySpreading))
		if !arg.constrain(in, param, ctx) {
			return nil
		}
		unchecked = unchecked || typeOf(arg) != nil && types.IsUnchecked(typeOf(arg), param) && !types.IsReifiable(param)
	}
	if !in.consistent() {
		return nil
	}
	if unchecked && len(v.unknowns) > 0 {
		return &instance{rewrite, types.Erase(v.result)}
	}
	return &instance{rewrite, types.Capture(rewrite(v.result))}
}

// operand returns the call as an operand, finished already if its target cannot matter.
func (v *invocation) operand(build func(instantiated) tree.Expr) operand {
	v.build = build
	if types.Mentions(v.result, v.isUnknown) && len(v.typeArgs) == 0 {
		return v
	}
	return v.env.ready(v.pos, v.finish(nil, ""))
}

func (v *invocation) constrain(in *inference, t types.Type, c context) bool {
	inst := v.apply(in)
	if inst == nil || types.IsPrimitive(t) && c == strict {
		return false
	}
	if !in.trial {
		v.inferred = inst
	}
	if !types.IsPrimitive(t) || !types.IsUnknown(inst.result) {
		return in.convertible(inst.result, t, true)
	}
	for _, b := range in.unknownsIn(inst.result)[0].bounds {
		if held := unboxed(b.t); types.IsPrimitive(held) {
			return types.IsSubtype(held, t)
		}
	}
	return types.Same(inst.result, in.boxed(t))
}

// infer settles the type arguments of a call that is not the argument of another generic one.
// It reports whether they satisfy every constraint.
func (v *invocation) infer(target types.Type) bool {
	if len(v.unknowns) == 0 {
		rewrite := v.with(nil)
		v.inferred = &instance{rewrite, types.Capture(rewrite(v.result))}
		return true
	}
	in := &inference{Program: v.env.Program}
	if v.env.level() == 7 {
		v.inferAsJava7(in, target)
	} else if target == nil || !v.constrain(in, target, assigning) || !in.consistent() {
		// If the target is wrong, the type that the call has without it makes the clearest message.
		in = &inference{Program: v.env.Program}
		v.inferred = v.apply(in)
	}
	in.complete()
	return !in.failed
}

// inferAsJava7 lets the target decide only the type arguments about which the call's arguments say nothing.
func (v *invocation) inferAsJava7(in *inference, target types.Type) {
	if v.inferred = v.apply(in); v.inferred == nil || target == nil {
		return
	}
	for _, u := range in.unknowns {
		if u.properBounds(types.AtLeast) != nil {
			in.solve(u.Variable)
		}
	}
	in.convertible(v.inferred.result, in.boxed(target), true)
}

func (v *invocation) finish(t types.Type, heading string) tree.Expr {
	syntax.Descend()
	e := v.env
	settled := v.inferred != nil && isProper(v.inferred.result) || v.infer(t)
	if v.inferred == nil {
		return e.fail(v.pos, "cant.infer", "incompatible types: cannot infer type-variable(s) %s", types.Join(types.AsTypes(v.unknowns), ","))
	}
	solved := func(t types.Type) types.Type { return types.Solved(v.inferred.rewrite(t)) }
	call := instantiated{
		method: v.Method, params: mapped(v.Params, solved), throws: mapped(v.throws, solved),
		result: types.Capture(types.Solved(v.inferred.result)),
	}
	call.args = v.finishArguments(call.params)
	x := e.ready(v.pos, v.build(call)).finish(t, heading)
	if !settled && len(e.errors) == 0 { // usually an operand has been found to be at fault
		e.errorf(v.pos, "incompatible.bounds", "incompatible types: inference variable %s has incompatible bounds", v.unknowns[0])
	}
	return x
}

func hasInvalid(args []operand) bool {
	return slices.ContainsFunc(args, func(arg operand) bool { return isInvalid(typeOf(arg)) })
}

// finishArguments converts the arguments, and packs those that are spread into an array.
func (v *invocation) finishArguments(params []types.Type) []tree.Expr {
	fixed := len(params)
	if v.phase == bySpreading {
		fixed--
	}
	var args []tree.Expr
	for i, arg := range v.args[:fixed] {
		args = append(args, arg.finish(params[i], ""))
	}
	if v.phase != bySpreading {
		return args
	}
	rest := mapped(v.args[fixed:], func(arg operand) tree.Expr { return arg.finish(elementOf(params[fixed]), "") })
	return append(args, &tree.ArrayLiteral{Typed: v.env.typed(v.pos, types.Erase(params[fixed])), Elements: rest})
}

func (v *invocation) String() string {
	in := &inference{Program: v.env.Program, trial: true}
	inst := v.apply(in)
	if inst == nil {
		return v.result.String()
	}
	in.complete()
	return types.Solved(inst.result).String()
}
