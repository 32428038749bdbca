package reader

import (
	"slices"
	"strings"
	"time"

	"heaplab/sim/gclog"
	"heaplab/sim/gclog/journal"
)

// A message is a line of a unified log: "[0.1s][info][gc,heap] GC(3) text".
type message struct {
	decorations string
	tags        string // empty if they are not printed
	id          int64  // -1 outside a collection
	text        string
}

// splitUnified finds a message by its tags or its collection's number, whatever comes before them.
func splitUnified(line string) (m message, ok bool) {
	m = message{id: -1, text: line}
	for _, tag := range []string{"[gc", "[safepoint", "[os,cpu"} {
		if start := strings.Index(line, tag); start >= 0 {
			tags, text, closed := strings.Cut(line[start+1:], "]")
			if rest := tags[len(tag)-1:]; closed && (rest == "" || rest[0] == ',' || rest[0] == ' ') {
				m.decorations, m.tags, m.text = line[:start], strings.TrimSpace(tags), strings.TrimSpace(text)
				break
			}
		}
	}
	if start := strings.Index(m.text, "GC("); start == 0 || start > 0 && m.tags == "" {
		id, rest, isNumber := number(m.text[start+len("GC("):])
		if text, closed := strings.CutPrefix(rest, ")"); isNumber && closed {
			if m.tags == "" {
				m.decorations = line[:start]
			}
			m.id, m.text = scaled(id, 1), strings.TrimSpace(text)
		}
	}
	return m, m.tags != "" || m.id >= 0
}

// unified reads a message. Most only tell more of what others sum up; their tags or number vouch for them.
// The tag "gc" alone does not, since it is the one that pauses have.
func (r *Reader) unified(m message) bool {
	text := m.text
	if hasAnyPrefix(text, "Y: ", "y: ", "O: ") { // generational ZGC
		text = text[len("Y: "):]
	}
	switch {
	case m.id < 0 || m.tags == "gc,stats":
		return r.remark(text, m.decorations) || m.tags != "gc"
	case strings.HasPrefix(text, "Pause "):
		return r.unifiedPause(m, text[len("Pause "):])
	case strings.HasPrefix(text, "Concurrent "):
		r.concurrent(m, text)
	case hasAnyPrefix(text, "Garbage Collection (", "Minor Collection (", "Major Collection ("):
		r.zgcCycle(m, text)
	case strings.HasPrefix(text, "User="):
		if n := len(r.log.Pauses); n > 0 && m.id == r.lastID && !r.draft.begun {
			r.log.Pauses[n-1].Last = r.here().Last
		}
	case !r.pauseDetail(text):
		return r.remark(text, m.decorations) || m.tags != "gc"
	}
	return true
}

// pauseKinds has every title of a pause. ZGC's debug lines also call the parts of a pause "Pause …".
var pauseKinds = map[string]journal.Kind{
	"Young": journal.Young, "Mixed": journal.Mixed, "Full": journal.Full, "Degenerated GC": journal.Full,
	"Initial Mark": journal.Cycle, "Remark": journal.Cycle, "Cleanup": journal.Cycle,
	"Mark Start": journal.Cycle, "Mark End": journal.Cycle, "Relocate Start": journal.Cycle,
	"Init Mark": journal.Cycle, "Final Mark": journal.Cycle, "Final Evac": journal.Cycle, "Final Roots": journal.Cycle,
	"Init Update Refs": journal.Cycle, "Final Update Refs": journal.Cycle, "Init Traversal": journal.Cycle, "Final Traversal": journal.Cycle,
}

// unifiedPause reads "Young (cause)", which begins a pause, or "Young (cause) 8M->3M(30M) 1.234ms", which ends it.
func (r *Reader) unifiedPause(m message, text string) bool {
	head, duration, ended := cutDuration(text, "ms", time.Millisecond)
	title, _, _ := strings.Cut(head, " (")
	title, _, _ = lastChange(strings.TrimSpace(title))
	title = strings.TrimSpace(title)
	kind, known := pauseKinds[title]
	switch {
	case !known && m.tags != "gc":
		return true
	case !ended && (m.tags == "gc" || strings.Contains(text, "->")):
		return false
	case !ended:
		r.touch()
		return true
	case !known:
		kind = journal.Cycle
	}
	d := r.touch()
	d.Heading = journal.Heading{Kind: kind, Title: title}
	_, d.heap, _ = lastChange(d.asides(strings.TrimPrefix(head, title)))
	d.start = r.tick(decoratedStamp(m.decorations)) - duration
	d.refine()
	r.noteCollector(title)
	r.noteCollector(d.Cause)
	r.absorbInner(m.id)
	r.endPause(duration)
	r.lastID = m.id
	return true
}

func (d *draft) refine() {
	if d.Title == "Degenerated GC" {
		d.trouble |= journal.Degenerated
	}
	if d.Title == "Initial Mark" && d.Cause != "" { // G1's on JDK 9, which is a young collection too
		d.Kind = journal.Young
	}
	// The generations are given in kilobytes, and the heap only in megabytes.
	if exact := sum(d.Young, d.Old); d.Young.Known() && d.Old.Known() {
		if exact.Before>>20 == d.heap.Before>>20 && exact.After>>20 == d.heap.After>>20 {
			d.heap = exact
		}
	}
}

// absorbInner takes the last pause back if it lies inside the one that is ending. Up to JDK 12 a
// full collection is logged inside the young one that failed, and a scavenge inside CMS's remark.
func (r *Reader) absorbInner(id int64) {
	d, n := &r.draft, len(r.log.Pauses)
	if n == 0 || r.lastID <= id {
		return
	}
	switch inner := r.log.Pauses[n-1]; {
	case d.Kind == journal.Young && inner.Kind == journal.Full && r.lastID == id+1:
		d.Kind, d.Title = inner.Kind, inner.Title
		fallthrough
	case d.Title == "Remark" && inner.Cause == string(gclog.CMSFinalRemark):
		d.first, d.trouble = inner.First, d.trouble|inner.Trouble
		if d.Tenuring == nil {
			d.Tenuring = inner.Details().Tenuring
		}
		r.log.Pauses = r.log.Pauses[:n-1]
	}
}

// pauseDetail reads the lines between the beginning and the end of a pause.
func (r *Reader) pauseDetail(text string) bool {
	name, figures, _ := strings.Cut(text, ": ")
	if c, ok := change(figures); ok && r.generation(name, c) {
		r.draft.Survivor = firstKnown(changeAfter(figures, "From:"), r.draft.Survivor)
		return true
	}
	counted := func() journal.Change {
		r.noteCollector("G1")
		return journal.Change{Before: integerAfter(text, ":"), After: integerAfter(text, "->"), Capacity: integerAfter(text, "(")}
	}
	switch name {
	case "Eden regions":
		r.touch().regions.eden = counted()
	case "Survivor regions":
		r.touch().regions.survivor = counted()
	case "Old regions":
		r.touch().regions.old = counted()
	case "Humongous regions":
		r.touch().regions.humongous = counted()
	case "To-space exhausted":
		r.touch().trouble |= journal.ToSpaceExhausted
	case "Concurrent mode failure":
		r.touch().trouble |= journal.ModeFailure
	default:
		if !strings.HasPrefix(text, "Using ") || !strings.Contains(text, " workers") {
			return false
		}
		if r.draft.begun && r.draft.Workers == 0 { // otherwise they are a concurrent phase's
			r.draft.Workers = int(min(integerAfter(text, "Using"), 1<<16))
		}
	}
	return true
}

func firstKnown(changes ...journal.Change) journal.Change {
	return changes[max(0, slices.IndexFunc(changes, journal.Change.Known))]
}

// concurrent reads "Concurrent Mark 1.234ms". The line that begins a phase adds nothing to the one that ends it.
func (r *Reader) concurrent(m message, text string) {
	if text == "Concurrent mode failure" {
		r.pauseDetail(text)
	}
	if strings.HasPrefix(text, "Concurrent Reset") {
		r.cmsCycle = false
	}
	head, duration, ended := cutDuration(text, "ms", time.Millisecond)
	if !ended || strings.Contains(head, ":") || strings.Contains(head, "Worker") { // a part of a phase, in a debug line
		return
	}
	end := r.tick(decoratedStamp(m.decorations))
	head, heap, sized := lastChange(head)
	if sized {
		r.addReadings(heap, end-duration, end)
	}
	name, _, _ := strings.Cut(head, " (")
	r.log.Phases = append(r.log.Phases, r.endPhase(strings.TrimSpace(name), end, duration))
}

// zgcCycle reads the line that sums up a cycle: "Major Collection (Warmup) 14M(11%)->42M(33%) 0.063s".
func (r *Reader) zgcCycle(m message, text string) {
	r.noteCollector("ZGC")
	now := r.tick(decoratedStamp(m.decorations))
	head, duration, timed := cutDuration(text, "s", time.Second)
	name, heap, ended := lastChange(head)
	if !ended {
		r.cycleBegan = now
		return
	}
	if !timed && r.cycleBegan > 0 {
		duration = max(0, now-r.cycleBegan)
	}
	r.addReadings(heap, now-duration, now)
	r.log.Phases = append(r.log.Phases, r.endPhase(strings.TrimSpace(name), now, duration))
}
