package timeline

import (
	"slices"
	"strings"
	"unicode/utf8"

	"heaplab/sim/event"
	"heaplab/sim/machine"
)

const (
	maxLines     = 1000
	maxLineBytes = 2000 // a longer line is broken
)

// A Console is what the run has printed so far.
type Console struct {
	Lines   []Line
	Dropped int // older lines that are no longer kept
}

// A Line is one line of output, without its line end.
type Line struct {
	Moment event.Moment // when it was begun
	Stream machine.Stream
	Text   string
}

// A terminal gathers output into a Console. It never changes a line that it has
// finished, so checkpoints and scenes can share them.
type terminal struct {
	Console
	open Line
}

func (t *terminal) write(now event.Moment, stream machine.Stream, text string) {
	for text != "" {
		if t.open.Text != "" && t.open.Stream != stream {
			t.finishLine()
		}
		if t.open.Text == "" {
			t.open = Line{Moment: now, Stream: stream}
		}
		part, rest, ended := strings.Cut(text, "\n")
		if room := maxLineBytes - len(t.open.Text); len(part) > room {
			for room > 0 && !utf8.RuneStart(part[room]) {
				room--
			}
			part, rest, ended = text[:room], text[room:], true
		}
		t.open.Text += part
		if text = rest; ended {
			t.finishLine()
		}
	}
}

func (t *terminal) finishLine() {
	t.open.Text = strings.Clone(t.open.Text) // or a short line would keep a long output alive
	t.Lines = append(t.Lines, t.open)
	t.open = Line{}
	if len(t.Lines) > maxLines {
		t.Lines = t.Lines[1:]
		t.Dropped++
	}
}

func (t *terminal) clone() terminal {
	clone := *t
	clone.Lines = slices.Clip(t.Lines)
	return clone
}

// bytesNotIn returns about how much memory a terminal takes that a later one does not share.
func (t *terminal) bytesNotIn(later *terminal) (bytes int) {
	const perLine = 40
	if later.Dropped+len(later.Lines) == t.Dropped+len(t.Lines) {
		return 0
	}
	for _, line := range t.Lines[:min(len(t.Lines), later.Dropped-t.Dropped)] {
		bytes += len(line.Text)
	}
	return bytes + perLine*len(t.Lines)
}

func (t *terminal) contents() Console {
	console := t.clone().Console
	if t.open.Text != "" {
		console.Lines = append(console.Lines, t.open)
	}
	return console
}
