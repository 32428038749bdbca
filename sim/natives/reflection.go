package natives

import (
	"strings"

	"heaplab/sim/class"
	"heaplab/sim/class/derive"
	"heaplab/sim/vm"
)

// Reflection names a member by its class and its index: the fields come first, and then the methods.
const reflection = "java.lang.reflect.AccessibleObject."

var reflectionNatives = vm.Natives{
	reflection + "count":       func(c *vm.Call) { c.ReturnInt(len(mirrored(c, 0).Fields) + len(mirrored(c, 0).Methods)) },
	reflection + "indexOfCode": func(c *vm.Call) { c.ReturnInt(len(mirrored(c, 0).Fields)) },
	reflection + "nameAt":      func(c *vm.Call) { returnString(c, memberAt(c, 0).name) },
	reflection + "modifiersAt": func(c *vm.Call) { c.ReturnInt(modifiers(memberAt(c, 0).flags)) },
	reflection + "typesAt":     func(c *vm.Call) { returnTypes(c, memberAt(c, 0).types) },
	reflection + "throwsAt":    func(c *vm.Call) { returnTypes(c, memberAt(c, 0).Method.Throws) },
	reflection + "caller":      func(c *vm.Call) { returnClass(c, c.Caller()) },
	reflection + "jdkIsOpen":   func(c *vm.Call) { c.ReturnBool(!c.Modern() || c.Options.OpensJDK) },
	reflection + "access": func(c *vm.Call) {
		access := memberAt(c, 2).Access
		access.Sets = access.Field != nil && c.Ref(1) != 0
		c.Access(access)
	},
	"java.lang.Class.members":          func(c *vm.Call) { c.Delegate("java.lang.reflect.AccessibleObject", "membersOf") },
	"java.lang.reflect.Proxy.members":  func(c *vm.Call) { c.Delegate("java.lang.Class", "membersOf") },
	"java.lang.reflect.Proxy.allocate": allocateInstance(0),
	"java.lang.reflect.Array.newArray": func(c *vm.Call) { c.ReturnRef(c.NewArray(c.ShapeOf(c.ArrayOf(mirrored(c, 0))), c.Int(1))) },
	"java.lang.reflect.Array.lengthOf": func(c *vm.Call) { c.ReturnInt(c.Heap.Length(c.Ref(0))) },
}

func allocateInstance(argument int) vm.Native {
	return func(c *vm.Call) { c.ReturnRef(c.NewObject(c.ShapeOf(mirrored(c, argument)))) }
}

type member struct {
	derive.Access
	name  string
	flags class.Flags
	types []string // a field's, or a method's result and then its parameters
}

func memberAt(c *vm.Call, first int) member {
	owner, index := mirrored(c, first), c.Int(first+1)
	if index < len(owner.Fields) {
		field := owner.Fields[index]
		return member{derive.Access{Class: owner, Field: field}, field.Name, field.Flags, []string{field.Descriptor}}
	}
	method := owner.Methods[index-len(owner.Fields)]
	return member{derive.Access{Class: owner, Method: method}, method.Name, method.Flags, append([]string{method.ResultDescriptor()}, method.ParamDescriptors()...)}
}

// returnTypes reads descriptors as the loader of the first argument's class would.
func returnTypes(c *vm.Call, descriptors []string) {
	var types []*class.Class
	for _, descriptor := range descriptors {
		bare := strings.TrimLeft(descriptor, "[")
		found := derive.Find(c.Program(), class.TypeName(bare))
		for kind := range class.Reference {
			if kind.Descriptor() == bare {
				found = c.Program().Primitive(kind)
			}
		}
		if found == nil { // a local class that no code names
			found = c.Class("java.lang.Object")
		}
		if own := c.Namespace(c.SlotOf(mirrored(c, 0))).Resolve(found); c.IsLoaded(own) {
			found = own
		}
		for range len(descriptor) - len(bare) {
			found = c.ArrayOf(found)
		}
		types = append(types, found)
	}
	returnClasses(c, types)
}

// modifierBits gives each flag its bit in java.lang.reflect.Modifier, after the first, which is for public.
var modifierBits = [...]class.Flags{
	1: class.Private, class.Protected, class.Static, class.Final, class.Synchronized, class.Volatile, class.Transient,
	class.Native, class.Interface, class.Abstract, 12: class.Synthetic,
}

func modifiers(flags class.Flags) (bits int) {
	if !flags.Has(class.Private | class.Protected | class.PackagePrivate) {
		bits = 1
	}
	for bit, flag := range modifierBits {
		if flags.Has(flag) {
			bits |= 1 << bit
		}
	}
	return bits
}
