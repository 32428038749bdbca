package reader

import (
	"math/bits"
	"strings"
	"time"

	"heaplab/sim/gclog"
	"heaplab/sim/gclog/journal"
)

// A draft is what has been learnt of the pause whose record is under way.
type draft struct {
	journal.Heading
	journal.Detail
	begun   bool
	first   int64 // its first line
	start   time.Duration
	heap    journal.Change
	trouble journal.Trouble
	regions regions
}

// regions is G1's heap, in numbers of regions.
type regions struct{ eden, survivor, old, humongous journal.Change }

// habits is what one record needs to know of earlier ones.
type habits struct {
	headings   map[journal.Heading]*journal.Heading
	names      map[string]string
	regionSize int64
	lastID     int64         // of the last pause of a unified log
	cmsCycle   bool          // one is under way
	cycleBegan time.Duration // ZGC's
}

// touch makes the present line part of the draft, and returns that.
func (r *Reader) touch() *draft {
	if !r.draft.begun {
		r.draft = draft{begun: true, first: r.here().First}
	}
	return &r.draft
}

// asides reads the words in round brackets that follow a pause's title, and returns what comes after them.
func (d *draft) asides(text string) string {
	for {
		aside, rest, ok := cutAside(text)
		if !ok {
			return text
		}
		switch text = rest; {
		case aside == "Mixed" || aside == "mixed" || aside == "partial":
			d.Kind, d.Title = journal.Mixed, "Mixed"
		case hasAnyPrefix(aside, "Evacuation Failure", "to-space"):
			d.trouble |= journal.ToSpaceExhausted
		case hasAnyPrefix(aside, "young", "Young", "Old", "Global", "Normal", "Concurrent Start", "Prepare Mixed", "initial-mark",
			"Major", "unload classes", "process weakrefs", "update refs"):
		case aside == "System": // JDK 6
			d.Cause = string(gclog.SystemGC)
		case d.Cause == "":
			d.Cause = aside
		}
	}
}

// endPause adds the draft to the journal.
func (r *Reader) endPause(duration time.Duration) {
	d, log := r.touch(), &r.log
	if d.Title == "Initial Mark" && d.Kind == journal.Cycle {
		r.cmsCycle = true
	} else if d.Kind == journal.Full {
		// Only the most detailed logs say so in words.
		if r.cmsCycle && d.Cause == string(gclog.AllocationFailure) {
			d.trouble |= journal.ModeFailure
		}
		r.cmsCycle = false
	}
	if d.regions != (regions{}) {
		d.measureRegions(r.regionSize)
	}
	p := journal.Pause{
		Heading: r.heading(d.Heading), Start: max(0, d.start), Duration: duration, Trouble: d.trouble,
		Heap: d.heap, Place: journal.Place{First: d.first, Last: r.here().Last},
	}
	if n := len(log.Pauses); n > 0 {
		p.Start = max(p.Start, log.Pauses[n-1].Start)
	}
	if d.Young.Known() || d.Old.Known() || d.Tenuring != nil || d.Workers > 0 {
		p.Detail = new(d.Detail)
		r.complete(&p)
	}
	log.Pauses = append(r.roomForPauses(), p)
	if r.clock.started {
		log.Start, log.End = min(log.Start, p.Start), max(log.End, p.End())
	}
	r.draft = draft{}
}

// roomForPauses makes room at once for as many as a long log is likely to have, rather than copy them again and again.
func (r *Reader) roomForPauses() []journal.Pause {
	const many = 20_000
	pauses := r.log.Pauses
	if len(pauses) < many || len(pauses) < cap(pauses) || r.Size < r.bytes {
		return pauses
	}
	return append(make([]journal.Pause, 0, int64(len(pauses))*r.Size/r.bytes*9/8), pauses...)
}

// heading returns the one copy of a heading. It holds on to none of the log's text.
func (r *Reader) heading(h journal.Heading) *journal.Heading {
	shared, ok := r.headings[h]
	if !ok {
		shared = &journal.Heading{Kind: h.Kind, Title: r.name(h.Title), Cause: r.name(h.Cause)}
		r.headings[*shared] = shared
	}
	return shared
}

func (r *Reader) name(text string) string {
	shared, ok := r.names[text]
	if !ok {
		shared = strings.Clone(text)
		r.names[shared] = shared
	}
	return shared
}

// complete works out the figures that a record leaves to the reader.
func (r *Reader) complete(p *journal.Pause) {
	d := p.Detail
	switch {
	case !p.Heap.Known():
		d.Young, d.Old = journal.Change{}, journal.Change{}
		return
	case d.Young.Known() && d.Old.Known():
		// After a scavenge that failed, each generation's record tells of only one end of the pause.
		d.Old.Before, d.Young.After = max(0, p.Heap.Before-d.Young.Before), max(0, p.Heap.After-d.Old.After)
	case d.Young.Known():
		d.Old = remainder(p.Heap, d.Young)
	case d.Old.Known():
		d.Young = remainder(p.Heap, d.Old)
	default:
		return
	}
	scavenged := p.Kind <= journal.Mixed && p.Trouble == 0
	if !d.Survivor.Known() {
		// A scavenge empties Eden, so what it leaves is in a survivor space until the next collection.
		if n := len(r.log.Pauses); n > 0 {
			d.Survivor.Before = min(r.log.Pauses[n-1].Details().Survivor.After, d.Young.Before)
		}
		if scavenged {
			d.Survivor.After = d.Young.After
		} else if p.Kind == journal.Cycle {
			d.Survivor.After = min(d.Survivor.Before, d.Young.After)
		}
	}
	if scavenged && r.draft.regions == (regions{}) {
		d.Promoted = max(0, d.Old.After-d.Old.Before)
	}
}

func remainder(whole, part journal.Change) journal.Change {
	return journal.Change{
		Before: max(0, whole.Before-part.Before), After: max(0, whole.After-part.After), Capacity: max(0, whole.Capacity-part.Capacity),
	}
}

// measureRegions turns numbers of regions into bytes. A log that has lost its first lines does
// not give their size, but that is a power of two, and most regions in use are nearly full.
func (d *draft) measureRegions(regionSize int64) {
	const smallest, most = 1 << 20, 1 << 24
	g := d.regions
	if inUse := g.eden.Before + g.survivor.Before + g.old.Before + g.humongous.Before; regionSize == 0 {
		regionSize = 1 << bits.Len64(uint64(max(smallest, d.heap.Before/max(inUse, 1)*9/10)-1))
	}
	bytes := func(c journal.Change) journal.Change {
		times := func(count int64) int64 { return scaled(float64(min(count, most)), regionSize) }
		return journal.Change{Before: min(times(c.Before), d.heap.Before), After: min(times(c.After), d.heap.After), Capacity: times(c.Capacity)}
	}
	d.Young, d.Survivor, d.Humongous = bytes(sum(g.eden, g.survivor)), bytes(g.survivor), bytes(g.humongous)
	if old := bytes(g.old); d.Kind == journal.Young && d.trouble == 0 {
		d.Promoted = max(0, old.After-old.Before)
	}
}

func sum(a, b journal.Change) journal.Change {
	return journal.Change{Before: a.Before + b.Before, After: a.After + b.After, Capacity: a.Capacity + b.Capacity}
}

// generation takes the figures of a generation, if name is one's. It also tells which collector this is.
func (r *Reader) generation(name string, c journal.Change) bool {
	switch name {
	case "DefNew", "ParNew", "ASParNew", "PSYoungGen":
		r.touch().Young = c
	case "Tenured", "CMS", "ASCMS", "PSOldGen", "ParOldGen":
		r.touch().Old = c
	default:
		return false
	}
	r.noteCollector(name)
	return true
}

func (r *Reader) endPhase(name string, end, duration time.Duration) journal.Phase {
	return journal.Phase{Name: r.name(name), Start: max(0, end-duration), Duration: duration, Place: r.here()}
}

// addReadings keeps the heap on either side of concurrent work.
func (r *Reader) addReadings(c journal.Change, start, end time.Duration) {
	log := &r.log
	if n := len(log.Readings); n == 0 || log.Readings[n-1].At <= start {
		log.Readings = append(log.Readings, journal.Reading{At: max(0, start), Used: c.Before, Capacity: c.Capacity})
	}
	end = max(end, log.Readings[len(log.Readings)-1].At)
	log.Readings = append(log.Readings, journal.Reading{At: end, Used: c.After, Capacity: c.Capacity})
}
