package paste

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"heaplab/sim/java/syntax"
)

// AddImports puts import lines at the top of a source, and of each further file that was pasted into it.
func AddImports(source string, classes []string) string {
	imports := "import " + strings.Join(classes, ";\nimport ") + ";\n"
	var out strings.Builder
	previous := "package" // a file's imports go after its package line, or else before its first
	for _, piece := range pieces(source) {
		word := firstWord(piece)
		if word != "" && word != "package" && (previous == "package" || word == "import" && previous != "import") {
			if out.Len() > 0 {
				out.WriteString("\n")
			}
			out.WriteString(imports)
			if piece = strings.TrimLeft(piece, "\r\n"); word != "import" {
				out.WriteString("\n")
			}
		}
		previous = word
		out.WriteString(piece)
	}
	return out.String()
}

func firstWord(piece string) string {
	for word := range strings.FieldsSeq(bare(piece)) {
		return word
	}
	return ""
}

// pieces cuts a source after each declaration or statement of its top level, and the comment that ends that line.
func pieces(source string) (list []string) {
	text, depth, start := bare(source), 0, 0
	for i := range len(text) {
		switch text[i] {
		case '{', '(':
			depth++
		case '}', ')':
			depth--
		}
		if depth != 0 || text[i] != ';' && text[i] != '}' {
			continue
		}
		next := len(text) - len(strings.TrimLeft(text[i+1:], " \t\r\n"))
		if text[i] == '}' && next < len(text) && strings.ContainsRune(";,.", rune(text[next])) {
			continue
		}
		end := i + 1
		if rest, _, found := strings.Cut(source[end:next], "\n"); found && !strings.Contains(rest, "/*") {
			end += len(rest) + 1
		}
		list, start = append(list, source[start:end]), end
	}
	return append(list, source[start:])
}

// isFragment tells statements and methods without a class from a class that has a brace too many.
func isFragment(source string) bool {
	text := bare(source)
	return strings.Count(text, "{") == strings.Count(text, "}") && strings.ContainsAny(text, ";}")
}

// A fragment is the pieces of a source, sorted by where each belongs.
type fragment struct {
	header, classes, members, statements []string
	methods                              []*syntax.MethodDecl
	onlyVariables                        bool // among the statements
}

// Wrap makes a program of a fragment. Its statements go into a main; if it has none, main calls its methods.
func Wrap(source string) string {
	f := fragment{onlyVariables: true}
	for _, piece := range pieces(source) {
		f.add(piece)
	}
	if f.onlyVariables && f.methods != nil {
		f.callMethods(bare(source))
	}
	body := []string{strings.Join(f.members, "")}
	if !slices.ContainsFunc(f.methods, func(m *syntax.MethodDecl) bool { return m.Name == "main" }) || f.statements != nil {
		body = append(body, "public static void main(String[] args) throws Exception {\n"+indented(strings.Join(f.statements, ""))+"}")
	}
	name := "Main"
	if regexp.MustCompile(`\bclass\s+Main\b`).MatchString(source) {
		name = "Demo"
	}
	class := "public class " + name + " {\n" + indented(paragraphs(body...)) + "}"
	return paragraphs(strings.Join(f.header, ""), class, strings.Join(f.classes, ""))
}

func (f *fragment) add(piece string) {
	var member syntax.Member
	if file, _ := syntax.Parse(syntax.NewSource("", "class $ {"+piece+"\n}"), 21); file != nil && len(file.Classes[0].Members) > 0 {
		member = file.Classes[0].Members[0]
	}
	const ofMembers = syntax.Static | syntax.Private | syntax.Protected
	word := firstWord(piece)
	class, _ := member.(*syntax.ClassDecl)
	method, _ := member.(*syntax.MethodDecl)
	variable, _ := member.(*syntax.VarDecl)
	switch {
	case word == "package" || word == "import":
		f.header = append(f.header, piece)
	case class != nil && !class.Flags.Has(ofMembers):
		f.classes = append(f.classes, piece)
	case method != nil:
		f.members, f.methods = append(f.members, static(piece)), append(f.methods, method)
	case class != nil, word == "static", variable != nil && variable.Flags.Has(ofMembers|syntax.Public|syntax.Volatile):
		f.members = append(f.members, static(piece))
	case word == "" && f.statements == nil:
		f.members = append(f.members, piece)
	default:
		f.statements, f.onlyVariables = append(f.statements, piece), f.onlyVariables && (variable != nil || word == "")
	}
}

// callMethods turns the variables into fields, and the methods that nothing else calls into statements.
func (f *fragment) callMethods(text string) {
	var fields []string
	for _, variable := range f.statements {
		fields = append(fields, static(variable))
	}
	f.members, f.statements = append(fields, f.members...), nil
	for _, m := range f.methods {
		if m.Name == "main" {
			f.statements = nil
			return
		}
		if len(m.Params) == 0 && (len(f.methods) == 1 || strings.Count(text, m.Name+"(") <= 1) {
			f.statements = append(f.statements, m.Name+"();\n")
		}
	}
}

var beforeStatic = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\A(?:\s+|@\w+(?:\([^)]*\))?|(?:public|protected|private)\b)*`)
})

// static makes a member static, so that main can use it.
func static(member string) string {
	text := bare(member)
	end := beforeStatic().FindStringIndex(text)[1]
	head, _, _ := strings.Cut(text[end:], "{")
	if end == len(text) || slices.Contains(strings.Fields(head), "static") {
		return member
	}
	return member[:end] + "static " + member[end:]
}

// paragraphs joins the texts that are not blank, with an empty line between them.
func paragraphs(texts ...string) string {
	var kept []string
	for _, text := range texts {
		if strings.TrimSpace(text) != "" {
			kept = append(kept, strings.TrimLeft(strings.TrimRight(text, " \t\r\n"), "\r\n")+"\n")
		}
	}
	return strings.Join(kept, "\n")
}

func indented(text string) string {
	var out strings.Builder
	for line := range strings.Lines(paragraphs(text)) {
		if strings.TrimSpace(line) != "" {
			out.WriteString("    ")
		}
		out.WriteString(line)
	}
	return out.String()
}
