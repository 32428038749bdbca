package flags

// A Mode is how much of a program the JVM means to compile, in the words of java -version.
type Mode string

// The modes: -Xmixed, -Xint and -Xcomp.
const (
	MixedMode       Mode = "mixed mode"
	InterpretedMode Mode = "interpreted mode"
	CompiledMode    Mode = "compiled mode"
)

var modes = map[string]Mode{"-Xmixed": MixedMode, "-Xint": InterpretedMode, "-Xcomp": CompiledMode}

// Compiler configures the just-in-time compilers.
type Compiler struct {
	Mode    Mode
	TopTier int  // the highest that is used; 0 if nothing is compiled
	Tiered  bool // C1 comes before C2
	Legacy  bool // JDK 7 or 8 without tiers, which has a policy of its own
	Batch   bool // a thread waits for the code that it has asked for
	Print   bool

	// A method is profiled once it is Warm, and given to C2 once it has since become Hot.
	Warm, Hot Thresholds

	MaxInlineSize, FreqInlineSize, MaxInlineLevel int // the last is 0 if nothing is inlined

	EliminateAllocations bool // false too without DoEscapeAnalysis
	EliminateAutoBox     bool
	ArraySizeLimit       int
	// Thorough says that C2 first unrolls short loops, and repeats its analysis for the objects inside objects.
	Thorough bool
	// DropsUnused says that even without the analysis it leaves out an object that nothing uses.
	DropsUnused bool
	// PollsCountedLoops keeps a safepoint poll in the loops that count with an int.
	PollsCountedLoops bool
}

// Thresholds say when a method has been run enough: after Calls, or after MinCalls if calls and loop
// iterations together come to Sum. A running loop is replaced after Loops iterations.
type Thresholds struct {
	Calls, MinCalls, Sum, Loops int64
	// The counters are only looked at this often.
	CallsEvery, LoopsEvery int64
}

// VMInfo returns the property java.vm.info.
func (o *Options) VMInfo() string {
	info := string(o.Compiler.Mode)
	if o.Profile.Release <= 8 {
		return info
	}
	if o.Compiler.Mode == MixedMode && o.Compiler.TopTier == 1 {
		info += ", emulated-client"
	}
	return info + ", sharing"
}

const (
	topTier = 4
	// profilePercentage is the part of its way to C2 that the interpreter goes before it profiles.
	profilePercentage = 33
)

func (p *parser) resolveCompiler() *Refusal {
	s, c := p.set, &p.Compiler
	c.Tiered = s.on("TieredCompilation") && (p.release > 7 || s.given("TieredCompilation"))
	c.Batch = !s.on("BackgroundCompilation") || c.Mode == CompiledMode
	c.Print = s.on("PrintCompilation")
	if c.Tiered {
		c.TopTier, c.Warm, c.Hot = max(0, min(s.count("TieredStopAtLevel"), topTier)), s.thresholds("Tier3", 128, 1024), s.thresholds("Tier4", 1024, 8192)
	} else {
		c.TopTier, c.Legacy = topTier, !p.modern()
		c.Warm, c.Hot = p.untieredThresholds()
	}
	if c.Mode == InterpretedMode || !s.on("UseCompiler") {
		c.TopTier = 0
	}
	c.MaxInlineSize, c.FreqInlineSize, c.MaxInlineLevel = s.count("MaxInlineSize"), s.count("FreqInlineSize"), s.count("MaxInlineLevel")
	if !s.on("Inline") {
		c.MaxInlineLevel = 0
	} else if !p.modern() && !s.given("MaxInlineLevel") {
		c.MaxInlineLevel = 9
	}
	c.EliminateAllocations = s.on("DoEscapeAnalysis") && s.on("EliminateAllocations")
	c.EliminateAutoBox, c.Thorough = s.on("EliminateAutoBox") && p.modern(), p.modern()
	c.DropsUnused = p.modern() && s.on("UseTLAB")
	c.PollsCountedLoops = s.on("UseCountedLoopSafepoints") || p.modern() && p.Collector == G1 && !s.given("UseCountedLoopSafepoints")
	c.ArraySizeLimit = s.count("EliminateAllocationArraySizeLimit")
	return nil
}

func (s settings) thresholds(tier string, callsEvery, loopsEvery int64) Thresholds {
	of := func(name string) int64 { return s.size(tier + name + "Threshold") }
	return Thresholds{of("Invocation"), of("MinInvocation"), of("Compile"), of("BackEdge"), callsEvery, loopsEvery}
}

// untieredThresholds are those of an interpreter that profiles for C2 by itself.
func (p *parser) untieredThresholds() (warm, hot Thresholds) {
	calls := int64(p.set.count("CompileThreshold"))
	loops := calls * int64(p.set.count("OnStackReplacePercentage")) / 100
	if !p.modern() {
		first, every := calls*profilePercentage/100, max(1, calls/100)
		return Thresholds{first, 1, first, first, every, every}, Thresholds{calls - first, 1, calls - first, loops - first, every, every}
	}
	// JDK 21 has only the tiered policy, and translates the old flags for it.
	hot = p.set.thresholds("Tier4", 128, 1024)
	if p.set.given("CompileThreshold") {
		hot.Calls, hot.MinCalls, hot.Sum, hot.Loops = calls, calls, calls, loops
	} else if !p.set.given("Tier4BackEdgeThreshold") {
		hot.Loops = 15_000
	}
	warm = hot
	for _, threshold := range []*int64{&warm.Calls, &warm.MinCalls, &warm.Sum, &warm.Loops} {
		*threshold = *threshold / 100 * profilePercentage
	}
	return warm, hot
}
