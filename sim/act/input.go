package act

import "strings"

// Typing at the program's prompt is an act too, though no Java statement. So it is replayed,
// undone and shared as the others are.
const (
	typing = "< "
	// EndOfInput closes standard input, as Ctrl+D does in a terminal.
	EndOfInput = "<EOF>"
)

// Typing returns the act of typing a line on standard input.
func Typing(line string) string { return typing + line }

// Typed returns the text that an act puts on standard input, and whether it is such an act.
func Typed(statement string) (text string, ok bool) {
	if line, ok := strings.CutPrefix(statement, typing); ok {
		return line + "\n", true
	}
	return "", statement == EndOfInput
}
