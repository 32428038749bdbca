package check

import (
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

// A captureSite is a use of a variable from a lambda or class inside the variable's scope.
type captureSite struct {
	env      *env
	pos      syntax.Pos
	variable *local
	from     string // such as "a lambda expression"
}

// A creation is a call of a local class's constructor, which must be handed all that the class captures.
type creation struct {
	env   *env
	class *types.Class
}

// useLocal notes that a variable is used here, perhaps from inside a lambda or class.
func (e *env) useLocal(pos syntax.Pos, v *local) {
	for s := e; s.entry != any(v); s = s.parent {
		from := "an inner class"
		switch s.entry.(type) {
		case *lambda:
			from = "a lambda expression"
		case guardBoundary:
			from = "a guard"
		case *classInfo:
		default:
			continue
		}
		site := captureSite{e, pos, v, from}
		e.captureSites, e.class.captureSites = append(e.captureSites, site), append(e.class.captureSites, site)
		e.capture(v)
		return
	}
}

// capture makes a variable available here, and reports whether some class had to capture it for that.
// A lambda inside a class that captures the variable reads the class's copy.
func (e *env) capture(v *local) (grew bool) {
	var lambdas []*lambda
	for s := e; s != nil && s.entry != any(v); s = s.parent {
		switch boundary := s.entry.(type) {
		case *lambda:
			lambdas = append(lambdas, boundary)
		case *classInfo:
			grew = addOnce(&boundary.Captures, v.Var) || grew
			for _, l := range lambdas {
				l.node.UsesThis = true
			}
			lambdas = nil
		}
	}
	for _, l := range lambdas {
		addOnce(&l.node.Captures, v.Var)
	}
	return grew
}

// noteCreation records that a constructor of the class is called here.
func (e *env) noteCreation(c *types.Class) {
	for outer := c; outer != nil; outer = outer.Outer {
		if outer.Local {
			e.creations = append(e.creations, creation{e, c})
			return
		}
	}
}

// settleCaptures passes what each local class captures on to the code that creates it.
// Classes can create each other, so it repeats until nothing changes.
func (p *Program) settleCaptures() {
	for grew := true; grew; {
		grew = false
		for _, c := range p.creations {
			for _, v := range c.class.Captures {
				grew = c.env.capture(p.locals[v]) || grew
			}
		}
	}
	p.creations = nil
}

// checkCapturedAreFinal runs after flow analysis has found which variables are effectively final.
func (p *Program) checkCapturedAreFinal() {
	for _, site := range p.captureSites {
		switch v := site.variable; {
		case site.env.level() == 7 && !v.Final:
			site.env.errorf(site.pos, "local.var.accessed.from.icls.needs.final",
				"local variable %s is accessed from within inner class; needs to be declared final", v.Name)
		case v.reassigned && !v.Final:
			site.env.errorf(site.pos, "cant.ref.non.effectively.final.var",
				"local variables referenced from %s must be final or effectively final", site.from)
		}
	}
}
