package check

import (
	"slices"

	"heaplab/sim/class"
	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

// A flow walks one finished body in the order of execution, and answers three
// questions at once: can each statement be reached (JLS 14.22), has each
// variable a value when it is read and none yet if it is final (JLS 16), and
// which checked exceptions get out (JLS 11.2).
type flow struct {
	env *env
	state

	index    map[any]int // of each *types.Var that the body declares and each *types.Field that it must set
	assigned varSet      // all that the enclosing try block has assigned so far
	inLoop   bool        // a loop's body is being walked for the second time

	exits    []exit
	thrown   []thrown
	rethrown map[*types.Var][]types.Type // what each catch parameter can really be
}

// A state is what holds at one point. Where paths meet, states are united; no path at all is the zero state.
type state struct {
	reachable  bool
	maybeUnset varSet
	maybeSet   varSet
}

func (s state) or(t state) state {
	return state{s.reachable || t.reachable, s.maybeUnset.union(t.maybeUnset), s.maybeSet.union(t.maybeSet)}
}

// vacuous is the state on a branch that a constant condition rules out. Java still calls it reachable.
func (s state) vacuous() state { return state{reachable: s.reachable} }

// An exit is a jump whose target has not been reached yet. A return has no target.
type exit struct {
	state
	target    tree.Stmt
	continues bool // or, of a yield, its value is false
	pos       syntax.Pos
}

func analyseFlow(m *methodInfo) {
	if m.Name == class.Constructor && m.Owner.SimpleName == "" {
		return // it is analysed where the object is made, which is where its exceptions go
	}
	for _, t := range escaping(m) {
		m.env.checkDeclared(t, m.Throws, m.decl == nil && m.Name == class.Constructor && t.pos == m.pos)
	}
}

func newFlow(e *env) *flow {
	return &flow{env: e, state: state{reachable: true}, index: map[any]int{}, rethrown: map[*types.Var][]types.Type{}}
}

// escaping analyses a body, and returns the exceptions that leave it.
func escaping(m *methodInfo) []thrown {
	f := newFlow(m.env)
	var finals []*types.Field
	if m.Name == class.Initializer || m.Name == class.Constructor {
		finals = m.env.class.blankFinals(m.Name == class.Initializer)
	}
	for _, field := range finals {
		f.track(field)
	}
	f.statement(m.body.Block)
	end := syntax.Pos(m.body.Block.End.Offset)
	if f.reachable && m.Result != types.Void {
		f.env.errorf(end, "missing.ret.stmt", "missing return statement")
	}
	f.leave(exit{pos: end})
	for _, exit := range f.exits {
		for _, field := range finals {
			switch {
			case !exit.maybeUnset.has(f.index[field]):
			case m.decl == nil:
				f.env.uninitialisedByDefault(field)
			default:
				f.env.uninitialised(exit.pos, field.Name)
			}
		}
	}
	return f.thrown
}

// track starts to follow a variable that has no value yet.
func (f *flow) track(variable any) {
	i, known := f.index[variable]
	if !known {
		i = len(f.index)
		f.index[variable] = i
	}
	f.maybeUnset, f.maybeSet = f.maybeUnset.with(i), f.maybeSet.without(i)
}

func (e *env) uninitialised(pos syntax.Pos, name string) {
	e.errorf(pos, "var.might.not.have.been.initialized", "variable %s might not have been initialized", name)
}

func (f *flow) read(pos syntax.Pos, variable any, name string) {
	if i, tracked := f.index[variable]; tracked && f.maybeUnset.has(i) {
		f.env.uninitialised(pos, name)
		f.maybeUnset = f.maybeUnset.without(i)
	}
}

// write notes an assignment, and reports whether it may not be the variable's first.
func (f *flow) write(pos syntax.Pos, variable any, name string, final bool) (again bool) {
	i, tracked := f.index[variable]
	switch again = !tracked || f.maybeSet.has(i); {
	case !again || !final:
	case !tracked:
		f.env.assignsFinal(pos, name, 0)
	case f.inLoop:
		f.env.errorf(pos, "var.might.be.assigned.in.loop", "variable %s might be assigned in loop", name)
	default:
		f.env.errorf(pos, "var.might.already.be.assigned", "variable %s might already have been assigned", name)
	}
	if tracked {
		f.maybeUnset, f.maybeSet, f.assigned = f.maybeUnset.without(i), f.maybeSet.with(i), f.assigned.with(i)
	}
	return again
}

func (f *flow) statements(list []tree.Stmt) {
	for _, s := range list {
		reachable := f.reachable
		if f.statement(s); !reachable {
			return
		}
	}
}

func (f *flow) statement(s tree.Stmt) {
	syntax.Descend()
	if f.env.breathe(); f.reachable {
		f.reachableStatement(s)
	} else if b, ok := s.(*tree.Break); !ok || !b.Implicit {
		f.env.errorf(posOf(s), "unreachable.stmt", "unreachable statement")
	}
}

func (f *flow) reachableStatement(s tree.Stmt) {
	switch s := s.(type) {
	case *tree.Block:
		if f.statements(s.Stmts); !f.reachable && f.env.initialiserBlocks[s] {
			f.env.errorf(posOf(s), "initializer.must.be.able.to.complete.normally", "initializer must be able to complete normally")
			f.reachable = true
		}
	case *tree.Declare:
		f.declare(s)
	case *tree.Eval:
		f.expr(s.X)
	case *tree.ConstructorCall:
		f.constructorCall(s)
	case *tree.If:
		f.ifStatement(s)
	case *tree.Loop:
		f.loop(s)
	case *tree.Labeled:
		f.statement(s.Body)
		f.arrive(s, false)
	case *tree.Switch:
		f.switchCases(s)
		f.arrive(s, false)
	case *tree.Break:
		f.leave(exit{target: s.Target})
	case *tree.Continue:
		f.leave(exit{target: s.Target, continues: true})
	case *tree.Yield:
		f.yield(s)
	case *tree.Return:
		f.expr(s.Value)
		f.leave(exit{pos: posOf(s)})
	case *tree.Throw:
		f.throw(s)
	case *tree.Try:
		f.try(s)
	case *tree.Synchronized:
		f.expr(s.Lock)
		f.statement(s.Body)
	case *tree.Assert:
		before := f.state
		whenTrue, whenFalse := f.condition(s.Cond)
		f.state = whenFalse
		f.expr(s.Error)
		f.state = before.or(whenTrue)
	}
}

func (f *flow) declare(s *tree.Declare) {
	v := f.env.locals[s.Var]
	if v == nil || v.kind == patternVariable {
		f.expr(s.Init)
		return
	}
	f.track(s.Var)
	if s.Init != nil {
		f.expr(s.Init)
		f.maybeUnset = f.maybeUnset.without(f.index[s.Var])
	}
}

func (f *flow) constructorCall(s *tree.ConstructorCall) {
	f.expr(s.Enclosing)
	f.exprs(s.Args)
	f.mayThrow(posOf(s), s.Throws)
	if s.Constructor.Owner == f.env.class.Class {
		for _, field := range f.env.class.blankFinals(false) {
			f.write(posOf(s), field, field.Name, false)
		}
	}
}

func (f *flow) ifStatement(s *tree.If) {
	whenTrue, whenFalse := f.condition(s.Cond)
	f.state = whenTrue
	f.statement(s.Then)
	afterThen := f.state
	if f.state = whenFalse; s.Else != nil {
		f.statement(s.Else)
	}
	f.state = f.or(afterThen)
}

func (f *flow) leave(e exit) {
	e.state, f.state = f.state, state{}
	f.exits = append(f.exits, e)
}

// arrive unites the current state with those of the jumps to a statement.
func (f *flow) arrive(target tree.Stmt, continues bool) {
	f.exits = slices.DeleteFunc(f.exits, func(e exit) bool {
		here := e.target == target && e.continues == continues
		if here {
			f.state = f.or(e.state)
		}
		return here
	})
}

// loop walks a loop once, and again if its first round may have assigned something.
func (f *flow) loop(s *tree.Loop) {
	f.statements(s.Init)
	entry := f.state
	after := f.round(s)
	if next := entry.maybeSet.union(f.maybeSet); f.reachable && !next.equals(entry.maybeSet) {
		wasInLoop := f.inLoop
		f.state, f.inLoop = state{true, entry.maybeUnset, next}, true
		after = f.round(s)
		f.inLoop = wasInLoop
	}
	f.state = after
	f.arrive(s, false)
}

// round leaves the state in which the next round starts, and returns the one in which the condition ends the loop.
func (f *flow) round(s *tree.Loop) (after state) {
	if !s.BodyFirst {
		after = f.loopCondition(s.Cond)
	}
	f.statement(s.Body)
	f.arrive(s, true)
	if f.reachable {
		f.statements(s.Step)
	}
	if s.BodyFirst {
		after = f.loopCondition(s.Cond)
	}
	return after
}

func (f *flow) loopCondition(cond tree.Expr) (whenFalse state) {
	if cond == nil {
		return state{}
	}
	f.state, whenFalse = f.condition(cond)
	if c := constantOf(cond); c != nil && c.Value.Int != 0 {
		return state{}
	} else if c != nil {
		f.state = state{}
	}
	return whenFalse
}

// switchCases leaves the state at the end of the last case, united with that of no case matching.
func (f *flow) switchCases(s *tree.Switch) {
	f.expr(s.Selector)
	entry, hasDefault := f.state, false
	f.state = state{}
	for _, c := range s.Cases {
		fallen := f.state
		if f.state = entry; c.Test != nil {
			f.state, _ = f.condition(c.Test)
		}
		f.state = f.or(fallen)
		f.statements(c.Body)
		for _, stmt := range c.Body {
			if d, ok := stmt.(*tree.Declare); ok && f.env.locals[d.Var] != nil && f.env.locals[d.Var].kind != patternVariable {
				entry.maybeUnset = entry.maybeUnset.with(f.index[d.Var])
			}
		}
		hasDefault = hasDefault || c.Default
	}
	if !hasDefault {
		f.state = f.or(entry)
	}
}
