package check

import (
	"slices"

	"heaplab/sim/java/syntax"
)

// The form of a lambda's body and the scope of a pattern's variable are needed
// before there is a typed tree to analyse, so they are judged from the syntax.

// children returns the statements directly inside a statement.
func children(s syntax.Stmt) []syntax.Stmt {
	switch s := s.(type) {
	case *syntax.Block:
		return s.Stmts
	case *syntax.If:
		if s.Else == nil {
			return []syntax.Stmt{s.Then}
		}
		return []syntax.Stmt{s.Then, s.Else}
	case *syntax.While:
		return []syntax.Stmt{s.Body}
	case *syntax.Do:
		return []syntax.Stmt{s.Body}
	case *syntax.For:
		return []syntax.Stmt{s.Body}
	case *syntax.ForEach:
		return []syntax.Stmt{s.Body}
	case *syntax.Labeled:
		return []syntax.Stmt{s.Body}
	case *syntax.Sync:
		return []syntax.Stmt{s.Body}
	case *syntax.Switch:
		return slices.Concat(mapped(s.Cases, func(c *syntax.Case) []syntax.Stmt { return c.Body })...)
	case *syntax.Try:
		blocks := append(mapped(s.Catches, func(c *syntax.Catch) syntax.Stmt { return c.Body }), s.Body)
		if s.Finally != nil {
			blocks = append(blocks, s.Finally)
		}
		return blocks
	}
	return nil
}

func containsStmt(s syntax.Stmt, test func(syntax.Stmt) bool) bool {
	syntax.Descend()
	return test(s) || slices.ContainsFunc(children(s), func(child syntax.Stmt) bool { return containsStmt(child, test) })
}

// breaksOut reports whether a break without a label leaves the loop or switch.
func breaksOut(s syntax.Stmt) bool {
	return slices.ContainsFunc(children(s), func(child syntax.Stmt) bool {
		switch child := child.(type) {
		case *syntax.Break:
			return child.Label == ""
		case *syntax.While, *syntax.Do, *syntax.For, *syntax.ForEach, *syntax.Switch:
			return false
		}
		return breaksOut(child)
	})
}

func isAlwaysTrue(cond syntax.Expr) bool {
	literal, ok := unparen(cond).(*syntax.Literal)
	return cond == nil || ok && literal.Kind == syntax.True
}

// mayComplete reports whether control can reach the end of a statement.
func mayComplete(s syntax.Stmt) bool {
	syntax.Descend()
	switch s := s.(type) {
	case *syntax.Return, *syntax.Throw, *syntax.Break, *syntax.Continue, *syntax.Yield:
		return false
	case *syntax.Block, *syntax.Sync:
		return all(children(s), mayComplete)
	case *syntax.If:
		return s.Else == nil || mayComplete(s.Then) || mayComplete(s.Else)
	case *syntax.While:
		return !isAlwaysTrue(s.Cond) || breaksOut(s)
	case *syntax.Do:
		tested := mayComplete(s.Body) || containsStmt(s, func(inner syntax.Stmt) bool { _, ok := inner.(*syntax.Continue); return ok })
		return tested && !isAlwaysTrue(s.Cond) || breaksOut(s)
	case *syntax.For:
		return !isAlwaysTrue(s.Cond) || breaksOut(s)
	case *syntax.Labeled:
		return mayComplete(s.Body) || containsStmt(s, func(inner syntax.Stmt) bool {
			b, ok := inner.(*syntax.Break)
			return ok && b.Label == s.Label
		})
	case *syntax.Switch:
		return switchMayComplete(s)
	case *syntax.Try:
		blocks := children(s)[:len(s.Catches)+1]
		return slices.ContainsFunc(blocks, mayComplete) && (s.Finally == nil || mayComplete(s.Finally))
	}
	return true
}

func switchMayComplete(s *syntax.Switch) bool {
	if breaksOut(s) || !slices.ContainsFunc(s.Cases, func(c *syntax.Case) bool { return c.Default }) {
		return true
	}
	return slices.ContainsFunc(s.Cases, func(c *syntax.Case) bool {
		return (c.Arrow || c == s.Cases[len(s.Cases)-1]) && all(c.Body, mayComplete)
	})
}
