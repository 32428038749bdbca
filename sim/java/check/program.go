// Package check decides what a Java program means, or why it has no meaning.
// It resolves names, types and overloads, infers type arguments, folds
// constants and analyses flow as javac does, and gives the code generator a
// typed tree (package tree) for each method.
//
// Everything is done on demand. A library class is parsed when more than its
// name is needed, its methods are entered name by name, and a body is checked
// when it is asked for. Only the learner's file is checked whole, one top-level
// class at a time: first its declarations and bodies, then, if nothing was
// wrong, the flow of control through the finished trees.
//
// No expression is checked twice. One whose type depends on where it stands (a
// lambda, a generic call, a conditional) is checked as far as it can be alone
// and kept as an operand, which overload resolution and inference may try
// against any number of types before one of them finishes it.
//
// Begin with env.go, which says what is in scope, and then stmt.go and expr.go. A call goes from
// call.go through overload.go and invocation.go to infer.go. The files flow*.go are the last pass.
package check

import (
	"cmp"
	"strings"

	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
	"heaplab/sim/order"
)

// A Library supplies the class library's source, and knows what a real JDK has beyond it.
// Its functions are those of package jdk.
type Library struct {
	Source          func(release int, name string) (source string, ok bool)
	IsPackage       func(release int, name string) bool
	MissingClass    func(release int, name string) bool
	MissingMember   func(release int, class, name string) bool
	MissingOverload func(release int, class, name string, parameters int) bool
}

// A Program is a checked file and as much of the library as has been needed. It is for one goroutine at a time.
type Program struct {
	// Classes are the file's top-level and member classes, in source order.
	Classes []*types.Class

	source   *syntax.Source
	packages []string // the file's own
	release  int
	library  Library
	object   *types.Class

	topLevel map[string]*classInfo // by qualified name; nil for a name that was sought in vain
	named    map[string]*classInfo // every class so far, by binary name
	fields   map[*types.Field]*fieldInfo
	methods  map[*types.Method]*methodInfo
	locals   map[*types.Var]*local
	crowds   map[**types.Method]*crowd // by where their lists start
	numbered map[[2]string]int         // the last local class of a name in a class

	errors   syntax.Errors
	reported map[place]bool
	silent   bool // errors are dropped, as they will be found again
	gaveUp   bool // on an inference that took too long, and has not said so yet
	nesting  int  // of declarations that are being resolved for the sake of another

	bindings          map[tree.Expr]bindings // of the conditions that have patterns in them
	hoisted           []*types.Var           // pattern variables that the current statement must declare
	creations         []creation
	captureSites      []captureSite
	initialiserBlocks map[*tree.Block]bool
	postponed         []func()      // checks that need every supertype to be known
	unanalysed        []*methodInfo // bodies whose flow has yet to be analysed
}

// File checks a source file for a JDK release. As in javac, the errors in declarations come before those in code.
func File(file *syntax.File, release int, library Library) (*Program, syntax.Errors) {
	p := &Program{
		release:           release,
		library:           library,
		topLevel:          map[string]*classInfo{},
		named:             map[string]*classInfo{},
		fields:            map[*types.Field]*fieldInfo{},
		methods:           map[*types.Method]*methodInfo{},
		locals:            map[*types.Var]*local{},
		crowds:            map[**types.Method]*crowd{},
		numbered:          map[[2]string]int{},
		reported:          map[place]bool{},
		bindings:          map[tree.Expr]bindings{},
		initialiserBlocks: map[*tree.Block]bool{},
		source:            file.Source,
	}
	p.object = p.lang("Object")
	var units []*env
	var classes []*classInfo
	for ; file != nil; file = file.Next {
		e := p.fileEnv(file, false)
		units, classes = append(units, e), append(classes, e.declareTopLevel()...)
		addOnce(&p.packages, file.Package)
	}
	for _, e := range units {
		e.checkImports()
	}
	for _, c := range classes {
		p.list(c)
	}
	for _, c := range p.Classes {
		c.Super()
	}
	for _, c := range p.Classes {
		infoOf(c).checkDeclarations()
	}
	early := len(p.errors)
	for _, c := range classes {
		p.checkWhole(c)
	}
	clear(p.locals)
	clear(p.bindings)
	byLine := func(a, b *syntax.Error) int { return cmp.Compare(a.Line, b.Line) }
	order.Sort(p.errors[:early], byLine)
	order.Sort(p.errors[early:], byLine)
	return p, p.errors
}

// breathe lets the caller hold the work up.
func (p *Program) breathe() {
	if p.source.Breathe != nil {
		p.source.Breathe()
	}
}

func (p *Program) list(c *classInfo) {
	p.breathe()
	p.Classes = append(p.Classes, c.Class)
	for _, member := range c.memberClasses() {
		p.list(member)
	}
}

// checkWhole checks a top-level class and all that is in it.
func (p *Program) checkWhole(c *classInfo) {
	c.check()
	p.settleCaptures()
	for len(p.postponed) > 0 {
		next := p.postponed[0]
		p.postponed = p.postponed[1:]
		next()
	}
	if len(p.errors) == 0 {
		for _, m := range p.unanalysed {
			analyseFlow(m)
		}
		p.checkCapturedAreFinal()
	}
	p.unanalysed, p.captureSites = nil, nil
}

// Class returns the class with a binary name such as "java.util.Map$Entry", or nil.
func (p *Program) Class(name string) *types.Class {
	if c := p.named[name]; c != nil {
		return c.Class
	}
	path := strings.Split(name, "$")
	c := p.findTopLevel(path[0])
	for _, member := range path[1:] {
		if c != nil {
			c = c.memberClass(member)
		}
	}
	if c == nil {
		return nil
	}
	return c.Class
}

// Body returns the code of a method that is not abstract, native or generated.
// An error can only be a mistake in the library. The file's own trees are most of a
// program's memory, so each of those is given once, and then forgotten.
func (p *Program) Body(m *types.Method) (*tree.Body, error) {
	p.breathe()
	info := p.methods[m]
	body := info.checkedBody()
	if !m.Owner.Library && info.decl != nil {
		info.body = nil
		info.decl.DropBody()
	}
	p.settleCaptures()
	if len(p.errors) > 0 {
		return nil, p.errors
	}
	return body, nil
}

// Line returns the line on which a class is declared.
func (p *Program) Line(c *types.Class) int {
	info := infoOf(c)
	return info.outerEnv().at(info.syntax().Pos()).Line
}

// findTopLevel returns a top-level class of the file or the library, without parsing it, or nil.
func (p *Program) findTopLevel(name string) *classInfo {
	c, sought := p.topLevel[name]
	if sought {
		return c
	}
	if source, ok := p.library.Source(p.release, name); ok {
		dot := strings.LastIndexByte(name, '.')
		c = p.newClass(&types.Class{Name: name, SimpleName: name[dot+1:], Package: name[:dot], Library: true})
		c.source = source
	}
	p.topLevel[name] = c
	return c
}

// lang returns a class of java.lang that the language itself relies on.
func (p *Program) lang(name string) *types.Class { return p.findTopLevel("java.lang." + name).Class }
