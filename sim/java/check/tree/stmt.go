package tree

import "heaplab/sim/java/check/types"

// A Body is the code of a method, constructor or static initialiser. The Block
// of a constructor other than Object's calls another constructor first.
type Body struct {
	Params []*types.Var
	Block  *Block
}

// A Stmt is a statement.
type Stmt interface{ Place() At }

type (
	// A Block is a scope: the slots of the variables that it declares are free again at its end.
	// An empty statement and a local class declaration are empty blocks.
	Block struct {
		At
		Stmts []Stmt
		End   At // the closing brace
	}

	// A Declare gives a variable the next free slot, before Init (which may be nil) is evaluated.
	// A constant variable is declared too, though its uses are folded.
	Declare struct {
		At
		Var  *types.Var
		Init Expr
	}

	// An Eval evaluates X and drops its value, if it has one.
	Eval struct {
		At
		X Expr
	}

	// A ConstructorCall is this(...) or super(...). From an enum it also passes on the
	// hidden name and ordinal, which are the two declared parameters of Enum's own constructor.
	ConstructorCall struct {
		At
		Constructor *types.Method
		Enclosing   Expr // present if the constructor's class has an Enclosing
		Args        []Expr
		Throws      []types.Type
	}

	// An If may have no Else. Its Cond may be a Const, as may a loop's.
	If struct {
		At
		Cond       Expr
		Then, Else Stmt
	}

	// A Loop is a for, while or do statement, and a scope for Init. A nil Cond is true.
	Loop struct {
		At
		Init      []Stmt
		Cond      Expr
		Step      []Stmt
		Body      Stmt
		BodyFirst bool // do-while
	}

	// A Labeled is a statement that a Break can name.
	Labeled struct {
		At
		Body Stmt
	}

	// A Break leaves a *Loop, a *Switch or a *Labeled.
	Break struct {
		At
		Target   Stmt
		Implicit bool // the end of an arrow case, which may be unreachable
	}

	// A Continue starts a loop's next round.
	Continue struct {
		At
		Target *Loop
	}

	// A Yield leaves the Switch of a SwitchExpr with a value.
	Yield struct {
		At
		Target *Switch
		Value  Expr
	}

	// A Return may have no Value.
	Return struct {
		At
		Value Expr
	}

	// A Throw throws X.
	Throw struct {
		At
		X Expr
	}

	// A Switch is one scope, whose cases fall through into each other.
	//
	// Without Temp, Selector is an int that is looked up in the cases' Keys.
	// With Temp (strings and patterns), Selector is stored there, one more int
	// slot is reserved as javac does, and the cases' Tests are tried in order.
	Switch struct {
		At
		Selector Expr
		Temp     *types.Var
		Cases    []*Case
		End      At
	}

	// A Try closes its Resources, in reverse order, before any of Catches or Finally (which may be nil) runs.
	Try struct {
		At
		Resources []*Resource
		Body      *Block
		Catches   []*Catch
		Finally   *Block
	}

	// A Synchronized holds Lock's monitor while Body runs.
	Synchronized struct {
		At
		Lock Expr
		Body *Block
	}

	// An Assert throws Error if assertions are enabled and Cond is false.
	Assert struct {
		At
		Cond, Error Expr
	}
)

// A Case is one entry point of a Switch.
type Case struct {
	At
	Keys    []int32
	Test    Expr // nil if only Default leads here
	Default bool
	Body    []Stmt
}

// A Resource is a variable of a try-with-resources statement, and the call that closes it unless it is null.
type Resource struct {
	Declare *Declare
	Close   *Call
}

// A Catch handles exceptions of any of its Classes.
type Catch struct {
	At
	Classes []*types.Class
	Var     *types.Var
	Body    *Block
}
