package syntax

import "sync"

// The limits on a source file.
const (
	MaxSize    = 1 << 20 // bytes
	MaxNesting = 500     // brackets, blocks and statements inside one another

	// MaxHeight bounds the tree, in which each link of a chain such as
	// a + b + c, a.b().c() or else-if is a level too.
	MaxHeight = 1000
)

// Parse reads a learner's file at language level 7, 8 or 21. With errors, there is no tree.
func Parse(source *Source, level int) (file *File, errors Errors) {
	p := &parser{scanner: scanner{source: source, level: level}, recovers: true}
	defer func() {
		switch failure := recover().(type) {
		case nil:
		case *Error:
			p.errors = append(p.errors, failure)
			file, errors = nil, p.errors
		default:
			panic(failure)
		}
	}()
	if len(source.Text) > MaxSize {
		return nil, Errors{source.Errorf(0, "source-too-large", "the source file is too large: the limit is %d MB", MaxSize>>20)}
	}
	p.begin(0)
	if file = p.files(); len(p.errors) > 0 {
		return nil, p.errors
	}
	return file, nil
}

// libraryFiles has the files of the library that have been parsed, by their text. Nothing changes a tree, so all programs share them.
var libraryFiles sync.Map

// ParseLibrary reads a file of the class library, leaving method bodies until
// they are asked for. An error there is a bug, so it panics.
func ParseLibrary(name, text string) *File {
	if file, ok := libraryFiles.Load(text); ok {
		return file.(*File)
	}
	p := newParser(&Source{Name: name, Text: text, lineStarts: lineStarts(text)}, 21, 0)
	p.lazy = true
	file := p.file()
	libraryFiles.Store(text, file)
	return file
}

// A parser descends recursively and never backtracks: where the grammar is ambiguous, it looks ahead first.
type parser struct {
	scanner
	tok         lexeme
	ahead       []lexeme // scanned, but not reached yet
	previousEnd Pos
	lazy        bool

	recovers bool
	errors   Errors
	faulty   *Error // on its way out to the statement that recovers from it
	braces   int    // that are open

	nesting int // of what is being parsed
	depth   int // in the tree, of what is being parsed
	deepest int // in the tree, of anything in the current chain
}

func newParser(source *Source, level int, start Pos) *parser {
	p := &parser{scanner: scanner{source: source, level: level}}
	p.begin(start)
	return p
}

func (p *parser) begin(start Pos) {
	p.seek(start)
	p.skip()
}

// skip moves to the next token and returns where the one it leaves is.
func (p *parser) skip() At {
	left := p.here()
	if p.previousEnd = p.tok.end; p.is(lbrace) {
		p.braces++
	} else if p.is(rbrace) {
		p.braces--
	}
	if p.source.Breathe != nil {
		p.source.Breathe()
	}
	switch len(p.ahead) {
	case 0:
		p.tok = p.scan()
	case 1:
		p.tok, p.ahead = p.ahead[0], p.ahead[:0]
	default:
		p.tok, p.ahead = p.ahead[0], p.ahead[1:]
	}
	return left
}

func (p *parser) here() At { return At(p.tok.pos) }

// lookahead returns the lexeme n places after the current one.
func (p *parser) lookahead(n int) *lexeme {
	if n == 0 {
		return &p.tok
	}
	for len(p.ahead) < n {
		p.ahead = append(p.ahead, p.scan())
	}
	return &p.ahead[n-1]
}

func (p *parser) peek(n int) Token { return p.lookahead(n).kind }

func (p *parser) is(kind Token) bool { return p.tok.kind == kind }

// isWord reports whether the lexeme n places ahead is the given contextual keyword.
func (p *parser) isWord(n int, word string) bool {
	return p.peek(n) == Identifier && p.lookahead(n).text == word
}

func (p *parser) accept(kind Token) bool {
	if !p.is(kind) {
		return false
	}
	p.skip()
	return true
}

func (p *parser) expect(kind Token) At {
	if !p.is(kind) {
		p.expected(quoted(kind))
	}
	return p.skip()
}

// quoted spells a token as javac's messages do, which quote only the separators.
func quoted(kind Token) string {
	if kind >= lparen && kind <= dot {
		return "'" + kind.String() + "'"
	}
	return kind.String()
}

// expected reports something missing where it is missing: at the end of the previous token.
func (p *parser) expected(what string) {
	p.requireMore()
	p.fail(p.previousEnd, "expected", "%s expected", what)
}

// unexpected reports the current token.
func (p *parser) unexpected(code, format string, args ...any) {
	p.requireMore()
	p.fail(p.tok.pos, code, format, args...)
}

func (p *parser) requireMore() {
	if p.is(EOF) {
		p.fail(p.previousEnd, "premature-eof", "reached end of file while parsing")
	}
}

func (p *parser) name() string {
	name := p.tok.text
	if p.is(Identifier) && name == "_" && p.level >= 21 {
		p.unexpected("underscore", "as of release 9, '_' is a keyword, and may not be used as an identifier")
	}
	p.expect(Identifier)
	return name
}

func (p *parser) ident() *Ident {
	ident := &Ident{At: p.here()}
	ident.Name = p.name()
	return ident
}

// separated parses one or more items with a separator between them.
func separated[T any](p *parser, separator Token, item func() T) []T {
	items := []T{item()}
	for p.accept(separator) {
		items = append(items, item())
	}
	return items
}

// parenthesized parses any number of items between parentheses.
func parenthesized[T any](p *parser, item func() T) (items []T) {
	p.expect(lparen)
	if !p.is(rparen) {
		items = separated(p, comma, item)
	}
	if !p.is(rparen) && p.level >= 21 {
		p.expected("')' or ','")
	}
	p.expect(rparen)
	return items
}

// enter and leave surround every recursion of the parser.
func (p *parser) enter() {
	Descend()
	if p.nesting++; p.nesting > MaxNesting {
		p.tooDeep(p.tok.pos)
	}
	p.descend()
}

func (p *parser) tooDeep(pos Pos) {
	p.scanner.fail(pos, "too-deep", "the code is nested too deeply: the limit is %d levels", MaxNesting)
}

func (p *parser) leave() {
	p.nesting--
	p.depth--
}

func (p *parser) descend() {
	p.depth++
	p.reach(max(p.deepest, p.depth))
}

// beginChain starts to measure a tree that grows at its root, as a + b + c does. Pass its result to endChain.
func (p *parser) beginChain() (outer int) {
	outer, p.deepest = p.deepest, p.depth
	return outer
}

// link records a new root, which pushes the whole chain one level down.
func (p *parser) link() { p.reach(p.deepest + 1) }

func (p *parser) endChain(outer int) { p.deepest = max(p.deepest, outer) }

func (p *parser) reach(depth int) {
	if p.deepest = depth; depth > MaxHeight {
		p.scanner.fail(p.tok.pos, "chain-too-long", "the chain of operators, calls or else-ifs is too long: "+
			"the limit is %d links, and %d levels of nesting", MaxHeight, MaxNesting)
	}
}
