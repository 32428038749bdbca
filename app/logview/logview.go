// Package logview is the state of the page that reads a GC log: the log's
// lines, which of them are in view, and what is selected in them and in the charts.
package logview

import (
	"strings"
	"time"

	"heaplab/app/findings"
	"heaplab/app/text"
	"heaplab/sim/gclog/journal"
	"heaplab/sim/gclog/reader"
)

// blockLines is how many lines share one string. A string for each would cost more than a short line does.
const blockLines = 64

// A Loader reads a log, and keeps its text.
type Loader struct {
	*reader.Reader
	blocks []string
	open   []string
}

// NewLoader returns a Loader that is ready to be written to.
func NewLoader() *Loader {
	l := &Loader{Reader: reader.New()}
	l.Line = func(line string) {
		if l.open = append(l.open, line); len(l.open) == blockLines {
			l.closeBlock()
		}
	}
	return l
}

func (l *Loader) closeBlock() {
	l.blocks, l.open = append(l.blocks, strings.Join(l.open, "\n")), l.open[:0]
}

// Open ends the log. It selects the example of the gravest finding, or else the longest pause.
// That takes several passes over the pauses, in which it calls breathe.
func (l *Loader) Open(lang text.Lang, breathe func()) (*View, error) {
	log, err := l.Finish()
	if err != nil {
		return nil, err
	}
	l.closeBlock()
	log.Breathe = breathe
	defer func() { log.Breathe = nil }()
	v := &View{Log: log, Totals: log.Totals(), blocks: l.blocks, Now: -1, Rows: 1}
	v.Findings = findings.Of(lang, &log.Journal, v.Totals)
	if len(v.Findings) > 0 {
		v.Visit(v.Findings[0].Example)
	} else if len(log.Pauses) > 0 {
		v.Visit(log.Pauses[v.Totals.Longest].Place)
	}
	return v, nil
}

// A View is a log that has been read.
type View struct {
	*reader.Log
	Totals   journal.Totals
	Findings []findings.Finding

	Selected  int           // a line
	Now       time.Duration // the time of that line, or of the pause before it; negative if there is none
	Top, Rows int           // the lines in view
	blocks    []string
}

// Text returns one line.
func (v *View) Text(line int) string {
	rest := v.blocks[line/blockLines]
	for range line % blockLines {
		_, rest, _ = strings.Cut(rest, "\n")
	}
	text, _, _ := strings.Cut(rest, "\n")
	return text
}

// Pause returns the index of the pause that the selected line belongs to.
func (v *View) Pause() (index int, ok bool) { return v.PauseAt(int64(v.Selected)) }

// Select chooses a line, and scrolls no more than it takes to see it.
func (v *View) Select(line int) {
	v.Selected = max(0, min(line, v.Lines-1))
	v.ScrollTo(max(min(v.Top, v.Selected), v.Selected-v.Rows+1))
	v.Now = v.TimeOf(int64(v.Selected))
}

// Visit selects the line of a record that sums it up, and brings the record into view.
func (v *View) Visit(place journal.Place) {
	const context = 2 // lines above it
	v.ScrollTo(int(place.First) - context)
	line := int(place.Last)
	for line > int(place.First) && !sumsUp(v.Text(line)) {
		line--
	}
	v.Select(line)
}

func sumsUp(line string) bool {
	return strings.Contains(line, "Pause ") || strings.Contains(line, "secs]") && !strings.HasPrefix(line, " [Times")
}

// ScrollTo puts a line at the top, as far as the log's end allows.
func (v *View) ScrollTo(line int) { v.Top = max(0, min(line, v.Lines-v.Rows)) }

// Resize sets how many lines there is room for.
func (v *View) Resize(rows int) {
	if rows = max(1, rows); rows != v.Rows {
		v.Rows = rows
		if pause, ok := v.Pause(); ok {
			v.ScrollTo(int(v.Pauses[pause].First) - 1)
		}
		v.Select(v.Selected)
	}
}

// StepPause visits the next pause, or the one before if step is -1.
func (v *View) StepPause(step int) {
	index, inside := v.Pause()
	if inside || step < 0 {
		index += step
	}
	if index >= 0 && index < len(v.Pauses) {
		v.Visit(v.Pauses[index].Place)
	}
}

// NextUnread selects the next line that was not understood, going round at the end.
func (v *View) NextUnread() {
	for _, from := range []int{v.Selected + 1, 0} {
		for line := range v.Unread.From(from) {
			v.ScrollTo(line - v.Rows/2)
			v.Select(line)
			return
		}
	}
}
