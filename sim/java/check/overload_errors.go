package check

import (
	"slices"
	"strings"

	"heaplab/sim/class"
	"heaplab/sim/java/check/types"
)

// lacksOverload reports a method that the real JDK has with that many parameters and the library has not.
func (r *request) lacksOverload() bool {
	e, m := r.env, r.candidates[0].Method
	owner := e.libraryAncestor(r.site, func(c string) bool {
		return (m.Name != class.Constructor || c == m.Owner.Name) && e.library.MissingOverload(e.release, c, m.Name, len(r.args))
	})
	switch {
	case owner == nil:
		return false
	case m.Name == class.Constructor:
		e.notInLibrary(r.namePos, "new "+qualifiedName(owner)+"("+describeArgs(r.args)+")")
	default:
		e.notInLibrary(r.namePos, qualifiedName(owner)+"."+m.Name+"("+describeArgs(r.args)+")")
	}
	return true
}

func describeArgs(args []operand) string { return strings.Join(mapped(args, operand.String), ",") }

func orNoArguments(list string) string {
	if list == "" {
		return "no arguments"
	}
	return list
}

// explain reports that no candidate applies.
func (r *request) explain() {
	e, first := r.env, r.candidates[0].Method
	if hidden := r.bestOf(r.candidates); len(hidden) > 0 {
		e.checkAccess(r.namePos, describeMethod(hidden[0].Method), hidden[0].Flags, hidden[0].Owner, r.accessSite)
		return
	}
	if meant := r.plainlyMeant(); meant != nil {
		i := r.misfit(meant)
		r.args[i].finish(r.plainParam(meant, i), "")
		r.args[i] = e.ready(r.pos, e.invalid(r.pos))
		if len(e.errors) > 0 {
			return
		}
	}
	found := orNoArguments(describeArgs(r.args))
	if len(r.candidates) == 1 {
		e.errorf(r.namePos, "cant.apply.symbol",
			"%s %s in %s %s cannot be applied to given types;\n  required: %s\n  found: %s\n  reason: %s",
			methodKind(first), methodName(first), kindName(first.Owner), first.Owner.This(),
			orNoArguments(describeParams(first)), e.alignFound(found), r.reason(r.candidates[0]))
		return
	}
	details := mapped(r.candidates, func(s *signature) string {
		return "\n    " + methodKind(first) + " " + s.Owner.String() + "." + describeMethod(s.Method) +
			" is not applicable\n      (" + r.reason(s) + ")"
	})
	e.errorf(r.namePos, "cant.apply.symbols", "no suitable %s found for %s(%s)%s",
		methodKind(first), methodName(first), found, strings.Join(details, ""))
}

// plainlyMeant returns the only method that takes that many arguments, or nil. If there
// is one, javac blames the argument. That of JDK 8 counts the methods that it overrides too.
func (r *request) plainlyMeant() *signature {
	near, release := slices.DeleteFunc(slices.Clone(r.candidates), func(s *signature) bool { return r.misfit(s) < 0 }), r.env.release
	if len(near) != 1 || release == 7 || len(near[0].unknowns) > 0 ||
		release == 8 && len(r.candidates) > 1 && infoOf(near[0].Owner).overridden(near[0].Method) != nil {
		return nil
	}
	return near[0]
}

// alignFound pads what follows "found:" as javac 21 does.
func (e *env) alignFound(found string) string {
	if e.release >= 21 {
		return "   " + found
	}
	return found
}

// plainParam returns the type of a parameter, erased if it depends on inference.
func (r *request) plainParam(s *signature, i int) types.Type {
	t := s.with(nil)(s.param(i, s.Flags.Has(types.Varargs)))
	if len(s.unknowns) > 0 {
		return types.Erase(t)
	}
	return t
}

// misfit returns the first argument that a method with the right number of parameters cannot take, or -1.
func (r *request) misfit(s *signature) int {
	if !takes(s.Method, len(r.args), s.Flags.Has(types.Varargs)) {
		return -1
	}
	for i, arg := range r.args {
		if in := r.env.newTrial(); !arg.constrain(in, r.plainParam(s, i), loose) || !in.consistent() {
			return i
		}
	}
	return -1
}

func (r *request) reason(s *signature) string {
	if i := r.misfit(s); i >= 0 {
		return "argument mismatch; " + r.args[i].String() + " cannot be converted to " + r.plainParam(s, i).String()
	}
	if takes(s.Method, len(r.args), s.Flags.Has(types.Varargs)) {
		return "cannot infer type-variable(s) " + types.Join(types.AsTypes(s.unknowns), ",")
	}
	return "actual and formal argument lists differ in length"
}
