package flags

import (
	_ "embed"
	"slices"
	"strings"
)

// catalog has a line for every -XX flag of the real JDKs: its name, then a
// column each for 7, 8 and 21. A column is "-" where the flag does not exist,
// "removed/VERSION" where it is ignored with a warning, and otherwise the
// flag's type, followed by "/" and its lock if it has one.
//
//go:embed catalog.txt
var catalog string

// declaration is what one JDK knows of a flag.
type declaration struct {
	kind      string // HotSpot's name for the type; empty if there is no such flag
	lock      string // diagnostic, experimental, develop or notproduct
	removedIn string
}

func declared(name string, release int) declaration {
	for line := range strings.Lines(catalog) {
		if first, columns, _ := strings.Cut(line, " "); first == name {
			return readColumn(columns, release)
		}
	}
	return declaration{}
}

func readColumn(columns string, release int) declaration {
	column := slices.IndexFunc(Profiles(), func(p Profile) bool { return p.Release == release })
	kind, detail, _ := strings.Cut(strings.Fields(columns)[column], "/")
	switch kind {
	case "-":
		return declaration{}
	case "removed":
		return declaration{removedIn: detail}
	}
	return declaration{kind: kind, lock: detail}
}

// flagNames lists the flags that a JDK declares.
func flagNames(release int) []string {
	var names []string
	for line := range strings.Lines(catalog) {
		if name, columns, _ := strings.Cut(line, " "); readColumn(columns, release).kind != "" {
			names = append(names, name)
		}
	}
	return names
}

// closest returns the candidate most like word, if its similarity reaches least.
func closest(word string, candidates []string, least float32) (string, bool) {
	var best string
	var bestScore float32
	for _, candidate := range candidates {
		if score := similarity(candidate, word); score > bestScore {
			best, bestScore = candidate, score
		}
	}
	return best, bestScore >= least
}

// similarity is the measure behind HotSpot's "Did you mean": Dice's coefficient
// over pairs of adjacent letters.
func similarity(candidate, word string) float32 {
	shared := 0
	for i := range len(candidate) - 1 {
		if strings.Contains(word, candidate[i:i+2]) {
			shared++
		}
	}
	return float32(2*shared) / float32(len(candidate)+len(word))
}
