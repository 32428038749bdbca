package reader

import (
	"slices"
	"strings"
	"time"

	"heaplab/sim/gclog/journal"
)

// A stamp is the time of a record.
type stamp struct {
	at   time.Duration
	kind stampKind
}

// A stampKind is better the higher it is.
type stampKind uint8

const (
	noStamp stampKind = iota
	wall              // from an origin that means nothing here
	uptime
)

const dateLayout = "2006-01-02T15:04:05.000-0700"

// dateStamp reads the date that a text ends with.
func dateStamp(text string) stamp {
	if start := len(text) - len(dateLayout); start >= 0 && text[start+len("2006-01-02")] == 'T' {
		if date, err := time.Parse(dateLayout, text[start:]); err == nil {
			return stamp{time.Duration(date.UnixMilli()) * time.Millisecond, wall}
		}
	}
	return stamp{}
}

// legacyStamp reads what comes before a bracket: "DATE: 12.345: #6: ", any of which may be missing.
func legacyStamp(before string) stamp {
	before, ok := strings.CutSuffix(before, ": ")
	if !ok {
		return stamp{}
	}
	start := numberStart(before)
	if id, ok := strings.CutSuffix(before[:start], "#"); ok {
		before = strings.TrimSuffix(id, ": ")
		start = numberStart(before)
	}
	if _, at, ok := cutDuration(before, "", time.Second); ok && strings.ContainsAny(before[start:], ".,") {
		return stamp{at, uptime}
	}
	return dateStamp(before)
}

// decoratedStamp reads the best of the clocks among a unified line's decorations.
func decoratedStamp(decorations string) (best stamp) {
	const epochDigits = 12 // milliseconds since 1970 have more, and those since the start fewer
	date := ""
	for piece := range strings.SplitSeq(decorations, "]") {
		_, piece, _ = strings.Cut(piece, "[")
		piece = strings.TrimSpace(piece)
		value, unit, ok := number(piece)
		switch {
		case !ok:
		case unit == "s":
			return stamp{time.Duration(scaled(value, int64(time.Second))), uptime}
		case unit == "ms" && len(piece)-len(unit) < epochDigits:
			best = stamp{time.Duration(value) * time.Millisecond, uptime}
		case best.kind == uptime:
		case unit == "ms" && value < 1<<42:
			best = stamp{time.Duration(value) * time.Millisecond, wall}
		case unit == "ns" && value < 1<<62:
			best = stamp{time.Duration(value), wall}
		case len(piece) == len(dateLayout):
			date = piece
		}
	}
	if best.kind == noStamp {
		return dateStamp(date)
	}
	return best
}

// A clock turns stamps into times that never go far back.
type clock struct {
	started bool
	kind    stampKind
	last    time.Duration // the latest stamp
	shift   time.Duration // from stamps to the journal's times
}

// tick returns the time of a stamp, or of the last one if there is none.
func (r *Reader) tick(s stamp) time.Duration {
	const jitter = 20 * time.Millisecond // threads take their stamps a little before they print them
	c, log := &r.clock, &r.log
	switch back := c.last - s.at; {
	case s.kind == noStamp:
		return log.End
	case !c.started:
		if s.kind == wall {
			c.shift = -s.at
		}
		log.Start = s.at + c.shift
	case s.kind != c.kind: // a first line that was cut may have lost its better stamp
		c.shift = log.End - s.at
	case back > time.Minute || back > jitter && s.kind == uptime && s.at < c.last/2:
		c.shift = log.End - s.at
		log.Restarts++
	}
	c.started, c.kind, c.last = true, s.kind, s.at
	log.End = max(log.End, s.at+c.shift)
	return s.at + c.shift
}

// spaceEvenly gives nominal times to a log that has none.
func (log *Log) spaceEvenly() {
	log.Untimed, log.End = true, time.Duration(max(len(log.Pauses), 1)+1)*journal.Notch
	for i := range log.Pauses {
		log.Pauses[i].Start = time.Duration(i+1) * journal.Notch
	}
	if slices.ContainsFunc(log.Pauses, func(p journal.Pause) bool { return p.Kind != journal.Cycle && p.Trouble == 0 }) {
		log.Readings = nil // nothing tells where they lie among pauses that have sizes of their own
	}
	for i := range log.Readings {
		log.Readings[i].At = log.End / time.Duration(len(log.Readings)) * time.Duration(i)
	}
}
