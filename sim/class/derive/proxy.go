package derive

import (
	"slices"
	"sync"

	"heaplab/sim/class"
)

// ProxyName stands for the name of any proxy class. The real one has a serial number, which is the run's to give.
const ProxyName = "$Proxy"

const proxyClass = "java.lang.reflect.Proxy"

// Proxy returns the namespace's proxy class for some interfaces. Each of its
// methods packs its arguments, and hands them to the library's Proxy.dispatch.
func (n *Namespace) Proxy(interfaces []*class.Class) *class.Class {
	if i := slices.IndexFunc(n.proxies, func(c *class.Class) bool { return slices.Equal(c.Interfaces, interfaces) }); i >= 0 {
		return n.proxies[i]
	}
	c := &class.Class{
		Name: ProxyName, SimpleName: ProxyName, Kind: class.Reference, Flags: class.Final, Library: true,
		Super: n.program.Find(proxyClass), Interfaces: interfaces, Namespace: n.id,
	}
	for _, method := range n.program.Find(objectClass).Methods {
		if slices.Contains([]string{"hashCode", "equals", "toString"}, method.Name) {
			n.intercept(c, method)
		}
	}
	for pending := slices.Clone(interfaces); len(pending) > 0; pending = append(pending[1:], pending[0].Interfaces...) {
		for _, method := range pending[0].Methods {
			if !method.Flags.Has(class.Static|class.Private) && c.Method(method.Name, method.Descriptor) == nil {
				n.intercept(c, method)
			}
		}
	}
	n.proxies = append(n.proxies, c)
	return c
}

func (n *Namespace) intercept(proxy *class.Class, declared *class.Method) {
	proxy.Methods = append(proxy.Methods, &class.Method{
		Owner: proxy, Name: declared.Name, Descriptor: declared.Descriptor, Params: declared.Params, Result: declared.Result,
		Code: sync.OnceValue(func() *class.Code { return forward(n.program, declared) }),
	})
}

func forward(program *class.Program, declared *class.Method) *class.Code {
	a := assembler{program: program}
	a.load(class.Reference, 0)
	a.emit(class.Instr{Op: class.ConstClass, Class: declared.Owner})
	a.number(slices.Index(declared.Owner.Methods, declared))
	if len(declared.Params) == 0 {
		a.box(class.Void)
	} else {
		a.number(len(declared.Params))
		a.emit(class.Instr{Op: class.NewArray, Class: program.ArrayOf(program.Find(objectClass)), Value: 1})
	}
	slot := 1
	for i, kind := range declared.Params {
		a.emit(class.Instr{Op: class.Dup})
		a.number(i)
		a.load(kind, slot)
		a.box(kind)
		a.emit(class.Instr{Op: class.ArrayStore, Kind: class.Reference})
		slot += kind.Slots()
	}
	if a.call(a.library(proxyClass, "dispatch")); declared.Result == class.Void {
		a.emit(class.Instr{Op: class.Pop})
	} else {
		a.unbox(declared.Result)
	}
	a.emit(class.Instr{Op: class.Return, Kind: declared.Result.Computational()})
	return a.code(slot)
}
