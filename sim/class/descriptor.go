package class

import "strings"

// ParamDescriptors returns the descriptor of each parameter.
func (m *Method) ParamDescriptors() (descriptors []string) {
	for rest := m.Descriptor[1:]; rest[0] != ')'; {
		end := len(rest) - len(strings.TrimLeft(rest, "["))
		if rest[end] == 'L' {
			end = strings.IndexByte(rest, ';')
		}
		descriptors, rest = append(descriptors, rest[:end+1]), rest[end+1:]
	}
	return descriptors
}

// ResultDescriptor returns the descriptor of the result.
func (m *Method) ResultDescriptor() string {
	return m.Descriptor[strings.IndexByte(m.Descriptor, ')')+1:]
}

// TypeName spells a descriptor as Java does: "int[]", "java.util.Map$Entry".
func TypeName(descriptor string) string {
	switch descriptor[0] {
	case '[':
		return TypeName(descriptor[1:]) + "[]"
	case 'L':
		return strings.ReplaceAll(descriptor[1:len(descriptor)-1], "/", ".")
	}
	return KindOf(descriptor).String()
}

// KindOf returns the kind of the values that a descriptor describes.
func KindOf(descriptor string) Kind {
	if descriptor[0] == '[' {
		return Reference
	}
	return Kind(strings.IndexByte(kindLetters, descriptor[0]))
}

// SimpleTypeName is TypeName without packages and enclosing classes.
func SimpleTypeName(descriptor string) string {
	name := TypeName(descriptor)
	return name[strings.LastIndexAny(name, ".$")+1:]
}
