package flags

import "fmt"

func (f Flag) allows(value string) bool {
	return f.Min == "" || number(f.Min) <= number(value) && number(value) <= number(f.Max)
}

// checkDeclaredRange is JDK 21's check, made as each flag is read.
func (p *parser) checkDeclaredRange(f xxFlag, value string) *Refusal {
	flag, _ := described(f.name)
	if flag.allows(value) {
		return nil
	}
	low, high := flag.Min, flag.Max
	if f.kind == "double" {
		decimals := func(text string) string { return fmt.Sprintf("%f", number(text)) }
		value, low, high = decimals(value), decimals(low), decimals(high)
	}
	message := fmt.Sprintf("%s %s=%s is outside the allowed range [ %s ... %s ]\n", f.kind, f.name, value, low, high)
	if f.name != "MaxTenuringThreshold" {
		message += improperlySpecified(f)
	}
	return p.reject("%s", message)
}

// checkRanges is the check of JDK 7 and 8, made once all flags are read.
func (p *parser) checkRanges() *Refusal {
	if p.modern() {
		return nil
	}
	for _, flag := range table {
		if flag.Name == "MaxTenuringThreshold" {
			flag.Max = "15"
		}
		value, given := p.set[flag.Name]
		if given && p.release >= flag.CheckedFrom && !flag.allows(value) {
			return p.reject("%s\n", legacyRangeMessage(flag, value))
		}
	}
	return nil
}

func legacyRangeMessage(flag Flag, value string) string {
	switch {
	case oneOf(flag.Name, "MinHeapFreeRatio MaxHeapFreeRatio"):
		return flag.Name + " must have a value between 0 and 100"
	case flag.Name == "TLABRefillWasteFraction":
		return flag.Name + " should be a denominator, not " + value
	case number(flag.Max) > 100:
		return fmt.Sprintf("%s of %s is invalid; must be at least %s", flag.Name, value, flag.Min)
	}
	return fmt.Sprintf("%s of %s is invalid; must be between %s and %s", flag.Name, value, flag.Min, flag.Max)
}

func (p *parser) checkTenuring() *Refusal {
	initial, most := p.set.size("InitialTenuringThreshold"), p.set.size("MaxTenuringThreshold")
	switch {
	case initial <= most || p.release == 7:
	case !p.set.given("InitialTenuringThreshold"):
		p.set.setSize("InitialTenuringThreshold", most)
	case p.release == 8: // which blames the wrong flag
		return p.reject("MaxTenuringThreshold of %d is invalid; must be between 0 and %d\n", initial, most)
	case p.Collector == Parallel:
		return p.reject("MaxTenuringThreshold (%[1]d) must be greater than or equal to InitialTenuringThreshold (%[2]d)\n"+
			"InitialTenuringThreshold (%[2]d) must be less than or equal to MaxTenuringThreshold (%[1]d)\n", most, initial)
	}
	return nil
}

func (p *parser) checkFreeRatios() *Refusal {
	low, high := p.set.size("MinHeapFreeRatio"), p.set.size("MaxHeapFreeRatio")
	if low <= high {
		return nil
	}
	message := fmt.Sprintf("MinHeapFreeRatio (%d) must be less than or equal to MaxHeapFreeRatio (%d)\n", low, high)
	if p.modern() {
		message += fmt.Sprintf("MaxHeapFreeRatio (%d) must be greater than or equal to MinHeapFreeRatio (%d)\n", high, low)
	}
	return p.reject("%s", message)
}

func (p *parser) checkStack() *Refusal {
	size := p.set.size("ThreadStackSize")
	if size == 0 || size >= p.Profile.minStackKB {
		return nil
	}
	format := "\nThe stack size specified is too small, Specify at least %dk\n"
	if p.modern() {
		format = "\nThe Java thread stack size specified is too small. Specify at least %dk\n"
	}
	return p.exit(Output{Stdout: fmt.Sprintf(format, p.Profile.minStackKB), Stderr: launcherGaveUp})
}

// tlabReserve is the end of a TLAB that JDK 21 keeps free for prefetching.
const tlabReserve = 576

// checkAgainstHeap makes the checks that need the heap's size.
func (p *parser) checkAgainstHeap() *Refusal {
	tlab, mostRatio := p.TLAB, p.Heap.Max/p.unit()
	switch {
	case !p.modern():
	case tlab.MinSize < tlabReserve:
		return p.reject("MinTLABSize (%d) must be greater than or equal to reserved area in TLAB (%d)\n", tlab.MinSize, tlabReserve)
	case p.set.given("TLABSize") && tlab.Size < tlab.MinSize:
		return p.reject("TLABSize (%d) must be greater than or equal to MinTLABSize (%d)\n", tlab.Size, tlab.MinSize)
	case p.set.given("SurvivorRatio") && p.SurvivorRatio > mostRatio:
		return p.reject("SurvivorRatio (%d) must be less than or equal to ergonomic SurvivorRatio maximum (%d)\n",
			p.SurvivorRatio, mostRatio)
	}
	// A JVM cannot collect until it is initialized, so Eden must hold that much.
	needed := min(p.Profile.initializationBytes, p.Profile.StartupLive+p.Profile.StartupGarbage)
	if eden, _ := p.SplitYoung(p.Heap.Young.Initial); eden < needed && p.Collector == Serial {
		return p.abort(fmt.Sprintf("GC triggered before VM initialization completed. Try increasing NewSize, current value %dK.",
			p.Heap.Young.Initial/K))
	}
	return nil
}

// warnOfLegacyFlags prints what JDK 7 and 8 say about flags they accept but frown on.
func (p *parser) warnOfLegacyFlags() {
	s := p.set
	if s.on("UseGCLogFileRotation") && (!p.logToFile || s.size("NumberOfGCLogFiles") == 0) {
		p.Warnings.Stdout += "To enable GC log rotation, use -Xloggc:<filename> -XX:+UseGCLogFileRotation " +
			"-XX:NumberOfGCLogFiles=<num_of_files>\nwhere num_of_file > 0\nGC log rotation is turned off\n"
	}
	if p.release != 8 {
		return
	}
	const deprecated = " is deprecated and will likely be removed in a future release."
	if s.given("DefaultMaxRAMFraction") {
		p.warn("DefaultMaxRAMFraction%s Use MaxRAMFraction instead.", deprecated)
	}
	for _, name := range []string{"UseCMSCompactAtFullCollection", "CMSFullGCsBeforeCompaction", "UseCMSCollectionPassing"} {
		if s.given(name) {
			p.warn("%s%s", name, deprecated)
		}
	}
	if s["UseCompressedClassPointers"] == "true" && !s.on("UseCompressedOops") {
		p.warn("UseCompressedClassPointers requires UseCompressedOops")
	}
}
