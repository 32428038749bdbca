package compile

import (
	"heaplab/sim/class"
	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
)

// A context is an enclosing statement that a jump can go to, or has to clean up after.
type context struct {
	target     tree.Stmt // what a break, continue or yield names
	exit, next label

	// A copy of cleanup is written on every way out of a protected region.
	// The region's handlers do not cover those copies, so it falls into pieces.
	cleanup   func()
	finally   bool // cleanup is arbitrary code, which needs the operand stack to itself
	pieces    []class.Handler
	pieceFrom int
}

func (g *generator) within(c *context, write func()) {
	g.contexts = append(g.contexts, c)
	write()
	g.contexts = g.contexts[:len(g.contexts)-1]
}

// breakable writes a statement that a break can leave.
func (g *generator) breakable(s tree.Stmt, write func(*context)) {
	c := &context{target: s}
	g.within(c, func() { write(c) })
	g.bind(&c.exit)
}

// crossed returns the contexts that a jump leaves, outermost first, and the one it goes to. A nil target is the caller.
func (g *generator) crossed(target tree.Stmt) (left []*context, reached *context) {
	for i, c := range g.contexts {
		if target != nil && c.target == target {
			return g.contexts[i+1:], c
		}
	}
	return g.contexts, nil
}

// leave writes the cleanups on the way to a target, and then the jump.
func (g *generator) leave(target tree.Stmt, jump func(*context)) {
	all := g.contexts
	left, reached := g.crossed(target)
	for i := len(left) - 1; i >= 0; i-- {
		if c := left[i]; c.cleanup != nil {
			outside := len(all) - len(left) + i
			g.contexts = all[:outside:outside]
			g.cleanUp(c)
		}
	}
	g.contexts = all
	jump(reached)
	for _, c := range left {
		c.pieceFrom = g.here()
	}
}

// cleanUp ends the current piece of a region and writes a copy of its cleanup.
func (g *generator) cleanUp(c *context) {
	g.endPiece(c)
	if g.alive {
		c.cleanup()
	}
}

func (g *generator) endPiece(c *context) {
	if c.pieceFrom < g.here() {
		c.pieces = append(c.pieces, class.Handler{Start: c.pieceFrom, End: g.here()})
	}
	c.pieceFrom = g.here()
}

// saveFromFinally moves the top value to a slot if a finally block runs before the jump that delivers it.
func (g *generator) saveFromFinally(target tree.Stmt, kind class.Kind) *types.Var {
	left, _ := g.crossed(target)
	for _, c := range left {
		if c.finally && kind != class.Void {
			return g.spill(kind)
		}
	}
	return nil
}

// beginHandler starts the code that runs when the pieces throw one of the classes; nil is any class.
func (g *generator) beginHandler(pieces []class.Handler, classes ...*class.Class) {
	g.alive = len(pieces) > 0
	for _, piece := range pieces {
		for _, caught := range classes {
			piece.Target, piece.Catch = g.here(), caught
			g.code.Handlers = append(g.code.Handlers, piece)
		}
	}
}
