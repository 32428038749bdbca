package check

import (
	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

func (e *env) try(s *syntax.Try) tree.Stmt {
	stmt, inner := &tree.Try{At: e.at(s.Pos())}, e
	for _, resource := range s.Resources {
		var declare *tree.Declare
		if decl, ok := resource.(*syntax.VarDecl); ok {
			declare, inner = inner.declare(decl, resourceVariable)
		} else {
			declare = inner.existingResource(resource.(syntax.Expr))
		}
		stmt.Resources = append(stmt.Resources, &tree.Resource{Declare: declare, Close: e.closing(declare, s.Body.End)})
	}
	stmt.Body = inner.block(s.Body)
	stmt.Catches = mapped(s.Catches, e.catch)
	if s.Finally != nil {
		stmt.Finally = e.block(s.Finally)
	}
	return stmt
}

// existingResource checks the x of try (x).
func (e *env) existingResource(x syntax.Expr) *tree.Declare {
	value := e.trusted(e.value(x))
	if used, ok := value.(*tree.Local); ok {
		e.captureSites = append(e.captureSites, captureSite{e, x.Pos(), e.locals[used.Var], "a try-with-resources statement"})
	} else if field, ok := value.(*tree.Field); ok && !field.Field.Flags.Has(types.Final) {
		e.errorf(x.Pos(), "try.with.resources.expr.effectively.final.var",
			"variable %s used as a try-with-resources resource neither final nor effectively final", field.Field.Name)
	}
	return &tree.Declare{At: e.at(x.Pos()), Var: temporary("twrVar$", value.Type()), Init: value}
}

// closing returns the call that closes a resource, or nil after an error.
func (e *env) closing(resource *tree.Declare, end syntax.Pos) *tree.Call {
	t := resource.Var.Type
	if types.AsSuper(t, e.lang("AutoCloseable")) == nil {
		if !e.isBroken(t) {
			e.incompatible(posOf(resource), "try-with-resources not applicable to variable type", t, e.lang("AutoCloseable"))
		}
		return nil
	}
	call, _ := e.callLibrary(e.at(end), e.load(end, resource.Var), t, "close").(*tree.Call)
	return call
}

func (e *env) catch(c *syntax.Catch) *tree.Catch {
	names, kind := []syntax.Expr{c.Param.Type}, parameter
	if union, ok := c.Param.Type.(*syntax.UnionType); ok {
		names, kind = union.Types, multiCatchParameter
	}
	checked := &tree.Catch{At: e.at(c.Pos())}
	var t types.Type = types.Null
	for _, name := range names {
		class := e.caughtClass(name)
		if class == nil {
			t = types.Invalid
			break
		}
		for _, other := range checked.Classes {
			e.checkUnrelated(name.Pos(), class, other)
			e.checkUnrelated(name.Pos(), other, class)
		}
		checked.Classes, t = append(checked.Classes, class), types.Lub(e.object, t, class)
	}
	v := e.newLocal(c.Param, t, kind)
	checked.Var, checked.Body = v.Var, e.with(v).block(c.Body)
	return checked
}

func (e *env) caughtClass(name syntax.Expr) *types.Class {
	t := e.resolveType(name)
	c := types.ClassOf(t)
	if c == nil {
		e.unexpectedType(name.Pos(), "class", t)
	} else if !e.checkThrowable(name.Pos(), c) {
		return nil
	}
	return c
}

func (e *env) checkThrowable(pos syntax.Pos, t types.Type) bool {
	ok := types.IsSubtype(t, e.lang("Throwable"))
	if !ok && !e.isBroken(t) {
		e.incompatible(pos, "", t, e.lang("Throwable"))
	}
	return ok
}

func (e *env) checkUnrelated(pos syntax.Pos, sub, super *types.Class) {
	if sub.Extends(super) {
		e.errorf(pos, "multicatch.types.must.be.disjoint",
			"Alternatives in a multi-catch statement cannot be related by subclassing\n  Alternative %s is a subclass of alternative %s", sub, super)
	}
}
