package check

import (
	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

var boxNames = [...]string{
	types.Boolean: "java.lang.Boolean", types.Byte: "java.lang.Byte", types.Char: "java.lang.Character",
	types.Short: "java.lang.Short", types.Int: "java.lang.Integer", types.Long: "java.lang.Long",
	types.Float: "java.lang.Float", types.Double: "java.lang.Double", types.Void: "java.lang.Void",
}

// boxed returns the wrapper class of a primitive type, and any other type as it is.
func (p *Program) boxed(t types.Type) types.Type {
	if primitive, ok := t.(types.Primitive); ok {
		return p.findTopLevel(boxNames[primitive]).Class
	}
	return t
}

// unboxed returns the primitive type that a wrapper holds, and any other type as it is.
func unboxed(t types.Type) types.Type {
	if c, ok := types.Erase(t).(*types.Class); ok && c.Package == "java.lang" {
		for p := types.Boolean; p <= types.Double; p++ {
			if c.Name == boxNames[p] {
				return p
			}
		}
	}
	return t
}

func isString(t types.Type) bool { return types.IsClass(types.Erase(t), "java.lang.String") }

// convertible reports whether an argument of one type may be passed for another, with or without boxing (JLS 5.3).
func (p *Program) convertible(from, to types.Type, boxing bool) bool {
	switch {
	case from == types.Void:
		return to == types.Invalid
	case !boxing || types.IsPrimitive(from) == types.IsPrimitive(to):
		return types.IsSubtype(from, to) || types.IsUnchecked(from, to)
	case types.IsPrimitive(from):
		return types.IsSubtype(p.boxed(from), to)
	}
	return types.IsSubtype(unboxed(from), to)
}

// assignable adds to convertible that an int constant may be narrowed if it fits (JLS 5.2).
func (p *Program) assignable(x tree.Expr, to types.Type) bool {
	return fits(x, unboxed(to)) && unboxed(to) != types.Int || p.convertible(x.Type(), to, true)
}

// fits reports whether x is a constant no wider than int whose value the type, also no wider than int, can hold.
func fits(x tree.Expr, t types.Type) bool {
	c, ok := x.(*tree.Const)
	return ok && types.IsIntegral(c.T) && c.T != types.Long && types.IsIntegral(t) && t != types.Long &&
		wrap(c.Value.Int, t) == c.Value.Int
}

// assign converts a value for a variable of the type, or reports that it cannot be.
func (e *env) assign(pos syntax.Pos, x tree.Expr, to types.Type, context string) tree.Expr {
	if !e.assignable(x, to) {
		e.incompatible(pos, context, x.Type(), to)
		return e.invalid(pos)
	}
	return e.coerce(x, to)
}

func (p *Program) castable(from, to types.Type) bool {
	switch {
	case p.convertible(from, to, true), types.IsNumeric(from) && types.IsNumeric(to):
		return true
	case types.IsPrimitive(from), to == types.Void, from == types.Null:
		return false
	}
	return types.IsCastable(from, p.boxed(to))
}

// coerce writes out a conversion that is known to be allowed.
func (e *env) coerce(x tree.Expr, to types.Type) tree.Expr {
	from, typed := x.Type(), tree.Typed{At: x.Place(), T: to}
	switch {
	case from == types.Invalid || to == types.Invalid || from == types.Void:
		return x
	case types.IsPrimitive(from) && types.IsPrimitive(to):
		return convertPrimitive(x, typed)
	case types.IsPrimitive(from):
		if types.IsPrimitive(unboxed(to)) {
			from = unboxed(to)
		}
		return e.callLibrary(x.Place(), nil, e.boxed(from), "valueOf", e.coerce(x, from))
	case types.IsPrimitive(to):
		held := unboxed(from)
		if !types.IsPrimitive(held) {
			held = to
		}
		return e.coerce(e.callLibrary(x.Place(), e.coerce(x, e.boxed(held)), e.boxed(held), held.String()+"Value"), to)
	case types.IsSubtype(runtimeType(x), types.Erase(to)):
		return x
	}
	return &tree.Cast{Typed: typed, X: x, Checked: true}
}

// trusted adds the cast that makes the value of a generic member what its static type says.
func (e *env) trusted(x tree.Expr) tree.Expr { return e.coerce(x, x.Type()) }

func convertPrimitive(x tree.Expr, to tree.Typed) tree.Expr {
	if x.Type() == to.T {
		return x
	}
	if c, ok := x.(*tree.Const); ok {
		return &tree.Const{Typed: to, Value: convertConstant(c, to.T)}
	}
	return &tree.Convert{Typed: to, X: x}
}

// runtimeType returns what erased code knows of a value. For a generic member, that is less than its static type.
func runtimeType(x tree.Expr) types.Type {
	switch x := x.(type) {
	case *tree.Call:
		return types.Erase(x.Method.Result)
	case *tree.Field:
		return types.Erase(x.Field.Type)
	case *tree.Sequence:
		return runtimeType(x.Then)
	case *tree.Assign:
		return runtimeType(x.Target)
	}
	return types.Erase(x.Type())
}

// callLibrary calls a method that lowering relies on. The arguments have exactly the parameters' types.
func (e *env) callLibrary(at tree.At, target tree.Expr, site types.Type, name string, args ...tree.Expr) tree.Expr {
	for _, s := range e.methodsOf(site, name) {
		if sameErasure(s.Params, mapped(args, tree.Expr.Type)) {
			if target != nil {
				target = e.receiver(target, s.Owner)
			}
			rewrite := s.with(nil)
			return &tree.Call{
				Typed:  tree.Typed{At: at, T: types.Capture(rewrite(s.Result))},
				Target: target, Method: s.Method, Args: args, Throws: mapped(s.Throws, rewrite),
			}
		}
	}
	e.notInLibrary(syntax.Pos(at.Offset), site.String()+"."+name)
	return e.invalid(syntax.Pos(at.Offset))
}

// receiver prepares an object for the use of a member of owner.
func (e *env) receiver(x tree.Expr, owner *types.Class) tree.Expr {
	return e.coerce(e.trusted(x), owner)
}
