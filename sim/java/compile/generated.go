package compile

import (
	"heaplab/sim/class"
	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
)

// generated writes a method that every enum or every record has.
func (g *generator) generated(declared *types.Method) {
	var param *types.Var
	if len(declared.Params) > 0 {
		param = temporary(declared.Params[0])
		g.declareParams(param)
	}
	switch declared.Generated {
	case types.EnumValues:
		g.enumValues()
		g.invoke(g.libraryMethod(objectClass, "clone", "()"))
	case types.EnumValueOf:
		g.classOp(class.ConstClass, g.owner.Class)
		g.enumValues()
		g.load(param)
		g.invoke(g.libraryMethod("java.lang.Enum", "find", "("))
	case types.RecordToString:
		g.recordToString()
	case types.RecordHashCode:
		g.recordHashCode()
	case types.RecordEquals:
		g.recordEquals(param)
	}
	g.typed(class.Return, g.compiled.Result)
}

func (g *generator) enumConstants() (constants []tree.Expr) {
	for _, field := range g.owner.declared.Fields() {
		if field.Flags.Has(types.Enum) {
			constants = append(constants, &tree.Field{Typed: tree.Typed{T: field.Type}, Field: field})
		}
	}
	return constants
}

// afterEnumConstant fills $VALUES once the last constant exists, before any other static initialiser runs.
func (g *generator) afterEnumConstant(constant *types.Field) {
	fields := g.owner.declared.Fields() // of which the constants come first
	if next := constant.Ordinal + 1; next == len(fields) || !fields[next].Flags.Has(types.Enum) {
		g.arrayLiteral(&types.Array{Element: g.owner.declared}, g.enumConstants())
		g.putField(g.owner.values)
	}
}

// enumValues pushes the array of an enum's constants.
func (g *generator) enumValues() {
	if g.enumConstants() == nil {
		g.arrayLiteral(&types.Array{Element: g.owner.declared}, nil)
		return
	}
	g.getField(g.owner.values)
}

// components returns this.x for each component of a record.
func (g *generator) components() (components []*tree.Field) {
	this := &tree.This{Typed: tree.Typed{T: g.owner.declared}}
	for _, field := range g.owner.declared.Fields() {
		if !field.Flags.Has(types.Static) {
			components = append(components, &tree.Field{Typed: tree.Typed{T: field.Type}, Target: this, Field: field})
		}
	}
	return components
}

func (g *generator) recordToString() {
	parts := []tree.Expr{g.stringConstant(g.owner.SimpleName + "[")}
	separator := ""
	for _, component := range g.components() {
		parts = append(parts, g.stringConstant(separator+component.Field.Name+"="), component)
		separator = ", "
	}
	g.concat(append(parts, g.stringConstant("]")))
}

// helpers names the class that hashes and compares each kind of value for which an int's way will not do.
var helpers = [...]string{
	class.Boolean:   "java.lang.Boolean",
	class.Long:      "java.lang.Long",
	class.Float:     "java.lang.Float",
	class.Double:    "java.lang.Double",
	class.Reference: "java.util.Objects",
}

func (g *generator) recordHashCode() {
	g.pushInt(0)
	for _, component := range g.components() {
		g.pushInt(31)
		g.typed(class.Mul, class.Int)
		g.value(component)
		if helper := helpers[kindOf(component)]; helper != "" {
			g.invoke(g.libraryMethod(helper, "hashCode", "("+kindOf(component).Descriptor()))
		}
		g.typed(class.Add, class.Int)
	}
}

func (g *generator) recordEquals(other *types.Var) {
	var differs label
	g.load(other)
	g.classOp(class.InstanceOf, g.owner.Class)
	g.jumpIf(class.Int, class.Equal, &differs)
	for _, component := range g.components() {
		g.value(component)
		g.load(other)
		g.read(component)
		switch kind := kindOf(component); {
		case kind == class.Reference:
			g.invoke(g.libraryMethod(helpers[kind], "equals", "("+objectDescriptor+objectDescriptor))
			g.jumpIf(class.Int, class.Equal, &differs)
		case kind.Computational() == class.Int:
			g.branch(class.Instr{Op: class.IfCompare, Kind: class.Int, Cond: class.NotEqual}, &differs)
		default:
			g.invoke(g.libraryMethod(helpers[kind], "compare", "("))
			g.jumpIf(class.Int, class.NotEqual, &differs)
		}
	}
	g.pushInt(1)
	g.typed(class.Return, class.Boolean)
	g.bind(&differs)
	g.pushInt(0)
}
