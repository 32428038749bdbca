package syntax

// A Stmt is a statement: one of the types in this file, a *VarDecl or a *ClassDecl.
type Stmt interface {
	Node
	stmt()
}

type stmtNode struct{}

func (stmtNode) stmt() {}

// A Block is { Stmts }.
type Block struct {
	At
	stmtNode
	Stmts []Stmt
	End   Pos // the closing brace
}

// An Empty is a lone semicolon.
type Empty struct {
	At
	stmtNode
}

// An ExprStmt is an assignment, an increment, a call or a creation, done for its effect.
type ExprStmt struct {
	At
	stmtNode
	X Expr
}

// An If is if (Cond) Then else Else. Here and below, the statement's own parentheses are not a Paren.
type If struct {
	At
	stmtNode
	Cond Expr
	Then Stmt
	Else Stmt // or nil
}

// A While is while (Cond) Body.
type While struct {
	At
	stmtNode
	Cond Expr
	Body Stmt
}

// A Do is do Body while (Cond).
type Do struct {
	At
	stmtNode
	Body Stmt
	Cond Expr
}

// A For is for (Init; Cond; Update) Body.
type For struct {
	At
	stmtNode
	Init   []Stmt // *VarDecl or *ExprStmt
	Cond   Expr   // or nil
	Update []Stmt // *ExprStmt
	Body   Stmt
}

// A ForEach is for (Var : X) Body.
type ForEach struct {
	At
	stmtNode
	Var  *VarDecl
	X    Expr
	Body Stmt
}

// A Labeled is Label: Body.
type Labeled struct {
	At
	stmtNode
	Label string
	Body  Stmt
}

// A Switch is a switch statement.
type Switch struct {
	At
	stmtNode
	Selector Expr
	Cases    []*Case
	End      Pos // the closing brace
}

// A Case is one "case" or "default" of a switch, and what follows it.
type Case struct {
	At
	Labels  []Expr // constants, null or one pattern
	Default bool   // also in "case null, default"
	Guard   Expr   // after "when", or nil
	Arrow   bool   // Body is one statement, and control does not fall through
	Body    []Stmt
}

// A Break leaves a loop, a switch or a labelled statement.
type Break struct {
	At
	stmtNode
	Label string // or ""
}

// A Continue starts a loop's next round.
type Continue struct {
	At
	stmtNode
	Label string // or ""
}

// A Yield gives a switch expression its value.
type Yield struct {
	At
	stmtNode
	X Expr
}

// A Return leaves a method or a lambda.
type Return struct {
	At
	stmtNode
	X Expr // or nil
}

// A Throw is throw X.
type Throw struct {
	At
	stmtNode
	X Expr
}

// An Assert is assert Cond : Detail.
type Assert struct {
	At
	stmtNode
	Cond   Expr
	Detail Expr // or nil
}

// A Sync is synchronized (Lock) Body.
type Sync struct {
	At
	stmtNode
	Lock Expr
	Body *Block
}

// A Try is a try statement, with or without resources.
type Try struct {
	At
	stmtNode
	Resources []Node // a *VarDecl, or an Expr that names a variable
	Body      *Block
	Catches   []*Catch
	Finally   *Block // or nil
}

// A Catch is one catch clause. The parameter's type may be a *UnionType.
type Catch struct {
	At
	Param *VarDecl
	Body  *Block
}
