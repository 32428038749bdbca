package load

import (
	"fmt"
	"regexp"
	"strings"

	"heaplab/app/text"
)

// A document is a lesson's text in one language, cut up at its headings.
type document struct {
	file     string
	lang     text.Lang
	title    string
	summary  passage
	sections []*section
}

// A section is the text of one step.
type section struct {
	place
	id, title                   string
	text, question, explanation passage
	try                         passage
	hints                       []*passage
	options, labels             list
}

// A passage is some lines of Markdown.
type passage struct {
	place // of its first line
	text  string
}

func (p passage) empty() bool { return strings.TrimSpace(p.text) == "" }

// A list holds what the plan refers to by key: "- key: text", and indented below it, why.
type list struct {
	items []*item
	byKey map[string]*item
}

type item struct {
	key       string
	text, why passage
	used      bool
}

// outline sums up what must be the same in every language.
func (s *section) outline() string {
	var keys []string
	for _, it := range s.options.items {
		keys = append(keys, it.key)
	}
	return fmt.Sprintf("%d hints and the options %v", len(s.hints), keys)
}

var (
	stepHeading = regexp.MustCompile(`^## +(.*?) *\{#([\w-]+)\} *$`)
	itemLine    = regexp.MustCompile(`^- +([^:]+): +(.*)$`)
)

// A reader takes a document line by line.
type reader struct {
	*document
	passage *passage // where text goes
	list    *list    // if a list is being read
}

func parseDocument(file string, lang text.Lang, source string) (*document, error) {
	d := &document{file: file, lang: lang}
	r := reader{document: d, passage: &d.summary}
	var code fence
	for i, line := range strings.Split(source, "\n") {
		if code.covers(line) && r.list == nil {
			r.passage.text += line + "\n"
		} else if err := r.take(place{file, i + 1}, line); err != nil {
			return nil, err
		}
	}
	if d.title == "" {
		return nil, place{file, 1}.errorf(`the lesson needs a title: "# Title"`)
	}
	return d, nil
}

func (r *reader) take(here place, line string) error {
	switch marker, rest, _ := strings.Cut(line, " "); {
	case marker == "#" && r.title == "":
		r.title = strings.TrimSpace(rest)
	case marker == "##":
		return r.beginStep(here, line)
	case marker == "###" && len(r.sections) > 0:
		return r.beginPart(here, strings.TrimSpace(rest))
	case r.list != nil:
		return r.takeItem(here, line)
	default:
		r.passage.text += line + "\n"
	}
	return nil
}

func (r *reader) open(p *passage, heading place) {
	p.place = place{heading.file, heading.line + 1}
	r.passage = p
}

func (r *reader) beginStep(here place, line string) error {
	match := stepHeading.FindStringSubmatch(line)
	if match == nil {
		return here.errorf(`a step's heading ends with its id: "## Title {#id}"`)
	}
	s := &section{place: here, title: match[1], id: match[2]}
	r.sections, r.list = append(r.sections, s), nil
	r.open(&s.text, here)
	return nil
}

func (r *reader) beginPart(here place, name string) error {
	s := r.sections[len(r.sections)-1]
	r.list, r.passage = nil, nil
	switch strings.ToLower(name) {
	case "question":
		r.open(&s.question, here)
	case "explanation":
		r.open(&s.explanation, here)
	case "try":
		r.open(&s.try, here)
	case "hint":
		s.hints = append(s.hints, &passage{})
		r.open(s.hints[len(s.hints)-1], here)
	case "options":
		r.list = &s.options
	case "labels":
		r.list = &s.labels
	default:
		return here.errorf("unknown part %q: a step has Question, Options, Hint, Explanation, Try and Labels", name)
	}
	return nil
}

func (r *reader) takeItem(here place, line string) error {
	match, blank := itemLine.FindStringSubmatch(line), strings.TrimSpace(line) == ""
	switch {
	case match != nil && r.list.byKey[match[1]] != nil:
		return here.errorf("%q is listed twice", match[1])
	case match != nil:
		it := &item{key: match[1], text: passage{here, match[2]}}
		r.list.add(it)
		r.open(&it.why, here)
	case r.passage != nil && (blank || line[0] == ' ' || line[0] == '\t'):
		r.passage.text += strings.TrimSpace(line) + "\n"
	case !blank:
		return here.errorf(`expected "- key: text", or an indented line below one`)
	}
	return nil
}

func (l *list) add(it *item) {
	if l.byKey == nil {
		l.byKey = map[string]*item{}
	}
	l.items, l.byKey[it.key] = append(l.items, it), it
}

// A fence is the mark that opened the code block that a reader is in, or empty.
type fence string

var fenceMark = regexp.MustCompile("^ *(```+|~~~+)")

// covers takes the next line, and reports whether it is part of a code block.
func (f *fence) covers(line string) bool {
	match := fenceMark.FindStringSubmatch(line)
	switch {
	case match == nil:
		return *f != ""
	case *f == "":
		*f = fence(match[1])
	case strings.HasPrefix(match[1], string(*f)):
		*f = ""
	}
	return true
}
