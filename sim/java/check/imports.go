package check

import (
	"slices"
	"strings"

	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

// A unit is a source file, and what its imports have been found to mean.
type unit struct {
	*syntax.File
	top     *env
	library bool
	known   map[string]types.Type // simple class names; nil for one that means nothing
	owners  map[*syntax.Import]meaning
}

func (p *Program) fileEnv(file *syntax.File, library bool) *env {
	u := &unit{File: file, library: library, known: map[string]types.Type{}, owners: map[*syntax.Import]meaning{}}
	u.top = &env{Program: p, file: u}
	return u.top
}

func qualify(pkg, name string) string {
	if pkg == "" {
		return name
	}
	return pkg + "." + name
}

// lastName returns the identifier that a simple or qualified name ends in.
func lastName(name syntax.Expr) string {
	if s, ok := name.(*syntax.Select); ok {
		return s.Name
	}
	return name.(*syntax.Ident).Name
}

// owner returns the package or class that an import takes names from.
func (u *unit) owner(i *syntax.Import) meaning {
	if m, ok := u.owners[i]; ok {
		return m
	}
	u.owners[i] = meaning{typ: types.Invalid} // in case finding it leads back here
	var m meaning
	if s, ok := i.Name.(*syntax.Select); i.OnDemand {
		m = u.top.canonicalName(i.Name)
	} else if ok {
		m = u.top.canonicalName(s.X)
	}
	u.owners[i] = m
	return m
}

// canonicalName resolves a name in an import, where the first word is always a package.
func (e *env) canonicalName(name syntax.Expr) meaning {
	if s, ok := name.(*syntax.Select); ok {
		return e.selectTypeOrPackage(e.canonicalName(s.X), s)
	}
	return meaning{pkg: lastName(name)}
}

// imported returns the class of a name that an import brings in, or nil.
func (u *unit) imported(i *syntax.Import, name string) *types.Class {
	owner := u.owner(i)
	if owner.typ == nil {
		return u.top.classInPackage(owner.pkg, name)
	}
	c := types.ClassOf(owner.typ)
	if c == nil {
		return nil
	}
	m := infoOf(c).inheritedClass(name)
	if m == nil || !isInheritedIn(u.Package, m.Flags(), m.Outer) || !i.Static && m.Outer != c {
		return nil
	}
	return m
}

// classInPackage returns a top-level class, or nil. The library's own helpers are hidden from the learner.
func (e *env) classInPackage(pkg, name string) *types.Class {
	c := e.findTopLevel(qualify(pkg, name))
	if c == nil || c.Library && !e.file.library && !c.Flags().Has(types.Public) {
		return nil
	}
	return c.Class
}

// findImported returns what a simple name means at the top of the file, or nil.
func (e *env) findImported(pos syntax.Pos, name string) types.Type {
	t, ok := e.file.known[name]
	if !ok {
		t = e.searchImports(pos, name)
		e.file.known[name] = t
	}
	return t
}

func (e *env) searchImports(pos syntax.Pos, name string) types.Type {
	for _, i := range e.file.Imports {
		if i.OnDemand || lastName(i.Name) != name {
			continue
		}
		if c := e.file.imported(i, name); c != nil {
			return c
		}
		if !i.Static {
			return types.Invalid // the import has the error
		}
	}
	if c := e.classInPackage(e.file.Package, name); c != nil {
		return c
	}
	found := e.classInPackage("java.lang", name)
	for _, i := range e.file.Imports {
		if !i.OnDemand {
			continue
		}
		c := e.file.imported(i, name)
		if c != nil && found != nil && c != found {
			e.ambiguous(pos, name, kindName(c)+" "+qualifiedName(c), kindName(found)+" "+qualifiedName(found))
		}
		if c != nil {
			found = c
		}
	}
	if found == nil {
		return nil
	}
	return found
}

// staticImports returns the classes from which a static member of that name may be imported, those that name it first.
func (e *env) staticImports(name string) []*types.Class {
	var classes []*types.Class
	for _, onDemand := range []bool{false, true} {
		for _, i := range e.file.Imports {
			if !i.Static || i.OnDemand != onDemand || !onDemand && lastName(i.Name) != name {
				continue
			}
			if c := types.ClassOf(e.file.owner(i).typ); c != nil {
				addOnce(&classes, c)
			}
		}
	}
	return classes
}

// explainedByLibrary reports a simple name that is only unknown because the library lacks something, if it is.
func (e *env) explainedByLibrary(pos syntax.Pos, name string) bool {
	packages := []string{"java.lang"}
	for _, i := range e.file.Imports {
		owner := e.file.owner(i)
		if i.OnDemand && owner.typ == nil {
			packages = append(packages, owner.pkg)
		}
		if i.Static && types.ClassOf(owner.typ) == nil && (i.OnDemand || lastName(i.Name) == name) {
			return true // the import has the error
		}
	}
	for _, pkg := range packages {
		if e.lacksClass(pos, qualify(pkg, name)) {
			return true
		}
	}
	for c := e.class; c != nil; c = c.outer.class {
		if c.broken || c.supertypes == done && e.lacksMember(pos, c.Class, name) {
			return true
		}
	}
	return slices.ContainsFunc(e.staticImports(name), func(c *types.Class) bool { return e.lacksMember(pos, c, name) })
}

func (e *env) lacksClass(pos syntax.Pos, name string) bool {
	_, _, foreign := thirdParty(name)
	missing := !foreign && e.library.MissingClass(e.release, name)
	if missing {
		e.notInLibrary(pos, name)
	}
	return missing
}

func (e *env) isPackage(name string) bool {
	return name == "java" || slices.Contains(e.packages, name) || e.library.IsPackage(e.release, name)
}

func (e *env) noSuchPackage(pos syntax.Pos, name string) {
	if library, advice, known := thirdParty(name); known {
		e.errorf(pos, "third.party."+library, "package %s does not exist\n  (%s is not in HeapLab's library: %s)", name, library, advice)
		return
	}
	e.errorf(pos, "doesnt.exist", "package %s does not exist", name)
}

func (e *env) checkImports() {
	if e.file.Package == "java" || strings.HasPrefix(e.file.Package, "java.") {
		e.unsupported(0, "a class of your own in package "+e.file.Package)
	}
	for _, i := range e.file.Imports {
		owner := e.file.owner(i)
		s, qualified := i.Name.(*syntax.Select)
		switch {
		case i.Static && (qualified || i.OnDemand):
			e.checkStaticImport(i, owner)
		case i.OnDemand && owner.typ == nil && (owner.pkg == "java" || !e.isPackage(owner.pkg)):
			e.noSuchPackage(i.Pos(), owner.pkg)
		case !i.OnDemand && qualified:
			e.checkSingleImport(i, e.requireType(s, e.selectTypeOrPackage(owner, s)))
		}
	}
}

func (e *env) checkSingleImport(i *syntax.Import, t types.Type) {
	name := lastName(i.Name)
	if own := e.classInPackage(e.file.Package, name); own != nil && own != t && t != types.Invalid {
		e.errorf(i.Pos(), "already.defined.this.unit", "%s is already defined in this compilation unit", name)
	} else if first := e.findImported(i.Pos(), name); !types.Same(first, t) {
		e.errorf(i.Pos(), "already.defined.single.import", "a type with the same simple name is already defined by the single-type-import of %s", name)
	}
}

func (e *env) checkStaticImport(i *syntax.Import, owner meaning) {
	if i.OnDemand {
		e.requireType(i.Name, owner)
		return
	}
	name := lastName(i.Name)
	c := types.ClassOf(e.requireType(i.Name.(*syntax.Select).X, owner))
	isStatic := func(m *types.Method) bool { return m.Flags.Has(types.Static) }
	if c == nil || e.findField(c, name) != nil || slices.ContainsFunc(infoOf(c).visibleMethods(name), isStatic) || infoOf(c).inheritedClass(name) != nil {
		return
	}
	if !e.lacksMember(i.Name.Pos(), c, name) {
		e.cannotFind(i.Pos(), "static", name, describeType(c))
	}
}
