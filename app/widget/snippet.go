package widget

import (
	"cmp"
	"fmt"
	"html"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"heaplab/app/share"
	"heaplab/app/text"
)

// A Snippet is a widget as a teacher has set it up, ready to be written as HTML.
type Snippet struct {
	Root string // the site's address, with its last slash
	Options
	Link  share.Link // unless there is a Lesson
	Label string     // what screen readers call the frame
}

// given lists the options that differ from their defaults, except the language, which is in the path.
func (s Snippet) given() (names, values []string) {
	views := strings.Join(s.Views, ",")
	for _, f := range s.fields(&views) {
		if *f.value != "" && f.name != "lang" && slices.Index(f.allowed, *f.value) != 0 {
			names, values = append(names, f.name), append(values, *f.value)
		}
	}
	return names, values
}

// Address returns the address of the widget.
func (s Snippet) Address() (string, error) {
	address, separator := s.Root+"embed/", "?"
	if text.Lang(s.Lang) == text.Chinese {
		address = s.Root + "zh/embed/"
	}
	names, values := s.given()
	for i, name := range names {
		address, separator = address+separator+name+"="+strings.ReplaceAll(url.QueryEscape(values[i]), "%2C", ","), "&"
	}
	if s.Lesson != "" {
		return address, nil
	}
	fragment, err := s.Link.Fragment()
	return address + "#" + fragment, err
}

// Frame returns an iframe element, which needs no script.
func (s Snippet) Frame() (string, error) {
	address, err := s.Address()
	return fmt.Sprintf(`<iframe%s%s width="680" height="480" style="max-width:100%%;border:0"></iframe>`,
		attribute("src", address), attribute("title", cmp.Or(s.Title, s.Label))), err
}

// Element returns a heap-lab element and its script. Where it can, it keeps the source readable.
func (s Snippet) Element() (string, error) {
	var attributes, content string
	var err error
	switch {
	case s.Lesson != "":
	case s.isPlain():
		s.At = cmp.Or(s.At, s.Link.Runs[0].At)
		attributes = attribute("jdk", strconv.Itoa(s.Link.JDK)) + attribute("flags", strings.TrimSpace(s.Link.Runs[0].Flags))
		content = "<pre>\n" + textEscaper.Replace(strings.TrimSpace(s.Link.Source)) + "\n</pre>"
	default:
		var fragment string
		fragment, err = s.Link.Fragment()
		name, value, _ := strings.Cut(fragment, "=")
		attributes = attribute(name, value)
	}
	names, values := s.given()
	for i, name := range names {
		attributes += attribute(name, values[i])
	}
	return fmt.Sprintf("<script%s defer></script>\n<heap-lab%s%s>%s</heap-lab>",
		attribute("src", s.Root+"heaplab.js"), attributes, attribute("lang", s.Lang), content), err
}

// isPlain reports whether attributes can say all that the link does. The element drops leading blank lines, which would renumber the rest.
func (s Snippet) isPlain() bool {
	link := s.Link
	return len(link.Runs) == 1 && len(link.Runs[0].Acts) == 0 && link.View == "" &&
		link.Source != "" && !unicode.IsSpace(rune(link.Source[0]))
}

var textEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

func attribute(name, value string) string { return " " + name + `="` + html.EscapeString(value) + `"` }
