package check

import (
	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

// A jump is a statement that break, continue or yield can name.
type jump struct {
	source syntax.Stmt
	target tree.Stmt
	label  string
	choice *choice // of a switch expression
}

// findJump returns the innermost jump of the current method or lambda that passes a test, or nil.
func (e *env) findJump(test func(*jump) bool) *jump {
	for s := e; s != nil; s = s.parent {
		switch entry := s.entry.(type) {
		case *lambda, *classInfo:
			return nil
		case *jump:
			if test(entry) {
				return entry
			}
		}
	}
	return nil
}

// loop checks a for statement, or a while statement in the form of one.
func (e *env) loop(source syntax.Stmt, s *syntax.For) (tree.Stmt, *env) {
	loop := &tree.Loop{At: e.at(source.Pos())}
	var inner *env
	loop.Init, inner = e.statements(s.Init)
	if s.Cond != nil {
		loop.Cond = inner.condition(s.Cond)
	}
	inner = inner.knowing(loop.Cond, true)
	loop.Step, _ = inner.statements(s.Update)
	loop.Body = inner.with(&jump{source: source, target: loop}).nested(s.Body)
	return loop, e.after(source, loop)
}

func (e *env) doLoop(s *syntax.Do) (tree.Stmt, *env) {
	loop := &tree.Loop{At: e.at(s.Pos()), BodyFirst: true}
	loop.Body = e.with(&jump{source: s, target: loop}).nested(s.Body)
	loop.Cond = e.condition(s.Cond)
	return loop, e.after(s, loop)
}

// after returns the env that follows a loop, where the condition is known to be false unless a break left it.
func (e *env) after(source syntax.Stmt, loop *tree.Loop) *env {
	if _, binds := e.bindings[loop.Cond]; !binds || breaksOut(source) {
		return e
	}
	return e.knowing(loop.Cond, false)
}

// forEach lowers the loop as javac does, with the same hidden variables, which keep the array or iterator alive.
func (e *env) forEach(s *syntax.ForEach) tree.Stmt {
	loop, source := &tree.Loop{At: e.at(s.Pos())}, e.trusted(e.value(s.X))
	next := e.invalid(s.X.Pos())
	if _, isArray := types.Upper(source.Type()).(*types.Array); isArray {
		next = e.overArray(loop, source)
	} else if iterable := types.AsSuper(source.Type(), e.lang("Iterable")); iterable != nil {
		next = e.overIterable(loop, source, iterable)
	} else if !e.isBroken(source.Type()) {
		e.errorf(s.X.Pos(), "foreach.not.applicable.to.type",
			"for-each not applicable to expression type\n  required: array or java.lang.Iterable\n  found:    %s", source.Type())
	}
	t := types.Uncapture(next.Type())
	if s.Var.Type != nil {
		t = e.resolveType(s.Var.Type)
	}
	v := e.newLocal(s.Var, t, plainLocal)
	declare := &tree.Declare{At: loop.At, Var: v.Var, Init: e.assign(s.X.Pos(), next, v.Type, "")}
	body := e.with(v).with(&jump{source: s, target: loop}).nested(s.Body)
	block := group(declare.At, declare, body)
	if braces, ok := body.(*tree.Block); ok {
		block.End = braces.End
	}
	loop.Body = block
	return loop
}

// hiddenVariable declares a temporary at the start of a loop.
func (e *env) hiddenVariable(loop *tree.Loop, name string, value tree.Expr) *tree.Local {
	v := temporary(name, value.Type())
	loop.Init = append(loop.Init, &tree.Declare{At: value.Place(), Var: v, Init: value})
	return e.load(posOf(loop), v)
}

func (e *env) overArray(loop *tree.Loop, source tree.Expr) (next tree.Expr) {
	pos := posOf(loop)
	array := e.hiddenVariable(loop, "arr$", source)
	length := e.hiddenVariable(loop, "len$", &tree.Length{Typed: e.typed(pos, types.Int), Array: array})
	index := e.hiddenVariable(loop, "i$", e.intConstant(pos, 0))
	loop.Cond = newBinary(loop.At, tree.Less, index, length)
	loop.Step = []tree.Stmt{&tree.Eval{At: loop.At, X: &tree.Increment{Typed: index.Typed, Var: index.Var, By: 1}}}
	return &tree.Index{Typed: e.typed(pos, types.Capture(elementOf(source.Type()))), Array: array, Index: index}
}

func (e *env) overIterable(loop *tree.Loop, source tree.Expr, iterable types.Type) (next tree.Expr) {
	iterator := e.hiddenVariable(loop, "i$", e.callLibrary(source.Place(), source, iterable, "iterator"))
	loop.Cond = e.callLibrary(loop.At, iterator, iterator.T, "hasNext")
	return e.callLibrary(loop.At, iterator, iterator.T, "next")
}

func (e *env) labeled(s *syntax.Labeled) tree.Stmt {
	if e.findJump(func(j *jump) bool { return j.label == s.Label }) != nil {
		e.errorf(s.Pos(), "label.already.defined", "label %s already in use", s.Label)
	}
	stmt := &tree.Labeled{At: e.at(s.Pos())}
	stmt.Body = e.with(&jump{source: s.Body, target: stmt, label: s.Label}).nested(s.Body)
	return stmt
}

// jumpTarget finds where a break or continue goes: to the label if it has one, or else to a statement that passes the test.
func (e *env) jumpTarget(pos syntax.Pos, word, label, outside string, test func(*jump) bool) *jump {
	j := e.findJump(func(j *jump) bool { return j.choice != nil || j.label == label && (label != "" || test(j)) })
	switch {
	case j == nil && label != "":
		e.errorf(pos, "undef.label", "undefined label: %s", label)
	case j == nil:
		e.errorf(pos, word+".outside", "%s outside %s", word, outside)
	case j.choice != nil:
		e.errorf(pos, word+".outside.switch.expression", "attempting to %s out of a switch expression", word)
	default:
		return j
	}
	return nil
}

func (e *env) breakStatement(s *syntax.Break) tree.Stmt {
	stmt := &tree.Break{At: e.at(s.Pos())}
	if j := e.jumpTarget(s.Pos(), "break", s.Label, "switch or loop", func(*jump) bool { return true }); j != nil {
		stmt.Target = j.target
	}
	return stmt
}

func (e *env) continueStatement(s *syntax.Continue) tree.Stmt {
	isLoop := func(j *jump) bool {
		_, ok := j.target.(*tree.Loop)
		return ok
	}
	stmt := &tree.Continue{At: e.at(s.Pos())}
	named := e.jumpTarget(s.Pos(), "continue", s.Label, "of loop", isLoop)
	if named == nil {
		return stmt
	}
	if j := e.findJump(func(j *jump) bool { return j.source == named.source && isLoop(j) }); j != nil {
		stmt.Target = j.target.(*tree.Loop)
	} else {
		e.errorf(s.Pos(), "not.loop.label", "not a loop label: %s", s.Label)
	}
	return stmt
}

func (e *env) yield(s *syntax.Yield) tree.Stmt {
	stmt := &tree.Yield{At: e.at(s.Pos())}
	if j := e.findJump(func(j *jump) bool { return j.choice != nil }); j != nil {
		stmt.Target = j.target.(*tree.Switch)
		value := e.operand(s.X)
		j.choice.results = append(j.choice.results, result{value, &stmt.Value})
	} else {
		e.errorf(s.Pos(), "no.switch.expression", "yield outside of switch expression")
	}
	return stmt
}
