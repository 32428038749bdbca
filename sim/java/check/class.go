package check

import (
	"slices"
	"strconv"

	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

// A classInfo is the types.Definition of a class. Each part is worked out when it is first asked for.
type classInfo struct {
	*types.Class
	program *Program

	source   string // of a library class that has not been parsed
	decl     *syntax.ClassDecl
	flags    types.Flags
	declared bool // checkDeclarations has run

	outer, header, body *env // around the declaration; with its type parameters; with its members too
	typeParams          []*types.Variable

	supertypes progress
	super      types.Type
	interfaces []types.Type
	depth      int  // of inheritance
	growth     int  // how many times an ancestor's arguments can repeat one of the class's own
	broken     bool // a supertype had an error, so missing members are no news
	subclasses []*types.Class

	classes      []*classInfo
	classByName  map[string]*classInfo
	fields       []*types.Field
	fieldByName  map[string]*types.Field
	methodDecls  map[string][]*syntax.MethodDecl
	methods      []*types.Method
	byName       map[string][]*types.Method
	visible      map[string][]*types.Method
	initialisers map[syntax.Member]tree.Stmt
	captureSites []captureSite // in the class's own code

	// Each constructor needs these.
	instanceCode []tree.Stmt
	blanks       []*types.Field
}

type progress uint8

const (
	notStarted progress = iota
	underWay
	done
)

// definition keeps classInfo's methods apart from those that it has by embedding the class.
type definition struct{ *classInfo }

func infoOf(c *types.Class) *classInfo { return c.Definition.(definition).classInfo }

func (p *Program) newClass(c *types.Class) *classInfo {
	info := &classInfo{Class: c, program: p}
	c.Definition = definition{info}
	p.named[c.Name] = info
	return info
}

// syntax returns the declaration, parsing a library class's file if need be.
func (c *classInfo) syntax() *syntax.ClassDecl {
	if c.decl == nil {
		c.program.breathe()
		file := syntax.ParseLibrary(c.SimpleName+".java", c.source)
		c.define(c.program.fileEnv(file, true), file.Classes[0])
	}
	return c.decl
}

func (c *classInfo) define(outer *env, decl *syntax.ClassDecl) {
	c.outer, c.decl, c.flags = outer, decl, flagsOf(decl.Flags)|kindFlags[decl.Kind]
	if decl.Kind == syntax.Enum && !slices.ContainsFunc(decl.Constants, hasBody) {
		c.flags |= types.Final
	}
	if c.Outer != nil && decl.Kind != syntax.Class {
		c.flags |= types.Static
	}
	if c.Outer != nil && !c.Local && c.Outer.IsInterface() {
		c.flags |= types.Public | types.Static
	}
}

func hasBody(constant *syntax.EnumConstant) bool { return constant.Body != nil }

var kindFlags = [...]types.Flags{
	syntax.Interface:      types.Interface | types.Abstract,
	syntax.AnnotationType: types.Interface | types.Abstract | types.Annotation,
	syntax.Enum:           types.Enum,
	syntax.Record:         types.Record | types.Final,
}

func (e *env) declareTopLevel() []*classInfo {
	var classes []*classInfo
	for _, decl := range e.file.Classes {
		name := qualify(e.file.Package, decl.Name)
		if other := e.findTopLevel(name); other != nil {
			if other.Library {
				e.unsupported(decl.Pos(), "replacing the JDK's own "+name)
			} else {
				e.errorf(decl.Pos(), "duplicate.class", "duplicate class: %s", name)
			}
			continue
		}
		c := e.newClass(&types.Class{Name: name, SimpleName: decl.Name, Package: e.file.Package})
		c.define(e, decl)
		e.topLevel[name] = c
		classes = append(classes, c)
	}
	return classes
}

// declareNested declares a member, local or anonymous class of the current class.
func (e *env) declareNested(decl *syntax.ClassDecl, isLocal bool) *classInfo {
	outer := e.class.Class
	name := outer.Name + "$" + decl.Name
	if isLocal {
		name = e.localName(decl.Name)
	}
	c := e.newClass(&types.Class{
		Name: name, SimpleName: decl.Name, Package: outer.Package, Library: outer.Library, Outer: outer, Local: isLocal,
	})
	c.define(e, decl)
	switch {
	case c.flags.Has(types.Static), isLocal && e.member.static:
	case isLocal && e.member.prologue:
		c.Enclosing = outer.Enclosing
	default:
		c.Enclosing = outer
	}
	c.DropsEnclosing = c.Enclosing != nil && e.release >= 21 && !c.Library
	return c
}

// localName numbers a local class as javac does: Outer$1, Outer$1Name.
func (e *env) localName(simple string) string {
	for key := [2]string{e.class.Name, simple}; ; {
		e.numbered[key]++
		if name := e.class.Name + "$" + strconv.Itoa(e.numbered[key]) + simple; e.named[name] == nil {
			return name
		}
	}
}

func (c *classInfo) outerEnv() *env {
	c.syntax()
	return c.outer
}

func (c *classInfo) headerEnv() *env {
	if c.header == nil {
		e := c.outerEnv()
		if c.flags.Has(types.Static) {
			e = e.with(staticBoundary{})
		}
		c.header, c.typeParams = e.declareTypeParams(c.decl.TypeParams)
		c.header.resolveBounds(c.decl.TypeParams, c.typeParams)
	}
	return c.header
}

func (c *classInfo) bodyEnv() *env {
	if header := c.headerEnv(); c.body == nil {
		c.body = header.with(c)
		c.body.class, c.body.member = c, &member{static: true}
	}
	return c.body
}

func (c *classInfo) memberClasses() []*classInfo {
	if c.classes != nil {
		return c.classes
	}
	e := c.bodyEnv()
	if c.classes != nil { // a bound of a type parameter named one of them
		return c.classes
	}
	c.classes, c.classByName = []*classInfo{}, map[string]*classInfo{}
	for _, m := range c.decl.Members {
		decl, ok := m.(*syntax.ClassDecl)
		switch {
		case !ok:
		case c.memberClass(decl.Name) != nil:
			e.alreadyDefined(decl.Pos(), "class", c.SimpleName+"."+decl.Name)
		default:
			c.classByName[decl.Name] = e.declareNested(decl, false)
			c.classes = append(c.classes, c.classByName[decl.Name])
		}
	}
	return c.classes
}

func (e *env) alreadyDefined(pos syntax.Pos, kind, name string) {
	e.errorf(pos, "already.defined", "%s %s is already defined in %s %s", kind, name, kindName(e.class.Class), e.class.Class)
}

// memberClass returns a class that is declared directly in this one, or nil.
func (c *classInfo) memberClass(name string) *classInfo {
	c.memberClasses()
	return c.classByName[name]
}

func (c definition) Flags() types.Flags {
	c.syntax()
	return c.flags
}

func (c definition) TypeParams() []*types.Variable {
	c.headerEnv()
	return c.typeParams
}

// encloses reports whether the other class is written inside this one.
func (c *classInfo) encloses(other *types.Class) bool {
	for ; other != nil; other = other.Outer {
		if other.Outer == c.Class {
			return true
		}
	}
	return false
}
