package syntax

// A Node is any part of the tree.
type Node interface{ Pos() Pos }

// At is where javac would put its caret for a node, which also decides the
// node's line number. That is the node's first token unless its comment says otherwise.
type At Pos

// Pos returns the position.
func (a At) Pos() Pos { return Pos(a) }

// A File is a compilation unit.
type File struct {
	Source  *Source
	Package string // "" or "com.example"
	Imports []*Import
	Classes []*ClassDecl
	Next    *File // pasted after this one, in the same Source
}

// An Import names a type, a static member, or with OnDemand all those of Name.
type Import struct {
	At
	Name     Expr // an *Ident or a *Select, without the ".*"
	Static   bool
	OnDemand bool
}

// Flags are the modifiers as written; none is implied.
type Flags uint16

// The modifiers.
const (
	Public Flags = 1 << iota
	Protected
	Private
	Abstract
	Static
	Final
	Transient
	Volatile
	Synchronized
	Native
	Strictfp
	Default
	Sealed
	NonSealed
)

// Has reports whether any of the given flags is set.
func (f Flags) Has(flags Flags) bool { return f&flags != 0 }

// Modifiers open a declaration.
type Modifiers struct {
	Flags       Flags
	Annotations []*Annotation
}

// An Annotation is a use such as @Override. Those inside a type (List<@A T>) are dropped.
type Annotation struct {
	At
	exprNode
	Type Expr
	Args []Expr // a value or an *Assign of one to a name; a value may be an *Annotation or an *ArrayInit
}

// A Member is a *ClassDecl, *MethodDecl, *VarDecl or *Initializer.
type Member interface {
	Node
	member()
}

type memberNode struct{}

func (memberNode) member() {}

// A ClassKind tells the five kinds of type declaration apart.
type ClassKind uint8

// The kinds.
const (
	Class ClassKind = iota
	Interface
	Enum
	Record
	AnnotationType
)

// A ClassDecl declares a type, or is the body of an anonymous class. It is at its keyword.
type ClassDecl struct {
	At
	memberNode
	stmtNode
	Modifiers
	Kind       ClassKind
	Name       string // "" if anonymous
	TypeParams []*TypeParam
	Extends    Expr   // or nil
	Implements []Expr // also what an interface extends
	Permits    []Expr
	Components []*VarDecl      // of a record
	Constants  []*EnumConstant // of an enum
	Members    []Member
	End        Pos // the closing brace
}

// An EnumConstant is one value of an enum, at its name.
type EnumConstant struct {
	At
	Modifiers
	Name string
	Args []Expr
	Body *ClassDecl // or nil
}

// A TypeParam is T or T extends A & B.
type TypeParam struct {
	At
	Name   string
	Bounds []Expr
}

// A MethodDecl declares a method or a constructor. It is at its name.
type MethodDecl struct {
	At
	memberNode
	Modifiers
	TypeParams []*TypeParam
	Result     Expr // nil for a constructor, whose Name the parser has matched with the class's
	Name       string
	Receiver   *VarDecl // the parameter named this, or nil
	Params     []*VarDecl
	Default    Expr // of an annotation type's element, or nil
	Throws     []Expr
	Compact    bool // a record's constructor without a parameter list
	HasBody    bool

	body      *Block
	parseBody func() *Block
}

// Body returns the body, or nil. In a library file the first call parses it.
func (m *MethodDecl) Body() *Block {
	if m.parseBody != nil {
		return m.parseBody()
	}
	return m.body
}

// DropBody frees a body that is no longer needed.
func (m *MethodDecl) DropBody() { m.body = nil }

// A VarDecl declares one field, local variable, parameter, record component or
// pattern variable. It is at its name. "int a, b[]" is two of them, the second of type int[].
type VarDecl struct {
	At
	memberNode
	stmtNode
	Modifiers
	Type    Expr // nil for var, and for a lambda's parameter without a type
	Name    string
	Init    Expr // or nil; may be an *ArrayInit
	Varargs bool // Type is the array type
}

// An Initializer is a block among a class's members.
type Initializer struct {
	At
	memberNode
	Static bool
	Body   *Block
}
