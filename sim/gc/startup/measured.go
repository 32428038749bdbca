package startup

import (
	"math"

	"heaplab/sim/flags"
)

// A jvm is what was measured of one JDK. The layers come from keeping chains of small objects in a
// local and in a static field, and reading where in the survivor space a scavenge put each link.
type jvm struct {
	// early and late are the bytes at each depth below the roots that
	// are visited before the main thread's stack, and after it.
	early, late []int
	// stacksFirst says that Class objects come after the stacks, as they did while classes were in PermGen.
	stacksFirst bool
	// ahead is how many roots a depth-first scavenge follows before the static fields, and then before the stacks. Most hold 1 KB.
	ahead [2]int
	// serviceThreads and compilerThreads are how many threads besides main have taken a TLAB.
	serviceThreads, compilerThreads int
	buffers                         []buffer
	// finalizerAllocates says that the finalizer thread keeps something from its first job.
	finalizerAllocates bool
	// library is how much of the profile's live bytes HeapLab's own class library stands for, and
	// compilers how much is missing under -Xint.
	library, compilers int
	// interned is the live bytes that only the table of interned strings holds. A full collection frees them.
	interned int
	// launcher is the live bytes that are allocated after the main class's Class object, where
	// they are enough to put a clean card between it and the program's objects.
	launcher int
	// mainAtExit and shutdown are the bytes that the main thread and its successor allocate in the end.
	mainAtExit, shutdown int
}

// A buffer is a large array, and the bytes that are allocated before it.
type buffer struct{ offset, size int }

// recordSize is the size of a few small objects, such as a string, a lock and a map entry.
const recordSize = 136

var jvms = map[int]jvm{
	7: {
		ahead:              [2]int{60, math.MaxInt},
		early:              []int{2100},
		late:               []int{57500, 37000, 15500, 43700, 18000, 25800, 5500, 6200, 4900, 320, 40},
		stacksFirst:        true,
		finalizerAllocates: true,
		serviceThreads:     1,
		buffers: []buffer{
			{93080, 8208}, {102992, 8208}, {111952, 16400}, {128784, 8208}, {137040, 16400}, {170232, 8208}, {178440, 16400},
		},
		launcher:   1104,
		mainAtExit: 96,
		shutdown:   624,
		interned:   1000,
		compilers:  232,
	},
	8: {
		ahead:           [2]int{12, 8},
		early:           []int{68800, 12400, 18800, 42600, 16700, 25800, 6500, 3300, 1800, 520, 40},
		late:            []int{18600, 32600, 1850, 2700, 2050, 1350, 2250, 1350, 200, 48},
		compilerThreads: 1,
		buffers: []buffer{
			{112536, 8208}, {123232, 8208}, {133368, 16400}, {150296, 8208}, {158544, 16400}, {198648, 8208}, {206856, 16400},
		},
		launcher:   1848,
		mainAtExit: 96,
		shutdown:   928,
		interned:   1000,
		library:    1400,
		compilers:  1304,
	},
	21: {
		ahead:          [2]int{math.MaxInt, 0},
		early:          []int{880},
		late:           []int{12800, 6300, 36900, 6100, 3200, 480, 150, 100, 80},
		serviceThreads: 3,
		shutdown:       504,
		library:        2304,
		compilers:      752,
	},
}

func jvmOf(options *flags.Options) jvm { return jvms[options.Profile.Release] }

// threads returns how many other threads allocate. What they allocate counts among the garbage.
func (j jvm) threads(options *flags.Options) int {
	count := j.serviceThreads
	if options.Compiler.Mode != flags.InterpretedMode {
		count += j.compilerThreads
	}
	return min(count, int(options.Profile.StartupGarbage)/smallest)
}

// divide shares out the profile's live bytes, which a user may have made very few.
func (j jvm) divide(options *flags.Options) (launcher, interned, layered int) {
	left := int(options.Profile.StartupLive)
	take := func(size int) int {
		size = min(size, left)
		left -= size
		return size
	}
	take(j.library)
	if options.Compiler.Mode == flags.InterpretedMode {
		take(j.compilers)
	}
	launcher, interned = take(j.launcher), take(j.interned)
	return launcher, interned, left
}

// layers scales the measured layers so that they add up to live bytes.
func (j jvm) layers(live int) (early, late []int) {
	measured := 0
	for _, layers := range [][]int{j.early, j.late} {
		for _, size := range layers {
			measured += size
		}
	}
	passed, given := 0, 0
	scale := func(layers []int) (scaled []int) {
		for _, size := range layers {
			passed += size
			share := wholeWords(passed*live/measured) - given
			scaled, given = append(scaled, share), given+share
		}
		return scaled
	}
	return scale(j.early), scale(j.late)
}
