package compile

import (
	"heaplab/sim/class"
	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
)

// A region is code with handlers or a cleanup: what try, synchronized and resources have in common.
type region struct {
	body    func()
	end     tree.At
	catches []catch

	cleanup   func() // or nil
	finally   bool   // see context
	bodyOnly  bool   // the cleanup is not for catches, nor for exceptions
	cleanupAt tree.At
	rethrowAt tree.At
}

// A catch is a handler that receives its exception in a variable.
type catch struct {
	at, end  tree.At
	classes  []*types.Class
	variable *types.Var
	body     func()
}

func (g *generator) protect(r region) {
	defer g.endScope(g.beginScope())
	c := &context{cleanup: r.cleanup, finally: r.finally, pieceFrom: g.here()}
	if r.cleanup == nil {
		c.cleanup = func() {}
	}
	run := func(body func(), end tree.At) {
		g.within(c, body)
		g.place = end
		g.cleanUp(c)
		g.place = end
		g.jump(&c.exit)
		c.pieceFrom = g.here()
	}
	run(r.body, r.end)
	tried := c.pieces
	if r.bodyOnly {
		c.cleanup = func() {}
	}
	for _, handler := range r.catches {
		run(func() { g.catch(handler, tried) }, handler.end)
	}
	if r.cleanup != nil && !r.bodyOnly {
		g.cleanUpAndRethrow(r, c.pieces)
	}
	g.bind(&c.exit)
}

func (g *generator) catch(handler catch, pieces []class.Handler) {
	defer g.endScope(g.beginScope())
	var classes []*class.Class
	for _, caught := range handler.classes {
		classes = append(classes, g.erase(caught))
	}
	g.beginHandler(pieces, classes...)
	g.place, g.stop = handler.at, g.alive && !handler.variable.Synthetic
	g.declare(handler.variable)
	g.store(handler.variable)
	handler.body()
}

func (g *generator) cleanUpAndRethrow(r region, pieces []class.Handler) {
	g.slots.next = g.code.MaxLocals // javac shares no slot between this handler and the code before it
	g.beginHandler(pieces, nil)
	g.place = r.cleanupAt
	thrown := g.spill(class.Reference)
	if g.alive {
		r.cleanup()
	}
	g.place = r.rethrowAt
	g.load(thrown)
	g.op(class.Throw)
}

func (g *generator) try(s *tree.Try) {
	r := region{body: func() { g.withResources(s, s.Resources) }, end: s.Body.End}
	for _, clause := range s.Catches {
		r.catches = append(r.catches, catch{clause.At, clause.Body.End, clause.Classes, clause.Var, func() { g.block(clause.Body) }})
	}
	if s.Finally != nil && len(s.Finally.Stmts) > 0 {
		r.cleanup, r.finally = func() { g.block(s.Finally) }, true
		r.cleanupAt, r.rethrowAt = s.Finally.Stmts[0].Place(), s.Finally.End
	}
	if r.cleanup == nil && r.catches == nil {
		r.body()
		return
	}
	g.protect(r)
}

func (g *generator) synchronized(s *tree.Synchronized) {
	defer g.endScope(g.beginScope())
	lock := temporary(s.Lock.Type())
	g.declare(lock)
	g.value(s.Lock)
	g.op(class.Dup)
	g.store(lock)
	g.op(class.MonitorEnter)
	g.protect(region{
		body: func() { g.block(s.Body) },
		cleanup: func() {
			g.load(lock)
			g.op(class.MonitorExit)
		},
		end: s.Body.End, cleanupAt: s.Body.End, rethrowAt: s.Body.End,
	})
}

// withResources writes a try statement's body inside a region for each resource.
func (g *generator) withResources(s *tree.Try, resources []*tree.Resource) {
	if len(resources) == 0 {
		g.block(s.Body)
		return
	}
	defer g.endScope(g.beginScope())
	resource := resources[0]
	g.declaration(resource.Declare)
	r := region{body: func() { g.withResources(s, resources[1:]) }, end: s.Body.End, finally: true}
	if g.Release < 21 {
		g.closeInFinally(r, resource, s.At)
	} else {
		g.closeInCatch(r, resource, s.At)
	}
}

// closeInFinally is the older javac's scheme, in which a hidden variable holds what the body threw.
func (g *generator) closeInFinally(r region, resource *tree.Resource, at tree.At) {
	g.pushNull()
	primary := g.spill(class.Reference)
	r.catches = g.catchThrowable(at, func(thrown *types.Var) {
		g.load(thrown)
		g.store(primary)
		g.load(thrown)
		g.op(class.Throw)
	})
	r.cleanupAt, r.rethrowAt = r.end, r.end
	r.cleanup = func() {
		var normally, closed label
		g.place = r.end
		g.load(primary)
		g.jumpIf(class.Reference, class.Equal, &normally)
		g.closeSuppressing(resource, primary, r.end)
		g.jump(&closed)
		g.bind(&normally)
		g.close(resource, r.end)
		g.bind(&closed)
	}
	g.protect(r)
}

func (g *generator) closeInCatch(r region, resource *tree.Resource, at tree.At) {
	r.cleanup, r.bodyOnly = func() { g.close(resource, r.end) }, true
	r.catches = g.catchThrowable(at, func(thrown *types.Var) {
		g.closeSuppressing(resource, thrown, at)
		g.load(thrown)
		g.op(class.Throw)
	})
	g.protect(r)
}

func (g *generator) closeSuppressing(resource *tree.Resource, primary *types.Var, at tree.At) {
	g.protect(region{
		body: func() { g.close(resource, at) },
		end:  at,
		catches: g.catchThrowable(at, func(thrown *types.Var) {
			g.load(primary)
			g.load(thrown)
			g.invoke(g.libraryMethod(throwableClass, "addSuppressed", "("))
		}),
	})
}

func (g *generator) close(resource *tree.Resource, at tree.At) {
	var absent label
	g.place = at
	g.load(resource.Declare.Var)
	g.jumpIf(class.Reference, class.Equal, &absent)
	call := *resource.Close
	call.At = at
	g.effect(&call)
	g.bind(&absent)
}

func (g *generator) catchThrowable(at tree.At, body func(thrown *types.Var)) []catch {
	throwable := g.Class(throwableClass)
	thrown := temporary(throwable)
	return []catch{{at, at, []*types.Class{throwable}, thrown, func() { body(thrown) }}}
}
