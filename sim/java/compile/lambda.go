package compile

import (
	"slices"
	"strconv"

	"heaplab/sim/class"
	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
)

// A lambdaClass is the class that a JVM would make at run time for one lambda
// expression. Its fields hold what the lambda captures, and its method passes
// them on to the body, which is a method of the class that wrote the lambda.
type lambdaClass struct {
	instance *class.Field  // the only instance, if nothing is captured
	factory  *class.Method // otherwise, makes one from the captured values
}

const hidden = class.Hidden | class.Synthetic

func (g *generator) lambda(e *tree.Lambda) {
	made := g.lambdas[e]
	if made == nil { // an initialiser or a finally block is written more than once
		made = g.lambdaClass(e, g.lambdaBody(e))
		g.lambdas[e] = made
	}
	if made.instance != nil {
		g.getField(made.instance)
		return
	}
	if e.UsesThis {
		g.loadThis()
		g.holding(class.Reference)
	}
	if e.Receiver != nil {
		g.value(e.Receiver)
	} else {
		g.loadAll(e.Captures)
	}
	g.invoke(made.factory)
}

// lambdaBody compiles at once, because javac numbers a lambda after those inside it.
func (g *generator) lambdaBody(e *tree.Lambda) *class.Method {
	flags := class.Private | class.Synthetic
	if !e.UsesThis {
		flags |= class.Static
	}
	if e.Reference {
		flags |= class.Hidden
	}
	params := slices.Concat(e.Captures, e.Params)
	method := newMethod(g.owner.Class, "lambda$", typesOf(params), e.Result, flags)
	g.setBody(method, g.owner, func(body *generator) {
		if body.origin = g.origin; g.Release == 8 {
			body.origin = "null" // that javac forgets the method's name inside a lambda
		}
		body.place = e.At
		body.declareParams(params...)
		body.methodBlock(e.Body)
	})
	method.Code()
	if !e.Reference {
		method.Name += lambdaOrigin(g.origin) + "$" + strconv.Itoa(g.owner.lambdaBodies)
		g.owner.lambdaBodies++
	}
	return method
}

func lambdaOrigin(method string) string {
	switch method {
	case class.Constructor:
		return "new"
	case class.Initializer:
		return "static"
	}
	return method
}

func (g *generator) lambdaClass(e *tree.Lambda, body *class.Method) *lambdaClass {
	g.owner.lambdaClasses++
	suffix := "$$Lambda$" + strconv.Itoa(g.owner.lambdaClasses)
	made := &class.Class{
		Name:       g.owner.Name + suffix,
		SimpleName: g.owner.SimpleName + suffix,
		Kind:       class.Reference,
		Flags:      hidden | class.Final,
		Super:      g.find(objectClass),
		Interfaces: []*class.Class{g.erase(e.Interface)},
		SourceFile: g.owner.SourceFile,
		Library:    g.owner.Library,
	}
	for _, marker := range e.Markers {
		made.Interfaces = append(made.Interfaces, g.erase(marker))
	}
	captured := typesOf(e.Captures)
	if e.UsesThis {
		captured = slices.Insert(captured, 0, types.Type(g.owner.declared))
	}
	for i, t := range captured {
		addField(made, "arg$"+strconv.Itoa(i+1), t, class.Private|class.Final|class.Synthetic)
	}
	fields := made.Fields
	for _, method := range g.signatures(e) {
		g.addHiddenMethod(made, method.Name, method.Params, method.Result, 0, func(m *generator) {
			for _, field := range fields {
				m.loadThis()
				m.getField(field)
			}
			m.forward(method.Params, typesOf(e.Params), body)
		})
	}
	if len(captured) == 0 {
		return &lambdaClass{instance: g.addOnlyInstance(made, e.Interface)}
	}
	return &lambdaClass{factory: g.addFactory(made, captured, e.Interface)}
}

// signatures returns a method for each descriptor by which a lambda can be
// called. An interface may inherit its one method with several erasures.
func (g *generator) signatures(e *tree.Lambda) []*types.Method {
	interfaces := []*types.Class{e.Interface}
	covered := map[string]bool{e.Method.Descriptor(): true}
	for i := 0; i < len(interfaces); i++ {
		for _, method := range g.erase(interfaces[i]).Methods {
			if method.Name == e.Method.Name && !method.Flags.Has(class.Abstract) {
				covered[method.Descriptor] = true
			}
		}
		for _, super := range interfaces[i].Interfaces() {
			if super := types.Erase(super).(*types.Class); !slices.Contains(interfaces, super) {
				interfaces = append(interfaces, super)
			}
		}
	}
	methods := []*types.Method{e.Method}
	for _, inherited := range interfaces {
		for _, method := range inherited.MethodsNamed(e.Method.Name) {
			if len(method.Params) == len(e.Params) && !covered[method.Descriptor()] {
				covered[method.Descriptor()] = true
				methods = append(methods, method)
			}
		}
	}
	return methods
}

func (g *generator) addOnlyInstance(made *class.Class, t types.Type) *class.Field {
	instance := addField(made, "INSTANCE", t, class.Static|class.Final|class.Synthetic)
	g.addHiddenMethod(made, class.Initializer, nil, types.Void, class.Static, func(m *generator) {
		m.classOp(class.New, made)
		m.putField(instance)
		m.typed(class.Return, class.Void)
	})
	return instance
}

func (g *generator) addFactory(made *class.Class, captured []types.Type, t types.Type) *class.Method {
	return g.addHiddenMethod(made, "get$Lambda", captured, t, class.Static, func(m *generator) {
		m.classOp(class.New, made)
		for i, field := range made.Fields {
			param := temporary(captured[i])
			m.declareParams(param)
			m.op(class.Dup)
			m.load(param)
			m.putField(field)
		}
		m.typed(class.Return, class.Reference)
	})
}

func (g *generator) addHiddenMethod(to *class.Class, name string, params []types.Type, result types.Type,
	flags class.Flags, write func(*generator),
) *class.Method {
	method := newMethod(to, name, params, result, flags|hidden)
	g.setBody(method, g.owner, write)
	to.Methods = append(to.Methods, method)
	return method
}
