package paste

import (
	"slices"
	"strings"

	"heaplab/app/player"
	"heaplab/sim/flags"
)

// FlagsInComments returns the sets of JVM flags that a program's comments name, and that it does not run with yet.
// A set goes on from line to line, until a line has no flags or sets one again.
func FlagsInComments(program player.Program) (lines []string) {
	const head, most = 20_000, 3 // this runs at every keystroke
	var sets [][]string
	continues := false
	for k, part := range parts(program.Source[:min(len(program.Source), head)]) {
		if k != comment {
			continues = continues && strings.TrimSpace(part) == ""
			continue
		}
		for line := range strings.Lines(part) {
			found := flags.InProse(line)
			if last := len(sets) - 1; continues && !slices.ContainsFunc(found, func(flag string) bool { return setsAgain(sets[last], flag) }) {
				sets[last] = append(sets[last], found...)
			} else if found != nil {
				sets = append(sets, found)
			}
			continues = found != nil
		}
	}
	given := flags.Split(program.Flags)
	for _, set := range sets {
		if !slices.ContainsFunc(set, func(flag string) bool { return !slices.Contains(given, flag) }) {
			continue
		}
		if line := strings.Join(set, " "); len(lines) < most && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

func setsAgain(set []string, flag string) bool {
	name := func(flag string) string {
		if strings.HasPrefix(flag, "-XX:+Use") && strings.HasSuffix(flag, "GC") {
			return "collector"
		}
		if i := strings.IndexAny(flag, "=0123456789"); i >= 0 {
			return flag[:i]
		}
		return strings.Replace(flag, ":-", ":+", 1)
	}
	return slices.ContainsFunc(set, func(other string) bool { return name(other) == name(flag) })
}
