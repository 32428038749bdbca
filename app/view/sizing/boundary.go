package sizing

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"heaplab/app/picture"
	"heaplab/app/player"
	"heaplab/sim/flags"
)

// A Boundary is a line in the picture that a flag moves. It is also the key of its handle.
type Boundary = picture.Key

// The boundaries.
const (
	InitialHeap  Boundary = "initial heap"
	LargestHeap  Boundary = "largest heap"
	InitialYoung Boundary = "initial young"
	LargestYoung Boundary = "largest young"
	EdenEnd      Boundary = "eden end"
)

const largestRatio = 30

// A setting is a boundary under some options. Its figures are bytes, but for EdenEnd's, which are a ratio.
type setting struct {
	value, step, least, most int64

	flag       string   // to which the value is added
	supersedes []string // other ways of saying the same
}

func settingOf(b Boundary, o *flags.Options) (s setting, exists bool) {
	h, divided := o.Heap, o.Heap.Young.Max > 0
	step := max(powerBelow(h.Max)/16, 2*flags.M) // a JVM rounds its heap to 2 MB
	if o.Collector.Textbook() {
		step = max(powerBelow(h.Max)/16, h.Alignment)
	}
	switch half := step / 2; b {
	case InitialHeap:
		return setting{h.Initial, step, step, h.Max, "-Xms", []string{"-XX:InitialHeapSize="}}, !o.Collector.Textbook()
	case LargestHeap:
		return setting{h.Max, step, step, axisFor(h.Max), "-Xmx", []string{"-XX:MaxHeapSize="}}, true
	case InitialYoung:
		return setting{h.Young.Initial, half, half, min(h.Young.Max, h.Initial) - half, "-XX:NewSize=", nil}, h.Young.Initial < h.Young.Max
	case LargestYoung:
		return setting{h.Young.Max, half, half, h.Max - half, "-Xmn", []string{"-XX:NewSize=", "-XX:MaxNewSize=", "-XX:NewRatio="}}, divided
	case EdenEnd:
		others := []string{"-XX:InitialSurvivorRatio=", "-XX:MinSurvivorRatio="}
		return setting{o.SurvivorRatio, 1, 1, max(largestRatio, o.SurvivorRatio), "-XX:SurvivorRatio=", others}, divided && o.Survivors > 0
	}
	return setting{}, false
}

// Has reports whether a key is that of a boundary in a heap with those options.
func Has(o *flags.Options, key picture.Key) bool {
	_, exists := settingOf(key, o)
	return exists
}

func powerBelow(n int64) int64 { return 1 << (bits.Len64(uint64(n)) - 1) }

// axisFor returns the bytes that the picture is wide. That leaves room to drag into, and seldom changes.
func axisFor(heap int64) int64 {
	wanted := heap + heap/4
	power := powerBelow(wanted)
	if wanted <= power+power/2 {
		return power + power/2
	}
	return 2 * power
}

// spell writes a value as it would be typed.
func spell(value int64) string {
	switch {
	case value%flags.G == 0:
		return strconv.FormatInt(value/flags.G, 10) + "g"
	case value%flags.M == 0:
		return strconv.FormatInt(value/flags.M, 10) + "m"
	case value%flags.K == 0:
		return strconv.FormatInt(value/flags.K, 10) + "k"
	}
	return strconv.FormatInt(value, 10)
}

// flagOf spells the flag that has put a boundary where it is, or else the one that would.
func flagOf(b Boundary, o *flags.Options) string {
	s, _ := settingOf(b, o)
	given := func(flag string) bool {
		return slices.ContainsFunc(o.Arguments, func(arg string) bool { return strings.HasPrefix(arg, flag) })
	}
	switch share := o.Heap.Max / max(o.NewRatio+1, 1); {
	case b != LargestYoung || given("-Xmn"):
	case given("-XX:MaxNewSize="):
		return "-XX:MaxNewSize=" + spell(s.value)
	case max(share-s.value, s.value-share) < o.Heap.Alignment:
		return "-XX:NewRatio=" + strconv.FormatInt(o.NewRatio, 10)
	}
	return s.flag + spell(s.value)
}

// move returns the program with a boundary as near to a value as its JVM accepts without complaint.
// The options are those that the new flags come to.
func move(program player.Program, o *flags.Options, b Boundary, wanted int64) (player.Program, *flags.Options) {
	s, exists := settingOf(b, o)
	if !exists || s.most < s.least {
		return program, o
	}
	value, back := max(s.least, min((wanted+s.step/2)/s.step*s.step, s.most)), s.step
	if wanted > s.value {
		back = -s.step
	}
	for ; wanted != s.value && (s.value-value)*back > 0; value += back {
		moved := program
		moved.Flags = player.WithFlag(moved.Flags, s.flag, spell(value), s.supersedes...)
		if b == LargestHeap && value < o.Heap.Initial && Has(o, InitialHeap) {
			moved.Flags = player.WithFlag(moved.Flags, "-Xms", spell(value), "-XX:InitialHeapSize=")
		}
		if options, err := moved.Options(); err == nil && complaints(options) <= complaints(o) {
			return moved, options
		}
	}
	return program, o
}

func complaints(o *flags.Options) int {
	return strings.Count(o.Warnings.Stdout+o.Warnings.Stderr, "\n")
}

// Nudge returns the program with a boundary one notch to the right, or for a direction of -1 to the left.
func Nudge(program player.Program, b Boundary, direction int64) player.Program {
	if o, err := program.Options(); err == nil {
		s, _ := settingOf(b, o)
		program, _ = move(program, o, b, s.value+direction*s.step)
	}
	return program
}
