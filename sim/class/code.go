package class

// Code is a method body: the JVM's stack bytecode, except that an instruction
// carries its operand type and its resolved operands instead of a constant-pool index.
// As on the JVM, long and double fill two slots, in locals and on the operand stack.
type Code struct {
	Instrs    []Instr
	MaxLocals int
	Handlers  []Handler // the first that matches wins
	Locals    []Local
}

// A Handler catches what the instructions in [Start, End) throw.
type Handler struct {
	Start, End, Target int
	Catch              *Class // nil catches everything, for finally
}

// A Local names a slot while the instructions in [Start, End) run. The slot
// keeps its value afterwards, until another variable reuses it.
type Local struct {
	Name       string
	Descriptor string
	Slot       int
	Start, End int
}

// An Instr is one instruction. Each Op says which fields it reads.
type Instr struct {
	Op   Op
	Kind Kind
	To   Kind
	Cond Cond

	// Stop marks where stepping by line halts: the start of a statement, a
	// loop's header once each time round, and the return at a closing brace.
	Stop bool
	Line int

	Slot   int
	Target int // an index into Instrs
	Value  int64
	Text   []uint16
	Class  *Class
	Field  *Field
	Method *Method
	Cases  []Case
}

// NoLine is the Line of an instruction that the learner has typed or dragged into being, rather than compiled from a file.
const NoLine = -1

// A Case is one arm of a Switch.
type Case struct {
	Key    int32
	Target int
}

// An Op is an operation. Kind is Int, Long, Float, Double or Reference unless the Op says otherwise.
type Op uint8

// The operations, with the JVM instructions that they stand for.
const (
	Const       Op = iota // Kind, Value (IEEE bits for Float and Double); a Reference is null
	ConstString           // Text
	ConstClass            // Class
	Load                  // Kind, Slot
	Store                 // Kind, Slot
	Increment             // Slot, Value: iinc

	Pop
	Pop2
	Dup
	DupX1
	DupX2
	Dup2
	Dup2X1
	Dup2X2
	Swap

	Add // Kind, for all of this group; the distance of a shift is an Int
	Sub
	Mul
	Div
	Rem
	Shl
	Shr
	Ushr
	And
	Or
	Xor
	Neg
	Convert // Kind to To; only an Int converts to Byte, Char or Short
	Compare // Kind; Value is the result if either side is NaN: lcmp, fcmpl (-1), fcmpg (1)

	If        // Kind (Int or Reference), Cond, Target: against zero or null
	IfCompare // Kind (Int or Reference), Cond, Target
	Goto      // Target
	Switch    // Cases, sorted by key; Target is the default
	Return    // Kind, which may be Void
	Throw

	GetStatic // Field, for all of this group
	PutStatic
	GetField
	PutField

	InvokeStatic  // Method, for all of this group
	InvokeSpecial // exactly that method: constructors, private and super calls
	InvokeVirtual // also invokeinterface, and clone on an array

	New          // Class
	NewArray     // Class, the array's own; Value is how many lengths are on the stack
	ArrayLength  //
	ArrayLoad    // Kind, the element's own
	ArrayStore   // Kind, the element's own
	CheckCast    // Class
	InstanceOf   // Class
	MonitorEnter //
	MonitorExit  //
)

// A Cond is the test of a conditional branch.
type Cond uint8

// The tests. Each is next to its opposite.
const (
	Equal Cond = iota
	NotEqual
	Less
	GreaterOrEqual
	Greater
	LessOrEqual
)

// Negate returns the opposite test.
func (c Cond) Negate() Cond { return c ^ 1 }
