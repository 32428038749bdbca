package check

import (
	"slices"
	"strconv"
	"unicode/utf16"

	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

// A switchChecker holds what the cases of one switch have in common.
type switchChecker struct {
	node     *tree.Switch
	selector types.Type
	enum     *types.Class // the selector's class, if it is one

	seen      map[string]bool // labels, by a text that is the same for equal ones
	constants []*types.Field
	patterns  [][]*pattern // those without a guard, a row for each
	modern    bool         // it has patterns or null, and so must be exhaustive
	total     bool         // some pattern matches everything
}

func (e *env) switchStatement(s *syntax.Switch) tree.Stmt {
	return e.checkSwitch(&syntax.SwitchExpr{At: s.At, Selector: s.Selector, Cases: s.Cases, End: s.End}, &jump{source: s})
}

func (e *env) switchExpr(x *syntax.SwitchExpr) operand {
	c := &choice{env: e, pos: x.Pos(), heading: "bad type in switch expression"}
	node := e.checkSwitch(x, &jump{choice: c})
	if len(c.results) == 0 {
		return e.ready(x.Pos(), e.fail(x.Pos(), "switch.expression.empty", "switch expression does not have any result expressions"))
	}
	c.build = func(t types.Type) tree.Expr { return &tree.SwitchExpr{Typed: e.typed(x.Pos(), t), Switch: node} }
	return c
}

func (e *env) checkSwitch(x *syntax.SwitchExpr, j *jump) *tree.Switch {
	s := &switchChecker{node: &tree.Switch{At: e.at(x.Pos()), End: e.at(x.End)}, seen: map[string]bool{}}
	s.selectOn(e, x)
	j.target = s.node
	inner := e.with(j)
	for i, c := range x.Cases {
		if i > 0 && !c.Arrow && slices.ContainsFunc(c.Labels, syntax.IsPattern) && all(x.Cases[i-1].Body, mayComplete) {
			e.errorf(c.Labels[0].Pos(), "flows.through.to.pattern", "flows through to pattern")
		}
		inner = s.addCase(inner, c, j.choice != nil)
	}
	if !s.seen["default"] && (s.modern || j.choice != nil) {
		s.requireExhaustive(e, x.Pos(), j.choice != nil)
	}
	return s.node
}

// selectOn checks the selector, and chooses between a table of keys and a chain of tests.
func (s *switchChecker) selectOn(e *env, x *syntax.SwitchExpr) {
	value := e.trusted(e.value(x.Selector))
	s.selector = value.Type()
	if c := types.ClassOf(types.Erase(s.selector)); c != nil && c.Flags().Has(types.Enum) {
		s.enum = c
	}
	hasLabel := func(test func(syntax.Expr) bool) bool {
		return slices.ContainsFunc(x.Cases, func(c *syntax.Case) bool { return slices.ContainsFunc(c.Labels, test) })
	}
	small := types.IsIntegral(unboxed(s.selector)) && unboxed(s.selector) != types.Long
	classic := small || s.enum != nil || isString(s.selector)
	s.modern = e.level() >= 21 && !types.IsPrimitive(s.selector) && (!classic || hasLabel(syntax.IsPattern) || hasLabel(isNull))
	switch {
	case s.modern || isString(s.selector):
		s.node.Selector, s.node.Temp = value, temporary("selector$", s.selector)
		if !hasLabel(isNull) {
			s.node.Selector = &tree.NullCheck{Typed: e.typed(x.Pos(), s.selector), X: value}
		}
	case s.enum != nil:
		s.node.Selector = e.callLibrary(value.Place(), value, s.enum, "ordinal")
	case small:
		s.node.Selector = e.coerce(value, types.Int)
	case e.level() >= 21:
		s.selector = e.fail(x.Selector.Pos(), "selector.type.not.allowed", "selector type %s is not allowed", s.selector).Type()
	default:
		e.incompatible(x.Selector.Pos(), "", s.selector, types.Int)
		s.selector = types.Invalid
	}
}

func isNull(x syntax.Expr) bool {
	literal, ok := x.(*syntax.Literal)
	return ok && literal.Kind == syntax.Null
}

// addCase checks one case, and returns the env for the next, which sees the variables that this one declared.
func (s *switchChecker) addCase(e *env, c *syntax.Case, hasValue bool) *env {
	checked := &tree.Case{At: e.at(c.Pos()), Default: c.Default}
	s.node.Cases = append(s.node.Cases, checked)
	if c.Default && s.total {
		e.errorf(c.Pos(), "unconditional.pattern.and.default", "switch has both an unconditional pattern and a default label")
	} else if c.Default && s.repeats("default") {
		e.errorf(c.Pos(), "duplicate.default.label", "duplicate default label")
	}
	inner := e
	s.checkLabels(e, c, hasValue)
	for _, label := range c.Labels {
		if syntax.IsPattern(label) {
			inner = s.addPattern(e, checked, label, c.Guard)
		} else {
			s.addConstant(e, checked, label)
		}
	}
	body, after := inner.statements(c.Body)
	if checked.Body = body; c.Arrow && !hasValue {
		checked.Body = append(checked.Body, &tree.Break{At: checked.At, Target: s.node, Implicit: true})
	}
	if inner != e {
		return e
	}
	return after
}

// checkLabels reports labels that may not share a case, and a rule that may end without a value.
func (s *switchChecker) checkLabels(e *env, c *syntax.Case, hasValue bool) {
	switch several := len(c.Labels) > 1; {
	case several && slices.ContainsFunc(c.Labels, syntax.IsPattern):
		e.errorf(c.Labels[1].Pos(), "flows.through.from.pattern", "illegal fall-through from a pattern")
	case several && slices.ContainsFunc(c.Labels, isNull), c.Default && !all(c.Labels, isNull):
		e.errorf(c.Labels[len(c.Labels)-1].Pos(), "invalid.case.label.combination", "invalid case label combination")
	}
	if !c.Arrow || !hasValue {
		return
	}
	if block, ok := c.Body[0].(*syntax.Block); ok && mayComplete(block) {
		e.errorf(block.End, "rule.completes.normally", "switch rule completes without providing a value")
	}
}

// guard checks the condition after "when". It returns nil for one that always holds.
func (e *env) guard(x syntax.Expr) tree.Expr {
	if x == nil {
		return nil
	}
	cond := e.with(guardBoundary{}).condition(x)
	if c := constantOf(cond); c != nil && c.Value.Int != 0 {
		return nil
	} else if c != nil {
		e.errorf(x.Pos(), "guard.has.constant.expression.false", "this case label has a guard that is a constant expression with value 'false'")
	}
	return cond
}

func (s *switchChecker) repeats(label string) bool {
	seen := s.seen[label]
	s.seen[label] = true
	return seen
}

func (s *switchChecker) addPattern(e *env, c *tree.Case, label, guard syntax.Expr) *env {
	value := e.invalid(label.Pos())
	if s.node.Temp != nil {
		value = e.load(label.Pos(), s.node.Temp)
	} else {
		e.unexpectedType(label.Pos(), "class or array", s.selector)
	}
	test, p := e.match(value, label, false)
	if s.seen["default"] || slices.ContainsFunc(s.patterns, func(row []*pattern) bool { return row[0].dominates(p) }) && !isInvalid(p.typ) {
		e.dominated(label)
	}
	c.Test, e = test, e.knowing(test, true)
	cond := e.guard(guard)
	if cond == nil {
		s.patterns, s.total = append(s.patterns, []*pattern{p}), s.total || p.covers(s.selector) && !isInvalid(p.typ)
		return e
	}
	c.Test = newBinary(c.At, tree.AndAlso, test, cond)
	return e.knowing(cond, true)
}

func (e *env) dominated(label syntax.Expr) {
	e.errorf(label.Pos(), "pattern.dominated", "this case label is dominated by a preceding case label")
}

func (s *switchChecker) addConstant(e *env, c *tree.Case, label syntax.Expr) {
	value, key, text := s.constant(e, label)
	switch {
	case value == nil:
		return
	case isNull(label) && s.seen["default"] && !c.Default,
		!isNull(label) && slices.ContainsFunc(s.patterns, func(row []*pattern) bool { return row[0].covers(e.boxed(value.Type())) }):
		e.dominated(label)
		return
	case s.repeats(text):
		e.errorf(label.Pos(), "duplicate.case.label", "duplicate case label")
		return
	case s.node.Temp == nil:
		c.Keys = append(c.Keys, key)
		return
	}
	selector := e.load(label.Pos(), s.node.Temp)
	test := newBinary(c.At, tree.Equal, selector, value)
	if constantOf(value) != nil {
		object := e.coerce(value, e.boxed(unboxed(s.selector)))
		test = e.callLibrary(s.node.At, object, e.object, "equals", &tree.Cast{Typed: e.typed(label.Pos(), e.object), X: selector})
	}
	if c.Test != nil {
		test = newBinary(c.At, tree.OrElse, c.Test, test)
	}
	c.Test = test
}

// constant checks a label that is no pattern. It returns a nil value after an error.
func (s *switchChecker) constant(e *env, label syntax.Expr) (value tree.Expr, key int32, text string) {
	name, simple := label.(*syntax.Ident)
	switch {
	case s.selector == types.Invalid:
		return nil, 0, ""
	case s.enum != nil && simple:
		if f := infoOf(s.enum).field(name.Name); f != nil && f.Flags.Has(types.Enum) {
			value = e.fieldOf(label.Pos(), nil, f)
		}
	case s.enum == nil || e.level() >= 21:
		value = e.valueAs(label, s.labelType(label))
	}
	field, _ := value.(*tree.Field)
	switch c := constantOf(value); {
	case value != nil && value.Type() == types.Invalid:
	case field != nil && field.Field.Flags.Has(types.Enum):
		s.constants = append(s.constants, field.Field)
		return value, int32(field.Field.Ordinal), field.Field.Owner.Name + "." + field.Field.Name
	case s.modern && isNull(label):
		return value, 0, "null"
	case s.enum != nil:
		e.errorf(label.Pos(), "enum.label.must.be.unqualified.enum", "an enum switch case label must be the unqualified name of an enumeration constant")
	case c != nil && isString(s.selector):
		return value, 0, `"` + string(utf16.Decode(c.Value.Text))
	case c != nil && types.IsIntegral(unboxed(s.selector)):
		return value, int32(c.Value.Int), strconv.FormatInt(c.Value.Int, 10)
	case isString(s.selector):
		e.errorf(label.Pos(), "string.const.req", "constant string expression required")
	case types.IsIntegral(unboxed(s.selector)):
		e.errorf(label.Pos(), "const.expr.req", "constant expression required")
	default:
		e.errorf(label.Pos(), "constant.label.not.assignable.to.selector",
			"constant label of type %s is not assignment compatible with switch selector type %s", value.Type(), s.selector)
	}
	return nil, 0, ""
}

func (s *switchChecker) labelType(label syntax.Expr) types.Type {
	if isNull(label) {
		return s.selector
	}
	return unboxed(s.selector)
}

// requireExhaustive checks that some case always matches, and closes the way round them all for flow analysis.
func (s *switchChecker) requireExhaustive(e *env, pos syntax.Pos, hasValue bool) {
	kind, fuel := "statement", maxCoverageSteps
	if hasValue {
		kind = "expression"
	}
	e.postponed = append(e.postponed, func() {
		switch {
		case len(e.errors) > 0 || e.exhausts(s.patterns, []types.Type{s.selector}, s.constants, &fuel):
		case fuel < 0:
			e.unsupported(pos, "so intricate a switch without a default")
		default:
			e.errorf(pos, "not.exhaustive", "the switch %s does not cover all possible input values", kind)
		}
	})
	unmatched := e.null(pos)
	if e.release >= 21 && !e.file.library { // a null component of a record matches no pattern
		unmatched = e.construct(pos, e.lang("MatchException"), e.ready(pos, e.null(pos)), e.ready(pos, e.null(pos)))
	}
	never := &tree.Case{At: s.node.At, Default: true, Body: []tree.Stmt{&tree.Throw{At: s.node.At, X: unmatched}}}
	s.node.Cases = slices.Insert(s.node.Cases, 0, never)
}
