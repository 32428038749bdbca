package anchor

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Outset is the place before the first stop, from which a search covers the whole run.
const Outset = -1

// A clause is a part of a phrase, such as "before 2nd young collection begins".
type clause struct {
	before, after bool
	count         int
	name          string
}

var clausePattern = regexp.MustCompile(`^(?:(before|after) )?(?:([1-9]\d*)(?:st|nd|rd|th) )?(.*)$`)

func clauses(phrase string) (list []clause) {
	for text := range strings.SplitSeq(strings.Join(strings.Fields(phrase), " "), ", then ") {
		match := clausePattern.FindStringSubmatch(text)
		count, _ := strconv.Atoi(match[2])
		list = append(list, clause{match[1] == "before", match[1] == "after", max(count, 1), match[3]})
	}
	return list
}

// Find returns the index of the stop that a phrase names, looking after the stop at. Each clause after
// a ", then" is looked for after the one before. Known holds the stops that have a name of their own.
func (t *Tape) Find(phrase string, at int, known map[string]int) (int, error) {
	for _, c := range clauses(phrase) {
		var err error
		if index, ok := known[c.name]; ok {
			at = index
		} else if at, err = t.search(c.name, c.count, at); err != nil {
			return 0, err
		}
		if c.before {
			at = max(at-1, 0)
		} else if c.after && t.has(at+1) {
			at++
		}
	}
	return at, nil
}

func (t *Tape) search(name string, count, after int) (int, error) {
	switch name {
	case "start":
		return 0, nil
	case "end":
		t.has(maxStops)
		return t.last(), nil
	}
	found := 0
	for i := after + 1; t.has(i); i++ {
		if !slices.Contains(t.Stops[i].Names, name) {
			continue
		}
		if found++; found == count {
			return i, nil
		}
	}
	if found > 0 {
		return 0, fmt.Errorf("%q happens only %d times", name, found)
	}
	return 0, fmt.Errorf("%q does not happen; these do: %s", name, t.namesAfter(after))
}

func (t *Tape) namesAfter(after int) string {
	all := map[string]bool{"end": true}
	for _, s := range t.Stops[after+1:] {
		for _, name := range s.Names {
			all[name] = true
		}
	}
	return strings.Join(slices.Sorted(maps.Keys(all)), ", ")
}

// phraseFor is the inverse of Find.
func (t *Tape) phraseFor(index, after int) string {
	name, count := t.Stops[index].Names[0], 0
	for _, s := range t.Stops[after+1 : index+1] {
		if slices.Contains(s.Names, name) {
			count++
		}
	}
	return counted(count, name)
}

func counted(count int, name string) string {
	if count == 1 {
		return name
	}
	return ordinal(count) + " " + name
}

func ordinal(n int) string {
	if n%10 >= 1 && n%10 <= 3 && n/10%10 != 1 {
		return strconv.Itoa(n) + [...]string{"st", "nd", "rd"}[n%10-1]
	}
	return strconv.Itoa(n) + "th"
}
