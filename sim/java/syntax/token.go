package syntax

// A Token is a kind of word or symbol. The tree uses tokens for operators, primitive types and literals.
type Token uint8

// The tokens. Words such as var, record and yield are keywords only in places, so they scan as identifiers.
const (
	EOF Token = iota
	Identifier

	IntLit
	LongLit
	FloatLit
	DoubleLit
	CharLit
	StringLit

	Add    // +
	Sub    // -
	Mul    // *
	Div    // /
	Rem    // %
	And    // &
	Or     // |
	Xor    // ^
	Shl    // <<
	Shr    // >>
	Ushr   // >>>
	AndAnd // &&
	OrOr   // ||
	Eq     // ==
	Ne     // !=
	Lt     // <
	Le     // <=
	Gt     // >
	Ge     // >=
	Not    // !
	Tilde  // ~
	Inc    // ++
	Dec    // --
	Set    // =

	// The compound assignments are in the order of their operators.
	addSet
	subSet
	mulSet
	divSet
	remSet
	andSet
	orSet
	xorSet
	shlSet
	shrSet
	ushrSet

	lparen
	rparen
	lbrace
	rbrace
	lbracket
	rbracket
	semicolon
	comma
	dot
	ellipsis
	at
	question
	colon
	colonColon
	arrow

	Boolean
	Byte
	Char
	Short
	Int
	Long
	Float
	Double
	Void
	True
	False
	Null

	kwAbstract
	kwAssert
	kwBreak
	kwCase
	kwCatch
	kwClass
	kwConst
	kwContinue
	kwDefault
	kwDo
	kwElse
	kwEnum
	kwExtends
	kwFinal
	kwFinally
	kwFor
	kwGoto
	kwIf
	kwImplements
	kwImport
	kwInstanceof
	kwInterface
	kwNative
	kwNew
	kwPackage
	kwPrivate
	kwProtected
	kwPublic
	kwReturn
	kwStatic
	kwStrictfp
	kwSuper
	kwSwitch
	kwSynchronized
	kwThis
	kwThrow
	kwThrows
	kwTransient
	kwTry
	kwVolatile
	kwWhile

	tokenCount
)

var spellings = [tokenCount]string{
	"<EOF>", "<identifier>", "<int>", "<long>", "<float>", "<double>", "<char>", "<string>",
	"+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", ">>>", "&&", "||",
	"==", "!=", "<", "<=", ">", ">=", "!", "~", "++", "--", "=",
	"+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", ">>>=",
	"(", ")", "{", "}", "[", "]", ";", ",", ".", "...", "@", "?", ":", "::", "->",
	"boolean", "byte", "char", "short", "int", "long", "float", "double", "void", "true", "false", "null",
	"abstract", "assert", "break", "case", "catch", "class", "const", "continue", "default", "do", "else",
	"enum", "extends", "final", "finally", "for", "goto", "if", "implements", "import", "instanceof",
	"interface", "native", "new", "package", "private", "protected", "public", "return", "static",
	"strictfp", "super", "switch", "synchronized", "this", "throw", "throws", "transient", "try",
	"volatile", "while",
}

// String returns the token as it is written.
func (t Token) String() string { return spellings[t] }

func (t Token) isPrimitive() bool { return t >= Boolean && t <= Double }

func (t Token) isLiteral() bool { return t >= IntLit && t <= StringLit || t >= True && t <= Null }
