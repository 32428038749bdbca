package reader

import (
	"strings"
	"time"

	"heaplab/sim/flags"
	"heaplab/sim/gclog"
	"heaplab/sim/gclog/journal"
)

// wholeBracket reads a bracket of the older format that is printed in one piece, so that nothing can come inside it.
func (r *Reader) wholeBracket(before, inside string) bool {
	name, figures, _ := strings.Cut(inside, ":")
	figures, inPause := strings.TrimSpace(figures), r.brackets.pauses() > 0
	switch name {
	case "PSYoungGen", "PSOldGen", "ParOldGen":
		if c, ok := change(figures); ok && inPause {
			r.generation(name, c)
		}
	case "1 CMS-initial-mark", "1 CMS-remark":
		if c, ok := change(figures); ok && inPause {
			r.generation("CMS", c)
		}
		r.cmsPause(map[bool]string{false: "Initial Mark", true: "Remark"}[name == "1 CMS-remark"])
	case "YG occupancy":
		if r.draft.Kind != journal.Full { // a full collection that finishes the cycle has a remark inside it
			r.cmsPause("Remark")
		}
	case "Times", "Parallel Time", "Eden":
		r.afterPause(name, inside)
	case "Metaspace", "Perm", "Perm ", "CMS Perm ", "PSPermGen":
	default:
		return r.concurrentBracket(before, inside) || r.shenandoahBracket(before, inside) || r.heapBracket(inside) ||
			hasAnyPrefix(inside, "G1Ergonomics", "Unloading class", "GC concurrent-")
	}
	return true
}

// concurrentBracket reads "[CMS-concurrent-mark: 0.006/0.012 secs]" or "[GC concurrent-mark-end, 0.012 secs]".
func (r *Reader) concurrentBracket(before, inside string) bool {
	name, cms := strings.CutPrefix(inside, "CMS-concurrent-")
	name, g1 := strings.CutPrefix(name, "GC concurrent-")
	if !cms && !g1 {
		return false
	}
	r.noteCollector(map[bool]string{false: "G1", true: "CMS"}[cms])
	end := r.tick(legacyStamp(before))
	name = strings.TrimSuffix(name, "s") // JDK 6's G1 writes "sec"
	if _, duration, ended := cutDuration(name, " sec", time.Second); ended {
		name = strings.TrimSuffix(name[:max(0, strings.IndexAny(name, ":,"))], "-end")
		r.log.Phases = append(r.log.Phases, r.endPhase(name, end, duration))
	}
	return true
}

// shenandoahBracket reads "[Pause Init Mark, 0.5 ms]", from the builds of JDK 8 that have Shenandoah.
func (r *Reader) shenandoahBracket(before, inside string) bool {
	if !hasAnyPrefix(inside, "Pause ", "Concurrent ") {
		return false
	}
	head, _, ended := cutDuration(inside, " ms", time.Millisecond)
	if !ended {
		return strings.HasSuffix(inside, ", start")
	}
	r.tick(legacyStamp(before))
	return r.unified(message{text: strings.TrimSuffix(head, ", ") + " " + strings.TrimSuffix(inside[len(head):], " ms") + "ms"})
}

// heapBracket reads "[ 228M->102M(256M)]", which follows a pause of G1 on JDK 6.
func (r *Reader) heapBracket(inside string) bool {
	c, ok := change(strings.TrimSpace(inside))
	if p := r.justEnded(); ok && p != nil {
		p.Heap = c
	}
	return ok
}

// justEnded returns the last pause if the present line may still be about it.
func (r *Reader) justEnded() *journal.Pause {
	const longestDetail = 200 // lines
	n := len(r.log.Pauses)
	if n == 0 || r.brackets.pauses() > 0 || r.here().First > r.log.Pauses[n-1].Last+longestDetail {
		return nil
	}
	return &r.log.Pauses[n-1]
}

// afterPause reads the details that G1 prints once a pause's own bracket is closed.
func (r *Reader) afterPause(name, inside string) {
	p := r.justEnded()
	if p == nil || r.log.Collector != "G1" && name == "Times" {
		return
	}
	if p.Last = r.here().Last; name == "Times" {
		return
	}
	if p.Detail == nil {
		p.Detail = &journal.Detail{}
	}
	d := p.Detail
	if name == "Parallel Time" {
		d.Workers = int(min(integerAfter(inside, "GC Workers:"), 1<<16))
	} else if heap := changeAfter(inside, "Heap:"); heap.Known() {
		r.noteCollector("G1")
		p.Heap, d.Survivor = heap, changeAfter(inside, "Survivors:")
		d.Young = sum(changeAfter(inside, "Eden:"), d.Survivor)
		if d.Old = remainder(heap, d.Young); p.Kind == journal.Young && p.Trouble == 0 {
			d.Promoted = max(0, d.Old.After-d.Old.Before)
		}
	}
}

// textbook reads a line of one of the simulator's textbook collectors.
func (r *Reader) textbook(line string) bool {
	rest, ok := strings.CutPrefix(line, "heaplab ")
	collector, rest, _ := strings.Cut(rest, ": ")
	if !ok || !strings.HasSuffix(rest, " in use") && collector != string(flags.ConcurrentCompact) {
		return false
	}
	r.log.Collector = r.name(collector)
	cause, figures, _ := strings.Cut(rest, ": ")
	took, left, _ := strings.Cut(figures, "; ")
	if _, duration, ok := cutDuration(took, " virtual ms", time.Millisecond); ok && strings.HasSuffix(left, " in use") { // the other lines of a cycle are no pauses
		d, used := r.touch(), integerAfter(left, "")
		d.Heading = journal.Heading{Kind: journal.Full, Title: "Full", Cause: cause}
		if cause == string(gclog.MarkStart) || cause == string(gclog.MarkEnd) {
			d.Heading = journal.Heading{Kind: journal.Cycle, Title: cause}
		} else if cause == string(gclog.AllocationStall) {
			d.Title, d.trouble = "Allocation Stall", journal.Degenerated
		}
		d.heap = journal.Change{Before: used + integerAfter(took, "freed"), After: used, Capacity: integerAfter(left, " of")}
		r.endPause(duration)
	}
	return true
}
