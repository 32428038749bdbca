package anchor

import (
	"fmt"
	"slices"
	"strings"

	"heaplab/sim/event"
	"heaplab/sim/inspect"
	"heaplab/sim/jit"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

// Learners' saved acts and shared links are written in these phrases, so one that is changed loses them their work.

const (
	anyStop = "step"
	opening = "the step opens"
	actDone = "an act is done"
)

var (
	scopeNames = map[event.Scope]string{event.Young: "young collection", event.Full: "full collection"}
	spaceNames = map[event.SpaceKind]string{event.Eden: "eden", event.Survivor: "survivor", event.Old: "old", event.Heap: "heap"}
	phaseNames = map[event.Phase]string{
		event.ScanRoots: "root scan", event.ScanCards: "card scan", event.ScanCopies: "copy scan", event.Mark: "marking",
		event.Sweep: "sweeping", event.Plan: "planning", event.Adjust: "adjusting", event.Slide: "sliding",
		event.InitialMark: "initial mark", event.ConcurrentMark: "concurrent mark", event.Preclean: "preclean",
		event.AbortablePreclean: "abortable preclean", event.Remark: "remark", event.ConcurrentSweep: "concurrent sweep",
		event.RootRegionScan: "root region scan", event.Scrub: "scrubbing", event.Cleanup: "cleanup",
		event.Reset: "reset", event.References: "reference processing", event.Relocate: "relocation", event.Remap: "remap",
	}
	strengthNames = map[event.Strength]string{event.Soft: "soft", event.Weak: "weak", event.Final: "final", event.Phantom: "phantom"}
	verdictNames  = map[event.Verdict][]string{
		event.HeldOtherwise: {"kept"}, event.RecentlyUsed: {"kept"}, event.KeptUntilReleased: {"kept"},
		event.Cleared: {"cleared"}, event.ClearedForMemory: {"cleared", "cleared for memory"},
	}
)

// Promotions names the rules that promote an object, as in "promotion by age".
var Promotions = map[event.Promotion]string{event.OldEnough: "age", event.Overflow: "overflow", event.NoHole: "holes"}

// namesOf returns every phrase that describes a stop, the most telling first.
func namesOf(m *machine.Machine, s timeline.Stop) (names []string) {
	if m.AtStatement() {
		names = append(names, lineName(s.Line))
	}
	for _, e := range s.Events {
		if about, ok := e.(event.AboutObject); ok && fate(e) != "" {
			names = append(names, said(m, about.Subject(), "an object", fate(e))...)
		}
		if decided, ok := e.(event.ReferenceDecided); ok {
			names = append(names, decisionNames(m, decided)...)
		}
		names = slices.Concat(names, regionNames(e), eventNames(e))
	}
	return append(names, anyStop)
}

func lineName(line int) string { return fmt.Sprint("line ", line) }

// said tells an object's fate by its name, if it has one, and in general.
func said(m *machine.Machine, object event.Object, general, fate string) (names []string) {
	if name := inspect.NewNamer(m).Label(object).Name; name != "" {
		names = append(names, name+" is "+fate)
	}
	return append(names, general+" is "+fate)
}

func decisionNames(m *machine.Machine, e event.ReferenceDecided) (names []string) {
	if e.Verdict == event.KeptForFinalizer {
		return said(m, e.Object, "an object", "sent to the finalizer")
	}
	kind := "a " + strengthNames[e.Strength] + " reference"
	for _, verdict := range verdictNames[e.Verdict] {
		names = append(names, said(m, e.Holder, kind, verdict)...)
	}
	if e.Queued {
		names = append(names, said(m, e.Holder, kind, "queued")...)
	}
	return names
}

func eventNames(e event.Event) []string {
	switch e := e.(type) {
	case event.Threw:
		return []string{e.Class[strings.LastIndexAny(e.Class, ".$")+1:] + " is thrown", "an exception is thrown"}
	case event.Halted:
		return []string{e.Thread + " halts", "a thread halts"}
	case event.Compiled:
		return methodNames(e.Method, "compiled by "+jit.Tier(e.Tier).Compiler())
	case event.Deoptimized:
		return methodNames(e.Method, "deoptimized")
	case event.CycleAbandoned:
		if !e.Interrupted {
			return []string{"concurrent mode failure", "cycle is abandoned"}
		}
		return []string{"cycle is abandoned"}
	}
	if name := eventName(e); name != "" {
		return []string{name}
	}
	return nil
}

func methodNames(method, fate string) []string {
	return []string{method[strings.LastIndexByte(method, '.')+1:] + " is " + fate, "a method is " + fate}
}

func eventName(e event.Event) string {
	switch e := e.(type) {
	case event.PauseBegan:
		return pauseBegins
	case event.StopRequested:
		return "threads are asked to stop"
	case event.PauseEnded:
		return "pause ends"
	case event.CollectionBegan:
		return scopeNames[e.Scope] + " begins"
	case event.CollectionEnded:
		return scopeNames[e.Scope] + " ends"
	case event.CycleBegan:
		return "cycle begins"
	case event.CycleEnded:
		return "cycle ends"
	case event.PhaseBegan:
		return phaseNames[e.Phase] + " begins"
	case event.SpaceEmptied:
		return spaceNames[e.Space.Kind] + " is emptied"
	case event.SpaceResized:
		return spaceNames[e.Space.Kind] + " is resized"
	case event.SurvivorsSwapped:
		return "survivors swap"
	case event.ThresholdChosen, event.SurvivorsPlanned:
		return "threshold is chosen"
	case event.GoalsWeighed:
		return "goals are weighed for " + spaceNames[e.Space.Kind]
	case event.CompactionSkipped:
		return "compaction is skipped"
	case event.HeadroomChecked:
		return "headroom is checked"
	case event.OverheadChecked:
		return "overhead is too high"
	case event.GuaranteeChecked:
		return "guarantee is checked"
	case event.Promoted:
		if rule, ok := Promotions[e.Why]; ok {
			return "promotion by " + rule
		}
	case event.PromotionFailed:
		return "promotion fails"
	case event.ClassDefined, event.ClassesUnloaded, event.Interned, event.NativeChanged, event.DirectLimitReached:
		return areaName(e)
	case event.RelocationChosen:
		return "relocation set is chosen"
	case event.Recounted:
		return "counts are checked"
	case event.Acted:
		return actDone
	}
	return ""
}

// areaName names what happens outside the heap.
func areaName(e event.Event) string {
	switch e := e.(type) {
	case event.ClassDefined:
		return "a class is defined"
	case event.ClassesUnloaded:
		if e.Classes == 0 {
			return "metaspace threshold moves"
		}
		return "classes are unloaded"
	case event.Interned:
		if e.Literal {
			return ""
		}
		return "a string is interned"
	case event.NativeChanged:
		if e.Size < 0 {
			return "native memory is freed"
		}
		return "native memory is taken"
	}
	return "direct limit is reached"
}

// fate says what happened to an event's object.
func fate(e event.Event) string {
	switch e.(type) {
	case event.Allocated:
		return "allocated"
	case event.Copied:
		return "copied"
	case event.Promoted:
		return "promoted"
	case event.Marked:
		return "marked"
	case event.Aged:
		return "aged"
	case event.Swept:
		return "swept"
	case event.Slid:
		return "slid"
	case event.Relocated:
		return "relocated"
	case event.Healed:
		return "healed"
	case event.Remapped:
		return "remapped"
	case event.Evacuated:
		return "evacuated"
	case event.Logged:
		return "logged"
	case event.Scrubbed:
		return "scrubbed"
	case event.Freed, event.HumongousFreed:
		return "freed"
	case event.Scanned:
		return "scanned"
	case event.CardDirtied:
		return "dirtied"
	case event.CardScanned:
		return "searched"
	case event.Rescanned:
		return "rescanned"
	case event.Spared:
		return "spared"
	case event.Lost:
		return "lost"
	}
	return ""
}
