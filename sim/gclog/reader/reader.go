// Package reader reads the GC logs of HotSpot, from JDK 6 to 25, into a journal.
//
// There are two formats. Unified logging (JDK 9 on) has a message a line, and is
// read line by line. The older format is nested brackets that several threads write
// at once, so a record may be spread over many lines with others inside it; it is
// read with a stack of open brackets. No format is chosen for the file: each line is
// offered to both, since program output, a prefix from a container or a cut may come anywhere.
//
// A line is looked at once and not kept. One that nothing accounts for is marked
// as unread, and so is the first line of a record that never ends.
package reader

import (
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"heaplab/sim/gclog/journal"
)

const (
	// MaxBytes is the size of the largest log.
	MaxBytes = 200 << 20
	// maxLine is far longer than any line of a JVM's. A longer one is cut, and counts as unread.
	maxLine = 64 << 10
)

// The reasons for which a log is refused.
var (
	ErrTooLarge = errors.New("the log is larger than the limit of 200 MB")
	ErrNotALog  = errors.New("this is not a GC log: no line of it is a record of a HotSpot collector")
)

// A Log is what has been read.
type Log struct {
	journal.Journal
	Release  string // of the JDK, if the log names it
	Restarts int    // how often the clock went back, as it does when runs are appended to one file
	Lines    int
	Unread   LineSet
}

// A Reader is written the bytes of a log, in pieces of any size.
type Reader struct {
	// Line, if set, is given each line as text, without its line end.
	Line func(string)
	// NotUnderstood, if set, is told of each line that joins the log's Unread.
	NotUnderstood func(line int, text string)
	// Size, if set, is how many bytes there will be.
	Size int64

	log     Log
	decoder io.WriteCloser
	bytes   int64
	partial []byte // a line that is still arriving
	afterCR bool
	text    string // the present line

	clock    clock
	brackets brackets
	draft    draft
	habits
}

// New returns a Reader at the start of a log.
func New() *Reader {
	r := &Reader{habits: habits{headings: map[journal.Heading]*journal.Heading{}, names: map[string]string{}}}
	r.decoder = transform.NewWriter(lineSplitter{r}, unicode.BOMOverride(transform.Nop))
	return r
}

// ReadAll reads a whole log.
func (r *Reader) ReadAll(from io.Reader) (*Log, error) {
	if _, err := io.Copy(r, from); err != nil {
		return nil, err
	}
	return r.Finish()
}

// Write implements io.Writer.
func (r *Reader) Write(data []byte) (int, error) {
	if r.bytes += int64(len(data)); r.bytes > MaxBytes {
		return 0, ErrTooLarge
	}
	return r.decoder.Write(data)
}

// Finish ends the log.
func (r *Reader) Finish() (*Log, error) {
	if err := r.decoder.Close(); err != nil {
		return nil, err
	}
	if len(r.partial) > 0 {
		r.line(string(r.partial))
	}
	r.abandonRecord()
	log := &r.log
	if log.Collector == "" && len(log.Pauses)+len(log.Phases)+len(log.Readings) == 0 {
		return nil, ErrNotALog
	}
	if !r.clock.started {
		log.spaceEvenly()
	}
	return log, nil
}

// A lineSplitter takes the decoded text.
type lineSplitter struct{ *Reader }

func (s lineSplitter) Write(data []byte) (int, error) {
	for text := string(data); text != ""; {
		if s.afterCR {
			text, s.afterCR = strings.TrimPrefix(text, "\n"), false
		}
		end := indexOfEither(text, '\r', '\n')
		if end < 0 {
			s.hold(text)
			break
		}
		line := text[:end]
		if len(s.partial) > 0 {
			s.hold(line)
			line, s.partial = string(s.partial), s.partial[:0]
		}
		s.line(line)
		text, s.afterCR = text[end+1:], text[end] == '\r'
	}
	return len(data), nil
}

func (r *Reader) hold(text string) {
	r.partial = append(r.partial, text[:min(len(text), maxLine-len(r.partial))]...)
}

func (r *Reader) line(text string) {
	text = text[:min(len(text), maxLine)]
	r.text = text
	if trimmed := strings.TrimSpace(plain(text)); len(text) == maxLine || trimmed != "" && !r.understand(trimmed) {
		r.giveUp(r.log.Lines, text)
	}
	if r.Line != nil {
		r.Line(text)
	}
	r.log.Lines++
}

func (r *Reader) giveUp(line int, text string) {
	if r.log.Unread.add(line) && r.NotUnderstood != nil {
		r.NotUnderstood(line, text)
	}
}

func (r *Reader) understand(line string) bool {
	if m, ok := splitUnified(line); ok {
		return r.unified(m)
	}
	return r.textbook(line) || r.legacy(line)
}

// here is the place of the present line.
func (r *Reader) here() journal.Place {
	return journal.Place{First: int64(r.log.Lines), Last: int64(r.log.Lines)}
}
