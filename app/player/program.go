// Package player is the state behind the lab's controls, as plain structs.
//
// A Player holds a run, or a few in step, and decides when it moves: at a pace for watching, or as
// fast as the simulator goes. It never reads a clock. The page tells it how much
// time has passed and how long it may work, so tests drive it the same way
// without a browser. A Shelf holds the programs that a learner can choose from,
// and never lets go of one that they wrote.
package player

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"heaplab/sim/flags"
	"heaplab/sim/machine"
)

// A Program is everything that decides a run.
type Program struct {
	Source string `json:"source"`
	Flags  string `json:"flags"` // as typed; a whole java command line will do
	JDK    int    `json:"jdk"`
	// Compare asks for a second run in step with the first, under the flags in Beside.
	Compare bool   `json:"compare,omitempty"`
	Beside  string `json:"beside,omitempty"`
	// Name is what the learner has saved it as. It decides nothing.
	Name string `json:"name,omitempty"`
}

func (p Program) title() string { return cmp.Or(p.Name, p.FileName()) }

// JDKs are the releases that a program can run on.
var JDKs = []int{7, 8, 21}

// DefaultJDK is the release that a new program gets.
const DefaultJDK = 8

// A file is named after its public class, as javac insists, or else after its first.
var classPatterns = []*regexp.Regexp{
	regexp.MustCompile(`(?m)^\s*public\s+(?:(?:final|abstract)\s+)?class\s+([\pL\pN_$]+)`),
	regexp.MustCompile(`(?m)^\s*(?:(?:final|abstract)\s+)?class\s+([\pL\pN_$]+)`),
}

// FileName returns the name that errors and stack traces give the source.
func (p Program) FileName() string {
	head := p.Source[:min(len(p.Source), 20_000)] // this runs at every keystroke
	for _, pattern := range classPatterns {
		if match := pattern.FindStringSubmatch(head); match != nil {
			return match[1] + ".java"
		}
	}
	return "Main.java"
}

// FlagLines returns flags in lines that fit a narrow field. Left to itself, a browser
// would break a line after a flag's dash. Flags with quotes or lines of their own stay as they are.
func FlagLines(flags string) string {
	const columns = 38
	if strings.ContainsAny(flags, "\n\"'") {
		return flags
	}
	var lines []string
	for _, word := range strings.Fields(flags) {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(word) < columns {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return strings.Join(lines, "\n")
}

// Spec returns the program as the simulator takes it.
func (p Program) Spec() machine.Spec {
	return machine.Spec{FileName: p.FileName(), Source: p.Source, Args: p.args()}
}

func (p Program) args() []string {
	return append([]string{"--jdk", strconv.Itoa(p.JDK)}, flags.Split(p.Flags)...)
}
