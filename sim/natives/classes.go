package natives

import (
	wire "encoding/binary"
	"slices"
	"strings"

	"heaplab/sim/class"
	"heaplab/sim/class/derive"
	"heaplab/sim/heap"
	"heaplab/sim/vm"
)

var classNatives = vm.Natives{
	"java.lang.Class.binaryName":       func(c *vm.Call) { returnString(c, c.NameOf(mirrored(c, 0))) },
	"java.lang.Class.getSimpleName":    simpleName,
	"java.lang.Class.getComponentType": func(c *vm.Call) { returnClass(c, mirrored(c, 0).Element) },
	"java.lang.Class.getInterfaces":    func(c *vm.Call) { returnClasses(c, mirrored(c, 0).Interfaces) },
	"java.lang.Class.getModifiers":     func(c *vm.Call) { c.ReturnInt(modifiers(mirrored(c, 0).Flags)) },
	"java.lang.Class.isInterface":      func(c *vm.Call) { c.ReturnBool(mirrored(c, 0).Flags.Has(class.Interface)) },
	"java.lang.Class.isPrimitive":      func(c *vm.Call) { c.ReturnBool(mirrored(c, 0).Kind != class.Reference) },
	"java.lang.Class.isAssignableFrom": notNull(func(c *vm.Call) { c.ReturnBool(mirrored(c, 1).IsSubtypeOf(mirrored(c, 0))) }, 1),
	"java.lang.Class.isOfJdk":          func(c *vm.Call) { c.ReturnBool(c.SlotOf(mirrored(c, 0)) == vm.BootLoader) },
	"java.lang.Class.caller":           func(c *vm.Call) { returnClass(c, c.Caller()) },
	"java.lang.Class.arrayOf":          func(c *vm.Call) { returnClass(c, c.ArrayOf(mirrored(c, 0))) },
	"java.lang.Class.initialize":       func(c *vm.Call) { c.Access(derive.Access{Class: mirrored(c, 0)}) },
	"java.lang.Class.values": func(c *vm.Call) {
		c.Access(derive.Access{Class: mirrored(c, 0), Method: mirrored(c, 0).Method("values", "()["+mirrored(c, 0).Descriptor())})
	},
	"java.lang.Class.desiredAssertionStatus": func(c *vm.Call) {
		c.ReturnBool(c.Options.Assertions && !mirrored(c, 0).Library)
	},
	"java.lang.Class.getSuperclass": func(c *vm.Call) {
		if own := mirrored(c, 0); !own.Flags.Has(class.Interface) {
			returnClass(c, own.Super)
		}
	},
}

// mirrored returns the class that a Class argument stands for.
func mirrored(c *vm.Call, i int) *class.Class { return c.Heap.Shape(c.Ref(i)).StaticsOf }

func returnClass(c *vm.Call, result *class.Class) {
	if result != nil {
		c.ReturnRef(c.Mirror(result))
	}
}

func returnClasses(c *vm.Call, classes []*class.Class) {
	returnArray(c, "java.lang.Class", classes, c.Mirror)
}

// returnArray returns an array with an object for each item.
func returnArray[T any](c *vm.Call, className string, items []T, object func(T) heap.Ref) {
	array := c.NewArray(c.ShapeOf(c.ArrayOf(c.Class(className))), len(items))
	for i, item := range items {
		c.StoreRef(array, element(c, array, i), object(item))
	}
	c.ReturnRef(array)
}

func simpleName(c *vm.Call) {
	name := mirrored(c, 0).SimpleName
	if name == derive.ProxyName {
		name = c.NameOf(mirrored(c, 0))
		name = name[strings.LastIndexByte(name, '.')+1:]
	}
	returnString(c, name)
}

var loaderNatives = vm.Natives{
	"java.lang.ClassLoader.enlist":     func(c *vm.Call) { c.ReturnInt(c.Enlist(c.Ref(0), c.Int(1))) },
	"java.lang.ClassLoader.bind":       func(c *vm.Call) { c.Namespace(c.Int(0)).Bind(mirrored(c, 1)) },
	"java.lang.ClassLoader.builtIn":    notNull(builtInClass, 0),
	"java.lang.ClassLoader.classFile":  notNull(classFile, 0),
	"java.lang.ClassLoader.references": func(c *vm.Call) { returnNames(c, derive.References(mirrored(c, 0).Original)) },
	"java.lang.ClassLoader.supertypes": func(c *vm.Call) {
		if original := named(c, 0); original != nil && !original.Library {
			returnNames(c, append(slices.Clone(original.Interfaces), original.Super))
		}
	},
	"java.lang.ClassLoader.defineClass1": func(c *vm.Call) {
		defined := c.Namespace(c.Int(0)).Define(named(c, 1))
		c.ReturnRef(c.Define(vm.Defined{Class: defined, Name: defined.Name}, c.GoString(c.Ref(2))))
	},
	"java.lang.reflect.Proxy.slotOf": func(c *vm.Call) { c.Delegate("java.lang.ClassLoader", "slotOf") },
	"java.lang.reflect.Proxy.exists": func(c *vm.Call) { c.ReturnBool(c.IsLoaded(proxyClass(c))) },
	"java.lang.reflect.Proxy.defineClass0": func(c *vm.Call) {
		c.ReturnRef(c.Define(vm.Defined{Class: proxyClass(c), Name: c.GoString(c.Ref(2))}, c.GoString(c.Ref(3))))
	},
}

// named returns the class that the compiler has for a String argument, or nil.
func named(c *vm.Call, i int) *class.Class { return derive.Find(c.Program(), c.GoString(c.Ref(i))) }

func returnNames(c *vm.Call, classes []*class.Class) {
	returnArray(c, "java.lang.String", classes, func(each *class.Class) heap.Ref { return c.NewString(vm.Units(each.Name)) })
}

// builtInClass takes a name, whether to look in the JDK or on the class path, and whether to load a class that is not yet.
func builtInClass(c *vm.Call) {
	if found := named(c, 0); found != nil && found.Library == c.Bool(1) && (c.Bool(2) || c.IsLoaded(found)) {
		returnClass(c, found)
	}
}

// classFile returns what stands for a class's file: the magic number, the version and
// the name, and zeros up to about the real length. The code stays with the compiler.
func classFile(c *vm.Call) {
	found := named(c, 0)
	if found == nil || found.Library {
		return
	}
	const versionOfRelease0 = 44
	name := vm.Units(found.Name)
	header := []byte{0xca, 0xfe, 0xba, 0xbe, 0, 0, 0, byte(versionOfRelease0 + c.Options.Profile.Release)}
	header, _ = wire.Append(header, wire.BigEndian, append([]uint16{uint16(len(name))}, name...)) // numbers always have a size
	size, _ := c.Metadata(found)
	file := c.NewArray(c.ArrayShape(class.Byte), len(header)+(size.Pool+size.Methods)/2)
	c.Heap.Write(element(c, file, 0), header)
	c.ReturnRef(file)
}

// proxyClass takes a loader's slot and an array of interfaces.
func proxyClass(c *vm.Call) *class.Class {
	var interfaces []*class.Class
	for slot := range c.Heap.Slots(c.Ref(1)) {
		interfaces = append(interfaces, c.Heap.Shape(c.PeekRef(slot)).StaticsOf)
	}
	return c.Namespace(c.Int(0)).Proxy(interfaces)
}
