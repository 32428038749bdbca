package syntax

// An Expr is an expression, a type or a pattern.
type Expr interface {
	Node
	expr()
}

type exprNode struct{}

func (exprNode) expr() {}

// An Ident is a simple name: of a variable, a method, a type or a package.
type Ident struct {
	At
	exprNode
	Name string
}

// A Select is X.Name, at the dot.
type Select struct {
	At
	exprNode
	X    Expr
	Name string
}

// A Literal is a constant as written. A minus sign before a decimal integer is part of it.
type Literal struct {
	At
	exprNode
	Kind  Token    // IntLit, LongLit, FloatLit, DoubleLit, CharLit, StringLit, True, False or Null
	Int   int64    // of an int (sign-extended), a long or a char
	Float float64  // of a double, or of a float after rounding
	Text  []uint16 // of a string or a text block
}

// A This is this, or Qualifier.this at the dot.
type This struct {
	At
	exprNode
	Qualifier Expr // or nil
}

// A Super is super or Qualifier.super. It is only ever the X of a Select, Call or MethodRef.
type Super struct {
	At
	exprNode
	Qualifier Expr // or nil
}

// A ClassLit is Type.class, at the dot.
type ClassLit struct {
	At
	exprNode
	Type Expr
}

// A Paren is (X).
type Paren struct {
	At
	exprNode
	X Expr
}

// A Unary is one of + - ! ~ ++ -- and its operand, at the operator.
type Unary struct {
	At
	exprNode
	Op      Token
	X       Expr
	Postfix bool
}

// A Binary is X Op Y, at the operator.
type Binary struct {
	At
	exprNode
	Op   Token
	X, Y Expr
}

// An Assign is Target = Value or Target Op= Value, at the operator.
type Assign struct {
	At
	exprNode
	Op            Token // Set, or the binary operator of a compound assignment
	Target, Value Expr
}

// A Conditional is Cond ? Then : Else, at the question mark.
type Conditional struct {
	At
	exprNode
	Cond, Then, Else Expr
}

// A Cast is (Type) X. The type may be an *IntersectionType.
type Cast struct {
	At
	exprNode
	Type, X Expr
}

// An InstanceOf is X instanceof Test, at the keyword.
type InstanceOf struct {
	At
	exprNode
	X    Expr
	Test Expr // a type, a *BindingPattern or a *RecordPattern
}

// An Index is X[Index], at the bracket.
type Index struct {
	At
	exprNode
	X, Index Expr
}

// A Call is Name(Args) or X.<TypeArgs>Name(Args), at the opening parenthesis.
type Call struct {
	At
	exprNode
	X        Expr // or nil
	NamePos  Pos  // the dot, or the name if X is nil: where "cannot find symbol" points
	Name     string
	TypeArgs []Expr
	Args     []Expr
}

// A ConstructorCall is this(Args), super(Args) or Outer.super(Args), at the
// opening parenthesis. The parser accepts one wherever a call may stand.
type ConstructorCall struct {
	At
	exprNode
	Super    bool
	Outer    Expr // or nil
	TypeArgs []Expr
	Args     []Expr
}

// A New is new Type(Args) or Outer.new Type(Args), at the keyword.
type New struct {
	At
	exprNode
	Outer    Expr   // or nil
	TypeArgs []Expr // the constructor's own
	Type     Expr   // with a diamond, a *GenericType without arguments
	Args     []Expr
	Body     *ClassDecl // of an anonymous class, or nil
}

// A NewArray has either lengths, new int[2][], or elements, new int[][]{...}.
type NewArray struct {
	At
	exprNode
	Type    Expr // of the whole array: int[][]
	Lengths []Expr
	Init    *ArrayInit
}

// An ArrayInit is {a, b}, whose type comes from where it stands.
type ArrayInit struct {
	At
	exprNode
	Elements []Expr
}

// A Lambda is Params -> Body, at the arrow.
type Lambda struct {
	At
	exprNode
	Params []*VarDecl
	Body   Node // an Expr or a *Block
}

// A MethodRef is X::Name, where X is an expression or a type and Name may be "new".
type MethodRef struct {
	At
	exprNode
	X        Expr
	TypeArgs []Expr
	Name     string
}

// A SwitchExpr is a switch that has a value. The body of "case A -> x;" is one Yield.
type SwitchExpr struct {
	At
	exprNode
	Selector Expr
	Cases    []*Case
	End      Pos // the closing brace
}

// A BindingPattern is "String s".
type BindingPattern struct {
	At
	exprNode
	Var *VarDecl
}

// A RecordPattern is "Point(int x, var y)".
type RecordPattern struct {
	At
	exprNode
	Type       Expr
	Components []Expr
}

// A PrimitiveType is one of the tokens Boolean to Void.
type PrimitiveType struct {
	At
	exprNode
	Kind Token
}

// An ArrayType is Element[], at the bracket.
type ArrayType struct {
	At
	exprNode
	Element Expr
}

// A GenericType is Type<Args>, at the "<". A diamond has no Args.
type GenericType struct {
	At
	exprNode
	Type Expr // an *Ident or a *Select
	Args []Expr
}

// A Wildcard is ?, ? extends Bound or ? super Bound.
type Wildcard struct {
	At
	exprNode
	Bound Expr // or nil
	Super bool
}

// An IntersectionType is A & B in a cast.
type IntersectionType struct {
	At
	exprNode
	Types []Expr
}

// A UnionType is A | B in a catch clause.
type UnionType struct {
	At
	exprNode
	Types []Expr
}

// Start returns the position of an expression's first token.
func Start(e Expr) Pos {
	for left := leftmost(e); left != nil; left = leftmost(e) {
		e = left
	}
	return e.Pos()
}

// leftmost returns the operand that an expression begins with, or nil.
func leftmost(e Expr) Expr {
	switch e := e.(type) {
	case *Select:
		return e.X
	case *This:
		return e.Qualifier
	case *Super:
		return e.Qualifier
	case *ClassLit:
		return e.Type
	case *Unary:
		if e.Postfix {
			return e.X
		}
	case *Binary:
		return e.X
	case *Assign:
		return e.Target
	case *Conditional:
		return e.Cond
	case *InstanceOf:
		return e.X
	case *Index:
		return e.X
	case *Call:
		if e.X == nil {
			return &Ident{At: At(e.NamePos)}
		}
		return e.X
	case *New:
		return e.Outer
	case *ArrayType:
		return e.Element
	case *GenericType:
		return e.Type
	}
	return nil
}
