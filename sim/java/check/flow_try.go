package check

import (
	"slices"

	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

// A thrown is a checked exception that nothing has caught yet.
type thrown struct {
	typ types.Type
	pos syntax.Pos
}

func (p *Program) isChecked(t types.Type) bool {
	return !types.IsSubtype(t, p.lang("RuntimeException")) && !types.IsSubtype(t, p.lang("Error"))
}

func isHandled(t types.Type, by []types.Type) bool {
	return slices.ContainsFunc(by, func(handler types.Type) bool { return types.IsSubtype(t, handler) })
}

func (e *env) checkDeclared(t thrown, declared []types.Type, inDefaultConstructor bool) {
	switch {
	case isHandled(t.typ, declared):
	case inDefaultConstructor:
		e.errorf(t.pos, "unreported.exception.default.constructor", "unreported exception %s in default constructor", t.typ)
	default:
		e.errorf(t.pos, "unreported.exception", "unreported exception %s; must be caught or declared to be thrown", t.typ)
	}
}

// anonymousThrows analyses the constructor of an anonymous class, once, and returns what its initialisers throw.
func (m *methodInfo) anonymousThrows() []thrown {
	if m.env.silent {
		return escaping(m)
	}
	if m.escapes == nil {
		m.escapes = append([]thrown{}, escaping(m)...)
	}
	return m.escapes
}

func (f *flow) mayThrow(pos syntax.Pos, list []types.Type) {
	for _, t := range list {
		if f.env.isChecked(t) {
			f.thrown = append(f.thrown, thrown{t, pos})
		}
	}
}

// throw knows that rethrowing an unchanged catch parameter throws only what was caught (JLS 11.2.2).
func (f *flow) throw(s *tree.Throw) {
	f.expr(s.X)
	list := []types.Type{s.X.Type()}
	if v, ok := s.X.(*tree.Local); ok && !f.env.locals[v.Var].reassigned {
		if precise, isParameter := f.rethrown[v.Var]; isParameter {
			list = precise
		}
	}
	f.mayThrow(posOf(s), list)
	f.state = state{}
}

func (f *flow) try(s *tree.Try) {
	before, outer := f.state, *f
	f.exits, f.thrown, f.assigned = nil, nil, varSet{}
	// An exception can come at any point, so all that was assigned so far may or may not have been.
	interrupted := func() state { return state{true, before.maybeUnset, before.maybeSet.union(f.assigned)} }

	for _, resource := range s.Resources {
		f.declare(resource.Declare)
		f.mayThrow(posOf(resource.Declare), resource.Close.Throws)
	}
	f.statement(s.Body)
	f.catches(s.Catches, interrupted())
	if s.Finally != nil {
		f.finally(s.Finally, interrupted())
	}
	f.exits, f.thrown, f.assigned = append(outer.exits, f.exits...), append(outer.thrown, f.thrown...), outer.assigned.union(f.assigned)
}

func (f *flow) catches(catches []*tree.Catch, start state) {
	after, inBody := f.state, mapped(f.thrown, func(t thrown) types.Type { return t.typ })
	var caught []types.Type
	uncaught := f.thrown
	f.thrown = nil
	for _, c := range catches {
		f.rethrown[c.Var] = nil
		for _, class := range c.Classes {
			f.checkCatchable(c, class, inBody, caught)
			for _, t := range uncaught {
				if types.IsSubtype(t.typ, class) {
					f.rethrown[c.Var] = append(f.rethrown[c.Var], t.typ)
				} else if types.IsSubtype(class, t.typ) {
					f.rethrown[c.Var] = append(f.rethrown[c.Var], class)
				}
			}
			caught = append(caught, class)
		}
		uncaught = slices.DeleteFunc(uncaught, func(t thrown) bool { return isHandled(t.typ, caught) })
		f.state = start
		f.statement(c.Body)
		after = after.or(f.state)
	}
	f.state, f.thrown = after, append(uncaught, f.thrown...)
}

func (f *flow) checkCatchable(c *tree.Catch, class *types.Class, inBody, caught []types.Type) {
	related := func(t types.Type) bool { return types.IsSubtype(t, class) || types.IsSubtype(class, t) }
	if isHandled(class, caught) {
		f.env.errorf(posOf(c), "except.already.caught", "exception %s has already been caught", class)
	} else if f.env.isChecked(class) && !f.env.lang("Exception").Extends(class) && !slices.ContainsFunc(inBody, related) {
		f.env.errorf(posOf(c), "except.never.thrown.in.try", "exception %s is never thrown in body of corresponding try statement", class)
	}
}

// finally walks the block once, and applies its effect to every way of leaving the try statement.
func (f *flow) finally(block *tree.Block, start state) {
	after, exits, thrown := f.state, f.exits, f.thrown
	f.state, f.exits, f.thrown = start, nil, nil
	if f.statement(block); !f.reachable {
		return
	}
	end := f.state
	through := func(s state) state {
		if !s.reachable {
			return s
		}
		return state{true, s.maybeUnset.intersection(end.maybeUnset), s.maybeSet.union(end.maybeSet)}
	}
	for i := range exits {
		exits[i].state = through(exits[i].state)
	}
	f.state, f.exits, f.thrown = through(after), append(exits, f.exits...), append(thrown, f.thrown...)
}
