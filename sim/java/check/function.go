package check

import (
	"slices"

	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

// A function is the one abstract method of a functional interface, as one use of the interface has it (JLS 9.9).
type function struct {
	typ     types.Type
	class   *types.Class
	method  *types.Method
	params  []types.Type
	result  types.Type
	throws  []types.Type
	markers []*types.Class // the other interfaces of an intersection
}

// abstractMethods returns the abstract methods that a class declares or inherits and does not implement.
func (c *classInfo) abstractMethods() []*types.Method {
	var found []*types.Method
	for _, ancestor := range c.Ancestors() {
		if !types.ClassOf(ancestor).Flags().Has(types.Abstract|types.Enum) && types.ClassOf(ancestor) != c.Class {
			continue
		}
		for _, m := range types.ClassOf(ancestor).Methods() {
			if m.Flags.Has(types.Abstract) && slices.Contains(c.visibleMethods(m.Name), m) {
				found = append(found, m)
			}
		}
	}
	return found
}

// functionalMethod returns the method that a lambda for the class implements, or nil.
func (c *classInfo) functionalMethod() *types.Method {
	if !c.IsInterface() || c.flags.Has(types.Annotation|types.Sealed) {
		return nil
	}
	methods := slices.DeleteFunc(c.abstractMethods(), func(m *types.Method) bool {
		return slices.ContainsFunc(c.program.object.MethodsNamed(m.Name), func(inObject *types.Method) bool {
			return inObject.Flags.Has(types.Public) && sameErasure(inObject.Params, m.Params)
		})
	})
	if len(methods) != 1 {
		return nil
	}
	return methods[0]
}

// functionOf returns the function of a functional interface, or nil. Wildcards
// give way to their bounds, or to the types that a lambda declares for its parameters.
func functionOf(t types.Type, declared ...types.Type) *function {
	t = types.Solved(t)
	if i, ok := t.(*types.Intersection); ok {
		return functionAmong(i.Parts, declared)
	}
	c := types.ClassOf(t)
	if c == nil {
		return nil
	}
	m := infoOf(c).functionalMethod()
	if m == nil {
		return nil
	}
	if p, ok := t.(*types.Parameterized); ok {
		args, own := slices.Clone(p.Args), mapped(m.Params, memberOf(c.This(), m).with(nil))
		for i, param := range c.AllTypeParams() {
			w, ok := args[i].(*types.Wildcard)
			switch at := slices.Index(own, types.Type(param)); {
			case !ok:
			case at >= 0 && at < len(declared) && !types.IsPrimitive(declared[at]):
				args[i] = declared[at]
			case w.Bound != nil && !w.Super && !types.IsObject(param.Upper) && isProper(w.Bound):
				args[i] = types.Meet(w.Bound, types.Erase(param))
			case w.Bound != nil:
				args[i] = w.Bound
			default:
				args[i] = types.Erase(param)
			}
		}
		t = &types.Parameterized{Class: c, Args: args}
	}
	rewrite := memberOf(t, m).with(nil)
	return &function{t, c, m, mapped(m.Params, rewrite), rewrite(m.Result), mapped(infoOf(c).commonThrows(m), rewrite), nil}
}

// functionAmong returns the function of an intersection: one part has it, and the others are interfaces that ask for nothing.
func functionAmong(parts, declared []types.Type) (found *function) {
	var markers []*types.Class
	for _, part := range parts {
		switch c := types.ClassOf(part); {
		case types.IsObject(part):
		case c != nil && c.IsInterface() && len(infoOf(c).abstractMethods()) == 0:
			markers = append(markers, c)
		case found != nil:
			return nil
		default:
			if found = functionOf(part, declared...); found == nil {
				return nil
			}
		}
	}
	if found != nil {
		found.typ, found.markers = &types.Intersection{Parts: append([]types.Type{found.typ}, mapped(markers, (*types.Class).This)...)}, markers
	}
	return found
}

// targetFunction is functionOf for the final target of a lambda or method reference. It reports why there is none.
func (e *env) targetFunction(pos syntax.Pos, what string, t types.Type, declared ...types.Type) *function {
	if t == nil {
		e.errorf(pos, "unexpected.lambda", "%s not expected here", what)
		return nil
	}
	f := functionOf(t, declared...)
	if f == nil && !e.isBroken(t) {
		e.errorf(pos, "not.a.functional.intf", "incompatible types: %s is not a functional interface", t)
	}
	return f
}

// implement fills in which method a lambda implements.
func (f *function) implement(node *tree.Lambda) {
	node.T, node.Interface, node.Method, node.Result, node.Throws = f.typ, f.class, f.method, f.result, f.throws
	node.Markers = f.markers
}

// awaitTarget puts off a lambda or method reference whose very interface is still unknown.
func (in *inference) awaitTarget(op operand, t types.Type) bool {
	in.await([]types.Type{t}, types.Void, func() bool { return op.constrain(in, types.Solved(t), loose) })
	return true
}
