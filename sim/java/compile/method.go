package compile

import (
	"slices"

	"heaplab/sim/class"
	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
)

// A generator writes the code of one method.
type generator struct {
	*compiler
	assembler
	compiled *class.Method
	owner    *compiledClass // whose text the code comes from
	origin   string         // the name of the declared method that it comes from

	written  bool // the body has braces of its own in the source, for stepping to halt at
	slots    slots
	leading  []*types.Var // a constructor's hidden first parameters
	contexts []*context   // the statements around the current one, innermost last
	operands []class.Kind // what the expressions around the current one have pushed
}

func (c *compiler) newGenerator(method *class.Method, owner *compiledClass) *generator {
	g := &generator{compiler: c, compiled: method, owner: owner, origin: method.Name}
	g.alive, g.room = true, maxMethodInstrs
	if !owner.Library {
		g.room = min(g.room, maxProgramInstrs-c.instrs)
	}
	g.slots.of = map[*types.Var]*local{}
	if !method.Flags.Has(class.Static) {
		g.declareParams(&types.Var{Name: "this", Type: owner.declared})
	}
	return g
}

func (g *generator) finish() *class.Code {
	g.endScope(scope{})
	g.instrs += g.here()
	if g.compiled.Flags.Has(class.Hidden) {
		for i := range g.code.Instrs {
			g.code.Instrs[i].Stop = false
		}
	}
	code := g.code // a copy, so that the generator and the room to grow can be freed
	code.Instrs = slices.Clone(code.Instrs)
	return &code
}

func (g *generator) declaredMethod(declared *types.Method) {
	if declared.Generated != types.NotGenerated {
		g.place.Line = g.Line(declared.Owner)
		g.generated(declared)
		return
	}
	body := g.body(declared)
	if declared.Name == class.Constructor {
		g.leading = g.leadingParams(declared.Owner)
		g.declareParams(g.leading...)
		g.declareParams(body.Params...)
		g.declareParams(declared.Owner.Captures...)
	} else {
		g.declareParams(body.Params...)
	}
	g.methodBlock(body.Block)
}

// methodBlock writes a body, whose variables stay in scope for the return at its closing brace.
func (g *generator) methodBlock(body *tree.Block) {
	g.written = body.End != body.At && g.compiled.Name != class.Initializer
	g.statements(body.Stmts)
	g.place, g.stop = body.End, g.written
	if g.compiled.Result == class.Void {
		g.typed(class.Return, class.Void)
		return
	}
	// The language rules out getting here, but the jumps may not show it.
	g.pushNull()
	g.op(class.Throw)
}

func (g *generator) constructorCall(s *tree.ConstructorCall) {
	g.stop = g.written
	g.storeHiddenParams()
	g.loadThis()
	g.holding(class.Reference)
	if g.owner.declared.Flags().Has(types.Enum) {
		g.loadAll(g.leading)
		g.holding(class.Reference, class.Int)
	}
	g.constructorArgs(s.Constructor, s.Enclosing, s.Args)
	g.placeSince(8, s.At)
	g.invoke(g.method(s.Constructor))
	g.operands = nil
}

// storeHiddenParams fills this$0 and val$x. That comes before the call of
// another constructor, since a lambda or an overriding method may read them during it.
func (g *generator) storeHiddenParams() {
	save := func(param *types.Var, field *class.Field) {
		g.loadThis()
		g.load(param)
		g.putField(field)
	}
	if g.owner.enclosing != nil {
		save(g.leading[0], g.owner.enclosing)
	}
	for _, captured := range g.owner.declared.Captures {
		save(captured, g.owner.captures[captured])
	}
}

// constructorArgs pushes a constructor's arguments, between its enclosing instance and its captured variables.
func (g *generator) constructorArgs(constructor *types.Method, enclosing tree.Expr, args []tree.Expr) {
	if enclosing != nil {
		g.expr(enclosing)
	}
	g.exprs(args)
	g.loadAll(constructor.Owner.Captures)
}

func (g *generator) bridge(bridge types.Bridge) {
	g.place.Line = g.Line(g.owner.declared)
	g.loadThis()
	g.forward(bridge.Overridden.Params, bridge.Target.Params, g.method(bridge.Target))
}

// forward passes this method's parameters to another that may want narrower types, and returns its result.
func (g *generator) forward(have, want []types.Type, target *class.Method) {
	for i, t := range have {
		param := temporary(t)
		g.declareParams(param)
		g.load(param)
		if types.Descriptor(t) != types.Descriptor(want[i]) {
			g.classOp(class.CheckCast, g.erase(want[i]))
		}
	}
	g.invoke(target)
	g.typed(class.Return, g.compiled.Result)
}
