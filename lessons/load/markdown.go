package load

import (
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/util"

	"heaplab/lessons/lesson"
)

// markdown does not know HTML, so an author's tags, or List<String>, come out as text.
var markdown = goldmark.New(
	goldmark.WithParser(parser.NewParser(
		parser.WithBlockParsers(without(parser.DefaultBlockParsers(), parser.NewHTMLBlockParser())...),
		parser.WithInlineParsers(without(parser.DefaultInlineParsers(), parser.NewRawHTMLParser())...),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
	)),
	goldmark.WithExtensions(extension.CJK),
)

func without(parsers []util.PrioritizedValue, unwanted any) []util.PrioritizedValue {
	return slices.DeleteFunc(parsers, func(p util.PrioritizedValue) bool {
		return reflect.TypeOf(p.Value) == reflect.TypeOf(unwanted)
	})
}

var quotedFigure = regexp.MustCompile(`\{\{([^{}]*)\}\}`)

// plain returns a passage with its figures filled in. Code blocks are left alone: Java has double braces too.
func (s *step) plain(p passage) string {
	var code fence
	lines := strings.Split(p.text, "\n")
	for i, line := range lines {
		if code.covers(line) {
			continue
		}
		lines[i] = quotedFigure.ReplaceAllStringFunc(line, func(quote string) string {
			figure := s.figure(place{p.file, p.line + i}, strings.Trim(quote, "{ }"))
			return unbroken(figure.String())
		})
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

var amount = regexp.MustCompile(`\d ([KMG]?B|[mµ]s)\b`)

// unbroken keeps words on one line, such as a number and its unit.
func unbroken(words string) string { return strings.ReplaceAll(words, " ", "\u00a0") }

func (s *step) html(p passage) lesson.HTML {
	var html strings.Builder
	s.fail(markdown.Convert([]byte(amount.ReplaceAllStringFunc(s.plain(p), unbroken)), &html))
	return keepCodeTogether(strings.TrimSpace(html.String()))
}

var (
	breakableCode = regexp.MustCompile(`<code>([^<\n]*[ -][^<\n]*)</code>`)
	// All of what fits the narrowest column; of anything longer, each arrow and what it points at.
	unbreakable = regexp.MustCompile(`^.{1,24}$|-&gt;\w`)
)

// keepCodeTogether stops a line from ending in the middle of a short expression. The page sees to the dashes of flags.
func keepCodeTogether(html string) string {
	return breakableCode.ReplaceAllStringFunc(html, func(element string) string {
		code := breakableCode.FindStringSubmatch(element)[1]
		return "<code>" + unbreakable.ReplaceAllString(code, `<span class="unbroken">$0</span>`) + "</code>"
	})
}

// inline is html for a single paragraph that goes inside other markup.
func (s *step) inline(p passage) lesson.HTML {
	html := s.html(p)
	if strings.Count(html, "<p>") != 1 {
		return html
	}
	return strings.NewReplacer("<p>", "", "</p>", "").Replace(html)
}
