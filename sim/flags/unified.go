package flags

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// Level is how important a message of the unified log is.
type Level uint8

// The levels, least important first.
const (
	Trace Level = iota
	Debug
	Info
	Warning
	Error
	Off
)

var levelNames = []string{"trace", "debug", "info", "warning", "error", "off"}

// Epoch is the wall-clock time at which every simulated JVM starts.
func Epoch() time.Time { return time.Date(2025, time.January, 1, 0, 0, 0, 0, time.UTC) }

// DateStamp is the date that a log prints at the given uptime.
func DateStamp(uptime time.Duration) string {
	return Epoch().Add(uptime).Format("2006-01-02T15:04:05.000-0700")
}

// Message is one line of the unified log.
type Message struct {
	Time  time.Duration
	Level Level
	Tags  string // in HotSpot's order, as in "gc,heap,exit"
	Text  string
}

// decorators are the bracketed prefixes of a line, in the order they are printed.
var decorators = [...]struct {
	name, short string
	text        func(Message) string
}{
	{"time", "t", func(m Message) string { return DateStamp(m.Time) }},
	{"utctime", "utc", func(m Message) string { return DateStamp(m.Time) }},
	{"uptime", "u", func(m Message) string { return fmt.Sprintf("%.3fs", m.Time.Seconds()) }},
	{"timemillis", "tm", func(m Message) string { return fmt.Sprint(Epoch().Add(m.Time).UnixMilli(), "ms") }},
	{"uptimemillis", "um", func(m Message) string { return fmt.Sprint(m.Time.Milliseconds(), "ms") }},
	{"timenanos", "tn", func(m Message) string { return fmt.Sprint(m.Time.Nanoseconds(), "ns") }},
	{"uptimenanos", "un", func(m Message) string { return fmt.Sprint(m.Time.Nanoseconds(), "ns") }},
	{"hostname", "hn", func(Message) string { return "heaplab" }},
	{"pid", "p", func(Message) string { return "1" }},
	{"tid", "ti", func(Message) string { return "2" }},
	{"level", "l", func(m Message) string { return levelNames[m.Level] }},
	{"tags", "tg", func(m Message) string { return m.Tags }},
}

const defaultDecorators = "uptime,level,tags"

// selection is one item of -Xlog's first field, such as gc+age*=debug.
type selection struct {
	tags     []string
	wildcard bool
	level    Level
}

func (s selection) matches(tagSet []string) bool {
	missing := slices.ContainsFunc(s.tags, func(tag string) bool { return !slices.Contains(tagSet, tag) })
	return !missing && (s.wildcard || len(tagSet) == len(s.tags))
}

// logOutput is the configuration of one stream.
type logOutput struct {
	selections []selection // a later one overrides an earlier
	decorated  [len(decorators)]bool
	// widths only grow: a decoration is padded to the longest there has been.
	widths [len(decorators)]int
}

func (o *logOutput) line(m Message) string {
	level, tags := Off, strings.Split(m.Tags, ",")
	for _, s := range o.selections {
		if s.matches(tags) {
			level = s.level
		}
	}
	if m.Level < level {
		return ""
	}
	var prefix string
	for i, decorator := range decorators {
		if o.decorated[i] {
			text := decorator.text(m)
			o.widths[i] = max(o.widths[i], len(text))
			prefix += fmt.Sprintf("[%-*s]", o.widths[i], text)
		}
	}
	if prefix != "" {
		prefix += " "
	}
	return prefix + m.Text + "\n"
}

// Unified is the -Xlog configuration and the padding that its lines have reached.
// Print changes it, so print with a copy. The zero value prints nothing.
type Unified struct {
	stdout, stderr logOutput
}

func newUnified() Unified {
	var u Unified
	u.stdout.selections = []selection{{wildcard: true, level: Warning}}
	u.stdout.decorated, _ = readDecorators(defaultDecorators)
	return u
}

// Print returns the message as each stream that selects it shows it.
func (u *Unified) Print(m Message) Output {
	return Output{Stdout: u.stdout.line(m), Stderr: u.stderr.line(m)}
}

// Silent reports whether nothing below a warning can be printed, so that a
// caller can save itself the formatting.
func (u *Unified) Silent() bool {
	chatty := func(s selection) bool { return s.level < Warning }
	return !slices.ContainsFunc(u.stdout.selections, chatty) && !slices.ContainsFunc(u.stderr.selections, chatty)
}

// enableGC is -Xlog:gc or -Xlog:gc*, except that it keeps the decorators.
func (u *Unified) enableGC(wildcard bool) {
	u.stdout.selections = append(u.stdout.selections, selection{[]string{"gc"}, wildcard, Info})
}

// logAtStart logs while the flags are being read, before virtual time begins.
func (p *parser) logAtStart(level Level, tags, text string) {
	p.Warnings = p.Warnings.Then(p.Log.Unified.Print(Message{Level: level, Tags: tags, Text: text}))
}
