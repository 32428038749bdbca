// Package text says things in the reader's language.
//
// A message is written in English and Chinese side by side, where it is used, so
// neither can be forgotten and no catalogue has to be kept in step with the code:
//
//	lang.Say("Copied {1} to {2}.", "已将{1}复制到{2}。", name, space)
//
// Only the message is searched for placeholders. Arguments, which may come from
// the learner's program, are never interpreted, and nothing here produces HTML.
package text

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Lang is a language, by its code. Any code but Chinese's reads as English.
type Lang string

// The languages.
const (
	English Lang = "en"
	Chinese Lang = "zh"
)

// Say returns the message with {1} to {9} replaced by its arguments.
func (l Lang) Say(english, chinese string, args ...any) string {
	return l.Rich(english, chinese, args...).String()
}

// Rich is Say for a message whose arguments include Code, Strong or Rich, which keep their style.
// Chinese needs no spaces around a placeholder: one is added wherever Han meets Latin.
func (l Lang) Rich(english, chinese string, args ...any) Rich {
	message := english
	if l == Chinese {
		message = chinese
	}
	var rich Rich
	start := 0
	for i := 0; i+2 < len(message); i++ {
		if n := int(message[i+1]) - '1'; message[i] == '{' && message[i+2] == '}' && n >= 0 && n < len(args) {
			rich = rich.add(Span{Text: message[start:i]}).add(spans(args[n])...)
			start = i + 3
		}
	}
	return rich.add(Span{Text: message[start:]})
}

// Sentences joins sentences into a paragraph, leaving out empty ones.
func (l Lang) Sentences(sentences ...Rich) Rich {
	return join(l.Say(" ", ""), sentences)
}

// List joins items as in "a, b and c".
func (l Lang) List(items ...Rich) Rich {
	last := len(items) - 1
	if last < 1 {
		return join("", items)
	}
	return l.Rich("{1} and {2}", "{1}和{2}", join(l.Say(", ", "、"), items[:last]), items[last])
}

// Rich is text in more than one style.
type Rich []Span

// A Span is a run of text in one style.
type Span struct {
	Style Style
	Text  string
}

// A Style is how a span is set.
type Style uint8

// The styles.
const (
	PlainStyle Style = iota
	StrongStyle
	CodeStyle
)

// Strong returns text that stands out.
func Strong(s string) Rich { return Rich{{StrongStyle, s}} }

// Code returns a name or an expression from a program.
func Code(s string) Rich { return Rich{{CodeStyle, s}} }

// String returns the text without its styles.
func (r Rich) String() string {
	var all strings.Builder
	for _, span := range r {
		all.WriteString(span.Text)
	}
	return all.String()
}

func spans(arg any) Rich {
	if rich, ok := arg.(Rich); ok {
		return rich
	}
	return Rich{{Text: fmt.Sprint(arg)}}
}

func join(separator string, parts []Rich) Rich {
	var all Rich
	for _, part := range parts {
		if len(all) > 0 && len(part) > 0 {
			all = all.add(Span{Text: separator})
		}
		all = all.add(part...)
	}
	return all
}

func (r Rich) add(spans ...Span) Rich {
	for _, span := range spans {
		if span.Text == "" {
			continue
		}
		if len(r) > 0 && needsSpace(r[len(r)-1].Text, span.Text) {
			r = r.merge(Span{Text: " "})
		}
		r = r.merge(span)
	}
	return r
}

func (r Rich) merge(span Span) Rich {
	if last := len(r) - 1; last >= 0 && r[last].Style == span.Style {
		r[last].Text += span.Text
		return r
	}
	return append(r, span)
}

func needsSpace(before, after string) bool {
	left, _ := utf8.DecodeLastRuneInString(before)
	right, _ := utf8.DecodeRuneInString(after)
	latin := func(r rune) bool { return r > ' ' && r < utf8.RuneSelf }
	return unicode.Is(unicode.Han, left) && latin(right) || latin(left) && unicode.Is(unicode.Han, right)
}
