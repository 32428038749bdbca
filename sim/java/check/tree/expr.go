// Package tree is the checker's output: method bodies in which every name is
// resolved and everything that Java leaves implicit is spelled out.
//
// The checker has already lowered: constant expressions, boxing and unboxing
// (to calls), widening, erasure casts, varargs, paths to enclosing instances,
// compound assignment, for-each, switches on enums, strings and patterns,
// arrow cases, patterns, method references (to lambdas), default constructors,
// implicit super(), field initialisers and initialiser blocks (into
// constructors and the static initialiser), and record constructors and accessors.
//
// The generator lowers what depends on the machine or on javac's version:
// slots, finally, try-with-resources, synchronized, assert, concatenation, the
// classes behind lambdas, bridges, types.Generated methods, and the hidden
// fields and constructor parameters (an enum's name and ordinal,
// Class.Enclosing, Class.Captures).
//
// Types in the tree may be generic; types.Erase and types.KindOf reduce them.
// Initialisers are shared by all constructors, so a node may be visited twice.
package tree

import "heaplab/sim/java/check/types"

// At is the place that javac gives a node: an operator, a call's opening parenthesis, a statement's start.
type At struct{ Line, Offset int }

// Place returns the place itself, so that every node that embeds one has the method.
func (a At) Place() At { return a }

// An Expr is an expression.
type Expr interface {
	Place() At
	Type() types.Type
}

// Typed is what all expressions have.
type Typed struct {
	At
	T types.Type
}

// Type returns the expression's static type.
func (t Typed) Type() types.Type { return t.T }

type (
	// A Const is a primitive or String constant, or null if its type is types.Null.
	Const struct {
		Typed
		Value types.Constant
	}

	// A ClassLiteral is Of.class.
	ClassLiteral struct {
		Typed
		Of types.Type
	}

	// A Local names a variable. One that the running method or lambda does not
	// declare is in the lambda's Captures or else in those of the current class.
	Local struct {
		Typed
		Var *types.Var
	}

	// This is the current object.
	This struct{ Typed }

	// An Outer is the enclosing instance (this$0) of Of, which is a This or an Outer of class Inner.
	// In a constructor, that of This must come from the hidden parameter.
	Outer struct {
		Typed
		Of    Expr
		Inner *types.Class
	}

	// A Field reads or names a field. A static one has a Target only if that must be evaluated and dropped.
	Field struct {
		Typed
		Target Expr
		Field  *types.Field
		Simple bool // written as a bare name or this.name, which definite assignment tracks
	}

	// A Sequence evaluates First, drops its value, and gives Then.
	Sequence struct {
		Typed
		First, Then Expr
	}

	// A Length is Array.length.
	Length struct {
		Typed
		Array Expr
	}

	// An Index reads or names an array element.
	Index struct {
		Typed
		Array, Index Expr
	}

	// A Call invokes a method; on an array, clone is Object's. Target is nil for a static method.
	Call struct {
		Typed
		Target Expr
		Method *types.Method
		Args   []Expr
		Super  bool         // super.m(): not virtual
		Throws []types.Type // as instantiated here
	}

	// A New creates an instance of Constructor.Owner.
	//
	// An anonymous class's constructor is an ordinary one that passes its parameters to the superclass.
	New struct {
		Typed
		Constructor *types.Method
		Enclosing   Expr // present if the class has an Enclosing
		Args        []Expr
		Constant    *types.Field // the enum constant being made, which gives the name and ordinal
		Throws      []types.Type
	}

	// A NewArray creates an array of its type, with one or more dimensions given.
	NewArray struct {
		Typed
		Lengths []Expr
	}

	// An ArrayLiteral creates an array of its type and fills it.
	ArrayLiteral struct {
		Typed
		Elements []Expr
	}

	// A Unary applies Neg, Complement or Not to an operand of its own type.
	Unary struct {
		Typed
		Op Op
		X  Expr
	}

	// A Binary has two references or two operands of one type, except that a shift's distance is always an int.
	Binary struct {
		Typed
		Op   Op
		X, Y Expr
	}

	// A Concat joins its parts, which keep their own types, into a new String.
	Concat struct {
		Typed
		Parts []Expr
	}

	// A Conditional is Cond ? Then : Else.
	Conditional struct {
		Typed
		Cond, Then, Else Expr
	}

	// An Assign stores into a Local, a Field or an Index.
	Assign struct {
		Typed
		Target, Value Expr
	}

	// An Update is a compound assignment, ++ or --. It loads Target, evaluating
	// its parts once, computes Value and stores that back. The first leaf that
	// Value evaluates is a Current.
	Update struct {
		Typed
		Target, Value Expr
		Postfix       bool // the result is the old value
	}

	// Current is the value that the enclosing Update has just loaded: it is on the stack already.
	Current struct{ Typed }

	// An Increment is an Update that adds a constant to an int variable: iinc.
	Increment struct {
		Typed
		Var     *types.Var
		By      int32
		Postfix bool
	}

	// A Convert changes a value of one primitive type to another, such as long to byte or char to int.
	Convert struct {
		Typed
		X Expr
	}

	// A Cast gives a reference another type. Only if Checked is there anything to do at run time.
	Cast struct {
		Typed
		X       Expr
		Checked bool
	}

	// A NullCheck gives X, or throws NullPointerException.
	NullCheck struct {
		Typed
		X Expr
	}

	// An InstanceOf tests the class of X.
	InstanceOf struct {
		Typed
		X  Expr
		Of types.Type
	}

	// A Bind stores Value in a pattern's variable, which an earlier Declare gave a slot, and is true.
	Bind struct {
		Typed
		Var   *types.Var
		Value Expr
	}

	// A Lambda creates an object whose Method runs Body. Method.Owner may be a superinterface of Interface.
	Lambda struct {
		Typed
		Interface *types.Class
		Markers   []*types.Class // the other interfaces of an intersection
		Method    *types.Method
		Params    []*types.Var // these may be narrower than Method's erased ones, and then need casts
		Result    types.Type   // every Return in Body has been converted to it
		Throws    []types.Type
		Body      *Block
		Captures  []*types.Var // in order of first use
		UsesThis  bool

		// Reference marks a method reference, whose Body is no frame of a stack trace.
		Reference bool
		// Receiver is x in x::m. Its value stands for the only variable in Captures, which has no slot outside.
		Receiver Expr
	}

	// A SwitchExpr runs a Switch that is left only by Yield.
	SwitchExpr struct {
		Typed
		Switch *Switch
	}
)

// An Op is a unary or binary operator.
type Op uint8

// The operators.
const (
	Add Op = iota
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
	Equal // the six comparisons are in the order of class.Cond
	NotEqual
	Less
	GreaterOrEqual
	Greater
	LessOrEqual
	AndAlso
	OrElse
	Neg
	Complement
	Not
)
