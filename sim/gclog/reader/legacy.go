package reader

import (
	"strings"
	"time"

	"heaplab/sim/gclog/journal"
)

// brackets are those that are open, from the outermost in. Each will be closed by ", 0.123 secs]".
type brackets struct {
	open []bracket
	// mayNest says that the pause is a remark of CMS, which may have a scavenge's whole record inside it.
	mayNest   bool
	firstLine string // of the pause
}

type bracket struct {
	name   string // of a generation, or one of the two below
	change journal.Change
}

const (
	pauseBracket = "pause"
	otherBracket = "other"
	// deepest is more than any JVM nests.
	deepest = 8
)

var generationNames = []string{"DefNew", "ParNew", "ASParNew", "Tenured", "CMS", "ASCMS"}

// timedParts are the other brackets that may have more inside them, or be cut in two by another thread.
var timedParts = []string{
	"GC ref-proc", "Rescan", "weak refs processing", "class unloading", "scrub ", "Unloading", "Finalize Marking", "Preclean ",
	"SoftReference", "WeakReference", "FinalReference", "PhantomReference", "JNI Weak Reference",
	"grey object rescan", "root rescan", "dirty card rescan",
}

// legacy reads a line of a log of JDK 8 or earlier.
func (r *Reader) legacy(line string) bool {
	understood, orphaned := r.remark(line, ""), false
	for rest := line; ; {
		at := indexOfEither(rest, '[', ']')
		if at < 0 {
			return (r.between(rest) || understood) && !orphaned
		}
		before, after := rest[:at], rest[at+1:]
		understood = r.between(before) || understood
		if rest[at] == '[' {
			var known bool
			rest, known = r.openBracket(before, after)
			understood = understood || known
			continue
		}
		if _, duration, timed := cutDuration(before, " secs", time.Second); timed {
			understood, orphaned = true, orphaned || !r.closeBracket(duration)
		}
		rest = after
	}
}

// openBracket reads what follows a "[", and returns what is left of the line.
func (r *Reader) openBracket(before, after string) (rest string, known bool) {
	inside, whole := after, false
	if end := indexOfEither(after, '[', ']'); end >= 0 {
		inside, whole = after[:end], after[end] == ']'
	}
	timed := !whole || strings.HasSuffix(inside, " secs")
	switch b := &r.brackets; {
	case whole && r.wholeBracket(before, inside):
		return after[len(inside)+1:], true
	case !timed:
		return after[len(inside)+1:], false
	case hasAnyPrefix(inside, timedParts...):
		b.push(otherBracket)
	case hasAnyPrefix(inside, "GC", "Full GC") && !strings.HasPrefix(inside, "GC Worker"):
		r.openPause(before, inside)
	default:
		for _, name := range generationNames {
			if strings.HasPrefix(inside, name) {
				b.push(name)
				return after, true
			}
		}
		if whole {
			return after[len(inside)+1:], false
		}
		return after, false
	}
	return after, true
}

func (b *brackets) push(name string) {
	if len(b.open) < deepest {
		b.open = append(b.open, bracket{name: name})
	}
}

func (b *brackets) pauses() (count int) {
	for _, open := range b.open {
		if open.name == pauseBracket {
			count++
		}
	}
	return count
}

func (r *Reader) openPause(before, inside string) {
	b := &r.brackets
	// Without details or causes, only the line shows that a scavenge is part of a remark.
	atOnce := r.draft.first == r.here().First && len(b.open) == 1 && !b.open[0].change.Known()
	if b.pauses() == 1 && (b.mayNest || atOnce) {
		b.mayNest = false
		b.push(pauseBracket)
		return
	}
	if b.pauses() > 0 {
		r.abandonRecord()
	}
	b.push(pauseBracket)
	r.draft, b.firstLine = draft{}, r.text
	d := r.touch()
	d.start = r.tick(legacyStamp(before))
	d.Heading = journal.Heading{Kind: journal.Young, Title: "Young"}
	rest, full := strings.CutPrefix(inside, "Full ")
	rest, g1 := strings.CutPrefix(rest[len("GC"):], " pause")
	rest = d.asides(rest)
	switch {
	case full:
		d.Kind, d.Title = journal.Full, "Full"
	case strings.HasPrefix(rest, " remark"):
		d.Kind, d.Title, g1 = journal.Cycle, "Remark", true
	case strings.HasPrefix(rest, " cleanup"):
		d.Kind, d.Title, g1 = journal.Cycle, "Cleanup", true
	case d.Cause == "CMS Initial Mark":
		r.cmsPause("Initial Mark")
	case d.Cause == "CMS Final Remark":
		r.cmsPause("Remark")
	case strings.HasPrefix(strings.TrimSpace(rest), "--") && g1:
		d.trouble |= journal.ToSpaceExhausted
	case strings.HasPrefix(strings.TrimSpace(rest), "--"):
		d.trouble |= journal.PromotionFailed
	}
	if g1 {
		r.noteCollector("G1")
	}
}

func (r *Reader) cmsPause(title string) {
	if r.noteCollector("CMS"); r.brackets.pauses() > 0 {
		r.draft.Kind, r.draft.Title = journal.Cycle, title
		r.brackets.mayNest, r.cmsCycle = title == "Remark", false
	}
}

// abandonRecord gives up a pause whose end has not come.
func (r *Reader) abandonRecord() {
	if r.brackets.pauses() > 0 {
		r.giveUp(int(r.draft.first), r.brackets.firstLine)
	}
	r.brackets, r.draft = brackets{open: r.brackets.open[:0]}, draft{}
}

// closeBracket reports false if none was open: the record's beginning has been lost.
func (r *Reader) closeBracket(duration time.Duration) bool {
	b := &r.brackets
	if len(b.open) == 0 {
		return false
	}
	closed := b.open[len(b.open)-1]
	b.open = b.open[:len(b.open)-1]
	switch d := &r.draft; {
	case closed.name == pauseBracket && b.pauses() == 0:
		d.heap, b.mayNest = firstKnown(closed.change, d.heap), false
		r.endPause(duration)
	case closed.name == pauseBracket: // a scavenge inside a remark
		d.heap = closed.change
		b.open[0].change = journal.Change{}
	case b.pauses() > 0 && r.generation(closed.name, closed.change) && d.Old.Known() && d.Kind == journal.Young:
		d.Kind, d.Title = journal.Full, "Full"
	}
	return true
}

// between reads the text between two brackets, and reports whether it belongs to a pause.
func (r *Reader) between(text string) (known bool) {
	b, d := &r.brackets, &r.draft
	if b.pauses() == 0 {
		return false
	}
	if before, c, ok := lastChange(text); ok {
		top := &b.open[len(b.open)-1]
		if top.change, known = c, true; top.name == pauseBracket && b.pauses() == 1 {
			if d.heap.Known() { // the heap before the scavenge inside this pause
				top.change.Before = d.heap.Before
			} else if d.Kind == journal.Young && !strings.Contains(text[len(before):], "->") {
				d.Kind, d.Title = journal.Cycle, "Marking" // either pause of CMS, without details or a cause
				r.noteCollector("CMS")
			}
		}
	}
	for _, mishap := range mishaps {
		if strings.Contains(text, mishap.words) {
			d.trouble, known = d.trouble|mishap.trouble, true
		}
	}
	return known
}

var mishaps = []struct {
	words   string
	trouble journal.Trouble
}{
	{"(promotion failed)", journal.PromotionFailed},
	{"(concurrent mode failure)", journal.ModeFailure},
	{"(concurrent mode interrupted)", 0},
	{"(to-space ", journal.ToSpaceExhausted},
}
