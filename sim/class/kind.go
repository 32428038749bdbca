package class

// A Kind is a type as the machine sees it: a primitive type, or any reference.
type Kind uint8

// The kinds.
const (
	Void Kind = iota
	Boolean
	Byte
	Char
	Short
	Int
	Long
	Float
	Double
	Reference
)

var kindNames = [...]string{"void", "boolean", "byte", "char", "short", "int", "long", "float", "double", "reference"}

func (k Kind) String() string { return kindNames[k] }

// kindLetters has each kind's letter in a class file.
const kindLetters = "VZBCSIJFDL"

// Descriptor returns the kind's letter in a class file.
func (k Kind) Descriptor() string { return kindLetters[k : k+1] }

// Slots returns how many local or operand-stack slots a value fills.
func (k Kind) Slots() int {
	switch k {
	case Void:
		return 0
	case Long, Double:
		return 2
	}
	return 1
}

// Computational returns the kind that arithmetic uses: everything narrower than int becomes int.
func (k Kind) Computational() Kind {
	if k >= Boolean && k <= Short {
		return Int
	}
	return k
}
