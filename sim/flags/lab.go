package flags

import (
	"slices"
	"strconv"
	"strings"
)

// Limits of the lab.
const (
	MaxHeap      = 8 * G
	MaxSurvivors = 8
)

const startupSizes = "0..64m"

// labValues gives, for each of the lab's options that takes a value, the values allowed.
var labValues = map[string]string{
	"--jdk":             "7|8|21",
	"--memory":          "64m..1024g",
	"--barrier":         "none",
	"--intern":          "heap|permgen",
	"--survivors":       "0..8",
	"--collector":       TextbookNames("|"),
	"--startup-live":    startupSizes,
	"--startup-garbage": startupSizes,
}

// labOption is one of the options that a real JVM lacks.
type labOption struct{ name, value string }

// readLabOptions applies the lab's own options, and returns the JVM's.
func (p *parser) readLabOptions(args []string) ([]string, *Refusal) {
	options := []labOption{{"--jdk", strconv.Itoa(DefaultRelease)}}
	var rest []string
	for i := 0; i < len(args); i++ {
		if refusal := p.checkCharacters(args[i]); refusal != nil {
			return nil, refusal
		}
		name, value, joined := strings.Cut(args[i], "=")
		allowed, takesValue := labValues[name]
		switch {
		case args[i] == "--verify":
			p.Verify = true
		case args[i] == "--stress":
			p.Stress = true
		case args[i] == "--compact-headers":
			p.CompactHeaders = true
		case !takesValue:
			rest = append(rest, args[i])
		case joined:
			options = append(options, labOption{name, value})
		case i+1 == len(args):
			return nil, p.decline(MissingValue, name, allowed)
		default:
			i++
			options = append(options, labOption{name, args[i]})
		}
	}
	// These two come first wherever they stand, since others adjust what they choose.
	for _, first := range []string{"--jdk", "--collector", ""} {
		for _, o := range options {
			isDue := o.name == first || first == "" && !oneOf(o.name, "--jdk --collector")
			if isDue && !p.meaningless(o.name) && !p.applyLabOption(o) {
				return nil, p.decline(BadValue, o.name, o.value, labValues[o.name])
			}
		}
	}
	return slices.DeleteFunc(rest, p.meaningless), nil
}

func (p *parser) applyLabOption(o labOption) (ok bool) {
	n, isNumber := readSize(o.value, false)
	switch o.name {
	case "--jdk":
		i := slices.IndexFunc(Profiles(), func(p Profile) bool { return strconv.Itoa(p.Release) == o.value })
		if i >= 0 {
			p.Profile = Profiles()[i]
			p.release = p.Profile.Release
		}
		return i >= 0
	case "--collector":
		p.Collector = Collector(o.value)
		p.Profile.StartupLive, p.Profile.StartupGarbage, p.Profile.StartupOld = 0, 0, 0
		return p.Collector.Textbook()
	case "--memory":
		p.hostMemory = int64(n)
		return isNumber && 64*M <= n && n <= 1024*G
	case "--barrier":
		p.NoBarrier = o.value == "none"
		return p.NoBarrier
	case "--intern":
		p.MethodArea.CopiesInterned = o.value == "permgen"
		return oneOf(o.value, "heap permgen")
	case "--survivors":
		p.Survivors = int(n)
		return isNumber && n <= MaxSurvivors
	case "--startup-live":
		p.Profile.StartupLive, p.Profile.StartupOld = p.divideStartupLive(int64(n))
	case "--startup-garbage":
		p.Profile.StartupGarbage = alignUp(int64(n), 8)
	}
	return isNumber && n <= 64*M
}

// divideStartupLive shares out --startup-live, which counts all that is alive
// at the start: first to the archive in old, if the JDK has one, then to Eden.
func (p *parser) divideStartupLive(live int64) (eden, old int64) {
	live = alignUp(live, 8)
	old = min(live, p.Profile.StartupOld)
	return live - old, old
}

// checkLimits refuses what the real JVM would run but the lab cannot.
func (p *parser) checkLimits() *Refusal {
	switch {
	case p.Collector == ZGC || p.Collector == Shenandoah:
		return p.decline(OnlyModelled, string(p.Collector))
	case !slices.Contains(Collectors(), p.Collector):
		return p.decline(CollectorMissing, string(p.Collector))
	case p.Heap.Max > MaxHeap:
		return p.decline(HeapLimit, formatSize(p.Heap.Max), formatSize(MaxHeap))
	}
	return nil
}

// keepTwoSurvivors is for a collector whose young generation is not Serial's.
func (p *parser) keepTwoSurvivors() {
	if p.Survivors != 2 {
		p.Survivors = 2
		p.notify(Meaningless, "--survivors", string(p.Collector))
	}
}

// checkBarrier says so if --barrier has no concurrent marking to deceive.
func (p *parser) checkBarrier() *Refusal {
	if p.NoBarrier && p.Collector != CMS && p.Collector != G1 {
		p.NoBarrier = false
		p.notify(Meaningless, "--barrier", string(p.Collector))
	}
	return nil
}
