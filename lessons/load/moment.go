package load

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"heaplab/lessons/goal"
	"heaplab/sim/event"
	"heaplab/sim/inspect"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

// While a run is played, each stop is given every phrase that describes it.
// Finding a moment is then only a search for a phrase.

var (
	scopeNames = map[event.Scope]string{event.Young: "young collection", event.Full: "full collection"}
	spaceNames = map[event.SpaceKind]string{event.Eden: "eden", event.Survivor: "survivor", event.Old: "old", event.Heap: "heap", event.Semispace: "semispace"}
	phaseNames = map[event.Phase]string{
		event.ScanRoots: "root scan", event.ScanCards: "card scan", event.ScanCopies: "copy scan", event.Mark: "marking",
		event.Sweep: "sweeping", event.Plan: "planning", event.Adjust: "adjusting", event.Slide: "sliding",
	}
)

func namesOf(m *machine.Machine, s timeline.Stop) (names []string) {
	if m.AtStatement() {
		names = append(names, fmt.Sprint("line ", s.Line))
	}
	for _, e := range s.Events {
		names = append(names, eventName(e))
		if about, ok := e.(event.AboutObject); ok {
			variable := inspect.NewNamer(m).Label(about.Subject()).Name
			names = append(names, variable+" is "+fate(e), "an object is "+fate(e))
		}
	}
	return names
}

func eventName(e event.Event) string {
	switch e := e.(type) {
	case event.PauseBegan:
		return "pause begins"
	case event.PauseEnded:
		return "pause ends"
	case event.CollectionBegan:
		return scopeNames[e.Scope] + " begins"
	case event.CollectionEnded:
		return scopeNames[e.Scope] + " ends"
	case event.PhaseBegan:
		return phaseNames[e.Phase] + " begins"
	case event.SpaceEmptied:
		return spaceNames[e.Space.Kind] + " is emptied"
	case event.SpaceResized:
		return spaceNames[e.Space.Kind] + " is resized"
	case event.SurvivorsSwapped:
		return "survivors swap"
	case event.ThresholdChosen:
		return "threshold is chosen"
	case event.GuaranteeChecked:
		return "guarantee is checked"
	case event.Promoted:
		return strings.Replace(string(goal.PromotionsBy(e.Why)), "promotions", "promotion", 1)
	case event.PromotionFailed:
		return "promotion fails"
	case event.Threw:
		return "an exception is thrown"
	}
	return ""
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
	}
	return "visited"
}

// clausePattern takes apart "before 2nd young collection begins".
var clausePattern = regexp.MustCompile(`^(before )?(?:([1-9]\d*)(?:st|nd|rd|th) )?(.*)$`)

// find returns the index of the stop that a phrase names. Each clause after a ", then" is
// looked for after the one before. Known holds the stops that have a name of their own.
func (r *run) find(phrase string, known map[string]int) (int, error) {
	at := -1
	for clause := range strings.SplitSeq(strings.Join(strings.Fields(phrase), " "), ", then ") {
		match := clausePattern.FindStringSubmatch(clause)
		count, _ := strconv.Atoi(match[2])
		var err error
		if index, ok := known[match[3]]; ok {
			at = index
		} else if at, err = r.search(match[3], max(count, 1), at); err != nil {
			return 0, fmt.Errorf("no moment %q in run %q: %w", phrase, r.name, err)
		}
		if match[1] != "" {
			at = max(at-1, 0)
		}
	}
	return at, nil
}

func (r *run) search(name string, count, after int) (int, error) {
	switch name {
	case "start":
		return 0, nil
	case "end":
		return len(r.stops) - 1, nil
	}
	found := 0
	for i := after + 1; i < len(r.stops) && name != ""; i++ {
		if !slices.Contains(r.stops[i].names, name) {
			continue
		}
		if found++; found == count {
			return i, nil
		}
	}
	if found > 0 {
		return 0, fmt.Errorf("%q happens only %d times", name, found)
	}
	return 0, fmt.Errorf("%q does not happen; these do: %s", name, r.namesAfter(after))
}

func (r *run) namesAfter(after int) string {
	all := map[string]bool{"end": true}
	for _, s := range r.stops[after+1:] {
		for _, name := range s.names {
			if name != "" && name[0] != ' ' {
				all[name] = true
			}
		}
	}
	return names(all)
}
