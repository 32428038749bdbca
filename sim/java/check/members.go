package check

import (
	"slices"

	"heaplab/sim/class"
	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

type fieldInfo struct {
	pos   syntax.Pos
	decl  *syntax.VarDecl // nil for an enum constant
	value progress
	init  tree.Stmt
	// constant is set for a constant variable, once value is done.
	constant *tree.Const
}

type methodInfo struct {
	*types.Method
	env    *env
	pos    syntax.Pos
	decl   *syntax.MethodDecl // nil if the method is implicit
	params []*syntax.VarDecl
	build  func() *tree.Body // nil if there is no body
	body   *tree.Body

	escapes []thrown // from the constructor of an anonymous class, once analysed
}

func (c definition) Fields() []*types.Field {
	if c.fields != nil {
		return c.fields
	}
	e := c.bodyEnv()
	c.fields, c.fieldByName = []*types.Field{}, map[string]*types.Field{}
	for _, decl := range c.decl.Components {
		c.addField(decl.Pos(), decl, &types.Field{Name: decl.Name, Type: e.resolveType(decl.Type), Flags: types.Private | types.Final})
	}
	for i, constant := range c.decl.Constants {
		const flags = types.Public | types.Static | types.Final | types.Enum
		c.addField(constant.Pos(), nil, &types.Field{Name: constant.Name, Type: c.Class, Flags: flags, Ordinal: i})
	}
	for _, m := range c.decl.Members {
		if decl, ok := m.(*syntax.VarDecl); ok {
			flags := flagsOf(decl.Flags)
			if c.IsInterface() {
				flags |= types.Public | types.Static | types.Final
			}
			t := e.inside(&member{static: flags.Has(types.Static)}).resolveType(decl.Type)
			c.addField(decl.Pos(), decl, &types.Field{Name: decl.Name, Type: t, Flags: flags})
		}
	}
	return c.fields
}

func (c *classInfo) addField(pos syntax.Pos, decl *syntax.VarDecl, f *types.Field) {
	if c.field(f.Name) != nil {
		c.body.alreadyDefined(pos, "variable", f.Name)
		return
	}
	c.program.breathe()
	f.Owner = c.Class
	c.fields, c.fieldByName[f.Name] = append(c.fields, f), f
	c.program.fields[f] = &fieldInfo{pos: pos, decl: decl}
}

// field returns a field that is declared in this very class, or nil.
func (c *classInfo) field(name string) *types.Field {
	c.Fields()
	return c.fieldByName[name]
}

func (c definition) Methods() []*types.Method {
	if c.methods != nil {
		return c.methods
	}
	names := []string{class.Constructor}
	for _, m := range c.syntax().Members {
		if decl, ok := m.(*syntax.MethodDecl); ok {
			names = append(names, declaredName(decl))
		}
	}
	for _, component := range c.decl.Components {
		names = append(names, component.Name)
	}
	seen := map[string]bool{}
	for _, name := range append(names, "values", "valueOf", "toString", "hashCode", "equals", class.Initializer) {
		if !seen[name] {
			seen[name] = true
			c.methods = append(c.methods, c.MethodsNamed(name)...)
		}
	}
	return c.methods
}

func declaredName(decl *syntax.MethodDecl) string {
	if decl.Result == nil {
		return class.Constructor
	}
	return decl.Name
}

func (c definition) MethodsNamed(name string) []*types.Method {
	if methods, entered := c.byName[name]; entered {
		return methods
	}
	methods := mapped(c.declarationsOf(name), c.declareMethod)
	if m := c.implicitMethod(name, methods); m != nil {
		methods = append(methods, m)
	}
	c.setMethods(name, methods)
	return methods
}

func (c *classInfo) declarationsOf(name string) []*syntax.MethodDecl {
	if c.methodDecls == nil {
		c.methodDecls = map[string][]*syntax.MethodDecl{}
		for _, m := range c.syntax().Members {
			if decl, ok := m.(*syntax.MethodDecl); ok {
				c.methodDecls[declaredName(decl)] = append(c.methodDecls[declaredName(decl)], decl)
			}
		}
	}
	return c.methodDecls[name]
}

func (c *classInfo) setMethods(name string, methods []*types.Method) {
	if c.byName == nil {
		c.byName = map[string][]*types.Method{}
	}
	c.byName[name] = methods
}

func (c *classInfo) declareMethod(decl *syntax.MethodDecl) *types.Method {
	c.program.breathe()
	m := &types.Method{Name: declaredName(decl), Flags: flagsOf(decl.Flags), Result: types.Void}
	switch {
	case c.IsInterface() && !m.Flags.Has(types.Default|types.Static|types.Private):
		m.Flags |= types.Public | types.Abstract
	case c.IsInterface() && !m.Flags.Has(types.Private):
		m.Flags |= types.Public
	case c.flags.Has(types.Enum) && decl.Result == nil:
		m.Flags |= types.Private
	}
	info := c.newMethod(m)
	info.pos, info.decl = decl.Pos(), decl
	info.env, m.TypeParams = info.env.declareTypeParams(decl.TypeParams)
	info.env.resolveBounds(decl.TypeParams, m.TypeParams)
	if decl.Compact {
		info.setParams(c.decl.Components)
	} else {
		info.setParams(decl.Params)
	}
	if decl.Result != nil {
		m.Result = info.env.resolveType(decl.Result)
	}
	m.Throws = mapped(decl.Throws, info.env.resolveType)
	if decl.HasBody {
		info.build = info.declaredBody
	}
	return m
}

func (c *classInfo) newMethod(m *types.Method) *methodInfo {
	m.Owner = c.Class
	e := c.bodyEnv().inside(&member{method: m, static: m.Flags.Has(types.Static)})
	info := &methodInfo{Method: m, env: e, pos: c.decl.Pos()}
	c.program.methods[m] = info
	return info
}

func (m *methodInfo) setParams(params []*syntax.VarDecl) {
	m.params = params
	for _, param := range params {
		m.Params = append(m.Params, m.env.resolveType(param.Type))
		if param.Varargs {
			m.Flags |= types.Varargs
		}
	}
}

// implicitMethod returns the method of a name that the class has without declaring it, or nil.
func (c *classInfo) implicitMethod(name string, declared []*types.Method) *types.Method {
	p := c.program
	switch isEnum := c.decl.Kind == syntax.Enum; {
	case name == class.Constructor:
		return c.implicitConstructor(declared)
	case name == class.Initializer && c.hasStaticCode():
		m := c.newMethod(&types.Method{Name: name, Flags: types.Static, Result: types.Void})
		m.build = m.staticBody
		return m.Method
	case isEnum && name == "values":
		return c.generated(name, types.EnumValues, types.Static, &types.Array{Element: c.Class})
	case isEnum && name == "valueOf":
		return c.generated(name, types.EnumValueOf, types.Static, c.Class, p.lang("String"))
	case c.decl.Kind == syntax.Record:
		m := c.recordMethod(name)
		if m != nil && !slices.ContainsFunc(declared, func(d *types.Method) bool { return sameErasure(d.Params, m.Params) }) {
			return m
		}
	}
	return nil
}

func (c *classInfo) generated(name string, kind types.Generated, flags types.Flags, result types.Type, params ...types.Type) *types.Method {
	return c.newMethod(&types.Method{Name: name, Generated: kind, Flags: types.Public | flags, Result: result, Params: params}).Method
}

func (c *classInfo) recordMethod(name string) *types.Method {
	switch name {
	case "toString":
		return c.generated(name, types.RecordToString, types.Final, c.program.lang("String"))
	case "hashCode":
		return c.generated(name, types.RecordHashCode, types.Final, types.Int)
	case "equals":
		return c.generated(name, types.RecordEquals, types.Final, types.Boolean, c.program.object)
	}
	f := c.field(name)
	if f == nil || f.Flags.Has(types.Static) {
		return nil
	}
	m := c.newMethod(&types.Method{Name: name, Flags: types.Public, Result: f.Type})
	m.build = func() *tree.Body {
		at := m.env.at(m.pos)
		result := &tree.Return{At: at, Value: m.env.ownField(m.pos, f)}
		return &tree.Body{Block: &tree.Block{At: at, Stmts: []tree.Stmt{result}, End: at}}
	}
	return m.Method
}

const accessFlags = types.Public | types.Protected | types.Private

func (c *classInfo) implicitConstructor(declared []*types.Method) *types.Method {
	isRecord := c.decl.Kind == syntax.Record
	if c.IsInterface() || slices.ContainsFunc(declared, func(m *types.Method) bool { return !isRecord || c.isCanonical(m) }) {
		return nil
	}
	m := c.newMethod(&types.Method{Name: class.Constructor, Flags: c.flags & accessFlags, Result: types.Void})
	if c.flags.Has(types.Enum) {
		m.Flags = types.Private
	}
	m.setParams(c.decl.Components)
	m.build = m.declaredBody
	return m.Method
}

// components returns the fields that a record's header declares.
func (c *classInfo) components() []*types.Field {
	return slices.DeleteFunc(slices.Clone(c.Fields()), func(f *types.Field) bool { return f.Flags.Has(types.Static) })
}

func (c *classInfo) isCanonical(constructor *types.Method) bool {
	return sameErasure(constructor.Params, mapped(c.components(), func(f *types.Field) types.Type { return f.Type }))
}

func (c *classInfo) hasStaticCode() bool {
	return c.decl.Kind == syntax.Enum || slices.ContainsFunc(c.decl.Members, func(m syntax.Member) bool {
		code, static := c.initialises(m)
		return code && static
	})
}

// initialises reports whether a member is an initialiser block or a field with a value, and whether it is static.
func (c *classInfo) initialises(m syntax.Member) (code, static bool) {
	switch m := m.(type) {
	case *syntax.VarDecl:
		return m.Init != nil, m.Flags.Has(syntax.Static) || c.IsInterface()
	case *syntax.Initializer:
		return true, m.Static
	}
	return false, false
}

func sameErasure(a, b []types.Type) bool {
	return slices.EqualFunc(a, b, func(s, t types.Type) bool {
		return s != types.Invalid && t != types.Invalid && types.Same(types.Erase(s), types.Erase(t))
	})
}
