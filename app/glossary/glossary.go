// Package glossary explains a line of a GC log, field by field.
//
// It holds no prose. A Glossary is made of entries that the site's pages carry as
// data: each is a pattern that finds a field, and a sentence into which the field's
// own figures are put. The entries are tried in order, and the first to claim a stretch
// of the line keeps it, so the particular ones come before the general.
package glossary

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"heaplab/app/text"
	"heaplab/sim/order"
)

// An Entry explains one kind of field.
//
// Its Pattern is a regular expression. «Guillemets» mark the field, if the rest is only its
// context. NUM and SIZE are groups for a number and a size; CHANGE is three sizes, as in
// "8K->1K(9K)", and CHANGE4 four, as in "8K(9K)->1K(9K)". {1} in the Meaning is the first group.
type Entry struct {
	Pattern string `json:"pattern"`
	Meaning string `json:"meaning"`
}

// A Glossary is entries that are ready for use.
type Glossary struct {
	entries  []Entry
	patterns []*regexp.Regexp
}

const (
	number = `\d+(?:[.,]\d+)?`
	size   = `(` + number + `[BKMGT])`
)

var shorthands = strings.NewReplacer(
	"CHANGE4", size+`\(`+size+`\)->`+size+`\(`+size+`\)`, "CHANGE", size+`->`+size+`\(`+size+`\)`,
	"SIZE", size, "NUM", `(`+number+`)`, "«", "(?P<field>", "»", ")",
)

// New compiles some entries.
func New(entries []Entry) (*Glossary, error) {
	g := &Glossary{entries: entries}
	for _, entry := range entries {
		pattern, err := regexp.Compile(shorthands.Replace(entry.Pattern))
		if err != nil {
			return nil, fmt.Errorf("the log glossary: %w", err)
		}
		g.patterns = append(g.patterns, pattern)
	}
	return g, nil
}

// A Field is a stretch of a line.
type Field struct {
	Text    string
	Meaning string // empty if no entry explains it
	start   int
}

// Explain returns a line's fields from left to right. Only punctuation is left out.
func (g *Glossary) Explain(line string) []Field {
	const longest = 4000
	line = strings.TrimRight(strings.ToValidUTF8(line[:min(len(line), longest)], "?"), " ")
	claimed := make([]bool, len(line))
	var fields []Field
	for i, pattern := range g.patterns {
		marked := max(0, pattern.SubexpIndex("field"))
		for _, match := range pattern.FindAllStringSubmatchIndex(line, -1) {
			start, end := match[2*marked], match[2*marked+1]
			if start == end || slices.Contains(claimed[start:end], true) {
				continue
			}
			for at := start; at < end; at++ {
				claimed[at] = true
			}
			meaning := g.entries[i].Meaning
			fields = append(fields, Field{strings.TrimSpace(line[start:end]), text.English.Say(meaning, "", figures(line, match, marked)...), start})
		}
	}
	fields = append(fields, unclaimed(line, claimed)...)
	order.Sort(fields, func(a, b Field) int { return a.start - b.start })
	return fields
}

// figures returns a match's groups, with a long number of kilobytes in a unit that is easier to read.
func figures(line string, match []int, marked int) (args []any) {
	for group := 1; 2*group < len(match); group++ {
		if group == marked {
			continue
		}
		figure := line[max(0, match[2*group]):max(0, match[2*group+1])]
		if digits, ok := strings.CutSuffix(figure, "K"); ok {
			if kilobytes, err := strconv.Atoi(digits); err == nil && kilobytes >= 10_000 && kilobytes < 1<<32 {
				figure = text.Size(kilobytes << 10)
			}
		}
		args = append(args, figure)
	}
	return args
}

func unclaimed(line string, claimed []bool) (fields []Field) {
	for start := 0; start < len(line); {
		end := start
		for end < len(line) && !claimed[end] {
			end++
		}
		if strings.ContainsFunc(line[start:end], func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
			fields = append(fields, Field{Text: strings.Trim(line[start:end], " ,:"), start: start})
		}
		start = end + 1
	}
	return fields
}
