package flags

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"heaplab/sim/lookalike"
)

// Split cuts a line of flags into arguments. The line may be a whole pasted
// command: "java" or "heaplab run" is dropped, and with it the class or file
// to run and the program's arguments.
func Split(line string) []string {
	args := words(line)
	for i, arg := range args { // after a prompt, or after javac
		switch command := path.Base(strings.ReplaceAll(arg, `\`, "/")); {
		case oneOf(command, "java java.exe javaw.exe") && !strings.HasPrefix(args[0], "-"):
			return beforeProgram(args[i+1:])
		case command == "heaplab" && i+1 < len(args) && args[i+1] == "run":
			return beforeProgram(args[i+2:])
		}
	}
	return args
}

// Join is the reverse of Split, and also suits a shell.
func Join(args []string) string {
	quoted := slices.Clone(args)
	for i, arg := range args {
		if strings.Contains(arg, "'") {
			quoted[i] = `"` + arg + `"`
		} else if strings.ContainsAny(arg, " \t\n\"$*?&|;<>()`\\") {
			quoted[i] = "'" + arg + "'"
		}
	}
	return strings.Join(quoted, " ")
}

func beforeProgram(args []string) []string {
	for i := 0; i < len(args); i++ {
		switch {
		case labValues[args[i]] != "" || oneOf(args[i], everyJDK.withValue+" "+modernJDK.withValue):
			i++
		case args[i] == "-jar" || !strings.HasPrefix(plainText(args[i]), "-"):
			return args[:i]
		}
	}
	return args
}

// words cuts a line at white space, as a shell would. Quotes keep spaces, and a
// backslash on its own, as at the end of a line of a script, is dropped.
func words(line string) []string {
	var args []string
	var word strings.Builder
	var quote rune
	endWord := func() {
		if word.Len() > 0 && word.String() != `\` {
			args = append(args, word.String())
		}
		word.Reset()
	}
	for _, r := range strings.TrimPrefix(line, "\ufeff") {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote = r
		case quote == 0 && unicode.IsSpace(r):
			endWord()
		default:
			word.WriteRune(r)
		}
	}
	endWord()
	return args
}

// checkCharacters catches what word processors and input methods do to a flag.
// The JVM would only say that it does not recognize what looks right.
func (p *parser) checkCharacters(arg string) *Refusal {
	if hasPrefix(arg, "-D -Xloggc:") {
		return nil // the rest is free text
	}
	for _, r := range arg {
		if plain, _ := lookalike.Plain(r); strings.TrimSpace(plain) != "" {
			return p.decline(OddCharacter, arg, string(r), fmt.Sprintf("%U", r), plain)
		}
	}
	return nil
}

func plainText(text string) string {
	var plain strings.Builder
	for _, r := range text {
		if ascii, ok := lookalike.Plain(r); ok {
			plain.WriteString(ascii)
		} else {
			plain.WriteRune(r)
		}
	}
	return plain.String()
}
