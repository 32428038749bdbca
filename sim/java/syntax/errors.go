package syntax

import (
	"fmt"
	"strings"
)

// An Error is one compile error, from any pass.
type Error struct {
	File         string
	Line, Column int // from 1; a column counts characters
	SourceLine   string

	// Code and Args say what is wrong without words, so that an editor can
	// explain it in another language: "expected" with "';'".
	Code string
	Args []string

	// Message is in javac's words. Any lines after the first are printed below the caret.
	Message string
}

// Errorf returns an error at a position. The arguments of the format become its Args.
func (s *Source) Errorf(pos Pos, code, format string, args ...any) *Error {
	err := &Error{File: s.Name, Code: code, Message: fmt.Sprintf(format, args...)}
	err.Line, err.Column, err.SourceLine = s.locate(pos)
	for _, arg := range args {
		err.Args = append(err.Args, fmt.Sprint(arg))
	}
	return err
}

// Error prints the error as javac does: a heading, the line, a caret and any details.
func (e *Error) Error() string {
	summary, details, hasDetails := strings.Cut(e.Message, "\n")
	line, caret := e.excerpt()
	text := fmt.Sprintf("%s:%d: error: %s\n%s\n%*s", e.File, e.Line, summary, line, caret, "^")
	if hasDetails {
		text += "\n" + details
	}
	return text
}

// excerpt returns the source line and the caret's column in it, cutting a line too long to read.
func (e *Error) excerpt() (line string, caret int) {
	const reach = 200
	characters := []rune(e.SourceLine)
	start := min(max(e.Column-reach, 0), len(characters))
	end := min(e.Column+reach, len(characters))
	return string(characters[start:end]), e.Column - start
}

// Errors are all the errors of one compilation, in the order found.
type Errors []*Error

// Error prints the errors and their count as javac does, without the last line break.
func (list Errors) Error() string {
	var text strings.Builder
	for _, err := range list {
		text.WriteString(err.Error() + "\n")
	}
	if len(list) == 1 {
		return text.String() + "1 error"
	}
	return fmt.Sprintf("%s%d errors", text.String(), len(list))
}
