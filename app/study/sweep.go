package study

import (
	"slices"
	"strconv"
	"strings"

	"heaplab/app/player"
	"heaplab/sim/flags"
)

// sweepPoints is how many values a sweep tries at most.
const sweepPoints = 9

// Sweep runs a program with one flag at values from one bound to the other. The flag is written as on
// a command line, with or without its -XX: and its =. It returns false if a bound is no size or number.
func (c *Comparison) Sweep(program player.Program, flag, from, to string) bool {
	values := valuesBetween(strings.TrimSpace(from), strings.TrimSpace(to))
	if len(values) == 0 {
		return false
	}
	flag = strings.TrimSuffix(strings.TrimSpace(flag), "=")
	c.begin(len(values), func() {
		for _, value := range values {
			trial := c.try(withValue(program, flag, value))
			trial.Label, c.Trials = value, append(c.Trials, trial)
		}
	})
	c.Trials, c.Swept, c.Parting = nil, flag, nil
	return true
}

// withValue relies on the last of two flags winning. A heap of fixed size stays fixed.
func withValue(program player.Program, flag, value string) player.Program {
	words := flags.Split(program.Flags)
	switch {
	case flag == "-Xmx" && slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, "-Xms") }):
		words = append(words, "-Xms"+value, flag+value)
	case strings.HasPrefix(flag, "-X") && !strings.HasPrefix(flag, "-XX:"):
		words = append(words, flag+value)
	case strings.HasPrefix(flag, "-"):
		words = append(words, flag+"="+value)
	default:
		words = append(words, "-XX:"+flag+"="+value)
	}
	program.Flags = flags.Join(words)
	return program
}

// valuesBetween spreads values evenly, in whole units of the smaller of the bounds' units.
func valuesBetween(from, to string) (values []string) {
	low, lowOK := flags.ReadSize(from)
	high, highOK := flags.ReadSize(to)
	if !lowOK || !highOK {
		return nil
	}
	low, high = min(low, high), max(low, high)
	suffixes := []string{"", "k", "m", "g"}
	for strings.ContainsAny(from+to, "kKmMgG") && len(suffixes) > 1 && low%flags.K == 0 && high%flags.K == 0 && (len(suffixes) > 2 || high-low >= 4*flags.K) {
		low, high, suffixes = low/flags.K, high/flags.K, suffixes[1:]
	}
	for i := range int64(sweepPoints) {
		values = append(values, strconv.FormatInt(low+(high-low)/(sweepPoints-1)*i+(high-low)%(sweepPoints-1)*i/(sweepPoints-1), 10)+suffixes[0])
	}
	return slices.Compact(values)
}
