package compile

import (
	"slices"
	"strconv"
	"sync"

	"heaplab/sim/class"
	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
)

// A compiledClass is a class together with the fields that the source does not mention.
type compiledClass struct {
	*class.Class
	declared *types.Class

	enclosing *class.Field                // this$0
	captures  map[*types.Var]*class.Field // val$x
	values    *class.Field                // an enum's $VALUES

	lambdaClasses, lambdaBodies int // how many it has so far
}

var flagPairs = []struct {
	declared types.Flags
	compiled class.Flags
}{
	{types.Static, class.Static},
	{types.Private, class.Private},
	{types.Protected, class.Protected},
	{types.Volatile, class.Volatile},
	{types.Transient, class.Transient},
	{types.Final, class.Final},
	{types.Abstract, class.Abstract},
	{types.Interface, class.Interface | class.Abstract},
	{types.Native, class.Native},
	{types.Synchronized, class.Synchronized},
}

func flagsOf(declared types.Flags) (flags class.Flags) {
	for _, pair := range flagPairs {
		if declared.Has(pair.declared) {
			flags |= pair.compiled
		}
	}
	if !declared.Has(types.Public | types.Protected | types.Private) {
		flags |= class.PackagePrivate
	}
	return flags
}

func (c *compiler) class(declared *types.Class) *compiledClass {
	if known := c.classes[declared]; known != nil {
		return known
	}
	made := &compiledClass{declared: declared, Class: &class.Class{
		Name:       declared.Name,
		SimpleName: declared.SimpleName,
		Kind:       class.Reference,
		Flags:      flagsOf(declared.Flags()),
		SourceFile: c.FileName,
		Library:    declared.Library,
	}}
	c.classes[declared] = made
	if declared.Library {
		made.SourceFile = declared.Outermost().SimpleName + ".java"
	} else {
		c.waiting = append(c.waiting, made.Class)
	}
	c.addFields(made)
	c.addMethods(made)
	if super := declared.Super(); super != nil {
		made.Super = c.erase(super)
	}
	for _, implemented := range declared.Interfaces() {
		made.Interfaces = append(made.Interfaces, c.erase(implemented))
	}
	return made
}

func (c *compiler) addFields(owner *compiledClass) {
	const unwritten = class.Synthetic | class.Final
	declared := owner.declared
	for _, field := range declared.Fields() {
		c.fields[field] = addField(owner.Class, field.Name, field.Type, flagsOf(field.Flags))
	}
	if declared.Flags().Has(types.Enum) && declared.SimpleName != "" {
		owner.values = addField(owner.Class, "$VALUES", &types.Array{Element: declared}, unwritten|class.Static|class.Private)
	}
	if len(declared.Captures) > 0 {
		owner.captures = map[*types.Var]*class.Field{}
	}
	for _, captured := range declared.Captures {
		owner.captures[captured] = addField(owner.Class, "val$"+captured.Name, captured.Type, unwritten)
	}
	if declared.Enclosing != nil && !declared.DropsEnclosing {
		depth := 0
		for outer := declared.Enclosing; outer.Enclosing != nil; outer = outer.Enclosing {
			depth++
		}
		owner.enclosing = addField(owner.Class, "this$"+strconv.Itoa(depth), declared.Enclosing, unwritten)
	}
}

func addField(owner *class.Class, name string, t types.Type, flags class.Flags) *class.Field {
	field := &class.Field{Owner: owner, Name: name, Descriptor: types.Descriptor(t), Kind: types.KindOf(t), Flags: flags}
	owner.Fields = append(owner.Fields, field)
	return field
}

func (c *compiler) addMethods(owner *compiledClass) {
	for _, declared := range owner.declared.Methods() {
		params := declared.Params
		if declared.Name == class.Constructor {
			params = c.constructorParams(owner.declared, params)
		}
		method := newMethod(owner.Class, declared.Name, params, declared.Result, flagsOf(declared.Flags))
		if !method.Flags.Has(class.Abstract | class.Native) {
			c.setBody(method, owner, func(g *generator) { g.declaredMethod(declared) })
		}
		if owner.Flags.Has(class.Interface) {
			for _, thrown := range declared.Throws {
				method.Throws = append(method.Throws, types.Descriptor(thrown))
			}
		}
		c.methods[declared] = method
		owner.Methods = append(owner.Methods, method)
	}
	for _, bridge := range c.Bridges(owner.declared) {
		from := bridge.Overridden
		method := newMethod(owner.Class, from.Name, from.Params, from.Result, class.Synthetic)
		c.setBody(method, owner, func(g *generator) { g.bridge(bridge) })
		owner.Methods = append(owner.Methods, method)
	}
}

// constructorParams surrounds a constructor's declared parameters with the hidden ones.
func (c *compiler) constructorParams(owner *types.Class, declared []types.Type) []types.Type {
	return slices.Concat(typesOf(c.leadingParams(owner)), declared, typesOf(owner.Captures))
}

// leadingParams returns the hidden parameters that come before a constructor's declared ones.
func (c *compiler) leadingParams(owner *types.Class) []*types.Var {
	switch {
	case owner.Enclosing != nil:
		return []*types.Var{temporary(owner.Enclosing)}
	case owner.Flags().Has(types.Enum):
		return []*types.Var{temporary(c.Class(stringClass)), temporary(types.Int)}
	}
	return nil
}

func typesOf(variables []*types.Var) []types.Type {
	list := make([]types.Type, len(variables))
	for i, variable := range variables {
		list[i] = variable.Type
	}
	return list
}

func newMethod(owner *class.Class, name string, params []types.Type, result types.Type, flags class.Flags) *class.Method {
	signature := types.Method{Params: params, Result: result}
	method := &class.Method{Owner: owner, Name: name, Descriptor: signature.Descriptor(), Result: types.KindOf(result), Flags: flags}
	for _, param := range params {
		method.Params = append(method.Params, types.KindOf(param))
	}
	return method
}

// setBody arranges for a method's code to be written on first use. The code belongs to the text of owner.
func (c *compiler) setBody(method *class.Method, owner *compiledClass, write func(*generator)) {
	method.Code = sync.OnceValue(func() *class.Code {
		g := c.newGenerator(method, owner)
		write(g)
		return g.finish()
	})
}

func (c *compiler) field(declared *types.Field) *class.Field {
	c.class(declared.Owner)
	return c.fields[declared]
}

func (c *compiler) method(declared *types.Method) *class.Method {
	c.class(declared.Owner)
	return c.methods[declared]
}

func (c *compiler) body(declared *types.Method) *tree.Body {
	body, err := c.Body(declared)
	if err != nil {
		panic("in the class library: " + err.Error())
	}
	return body
}
