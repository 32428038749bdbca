package flags

// Profile is what sets one JDK apart before a program starts. The figures were
// measured on 64-bit Linux builds running Serial; they vary a little by vendor.
type Profile struct {
	Release int    // 7, 8 or 21
	Version string // the java.version of the build that was measured
	// DefaultCollector is the real JDK's choice on the simulated host.
	DefaultCollector Collector

	// StartupLive is the bytes allocated in Eden before main that stay reachable.
	StartupLive int64
	// StartupGarbage is the bytes allocated in Eden before main that are dead.
	// TLAB slack comes on top of it.
	StartupGarbage int64
	// StartupOld is the live bytes that are in the old generation from the
	// start, loaded from the class data sharing archive.
	StartupOld int64

	minStackKB int64
	// initializationBytes is the part of start-up during which a collection is fatal.
	initializationBytes int64
}

// DefaultRelease is the JDK that is imitated unless --jdk names another.
const DefaultRelease = 8

// Profiles lists the JDKs that HeapLab imitates, oldest first.
func Profiles() []Profile {
	return []Profile{
		{
			Release: 7, Version: "1.7.0_161", DefaultCollector: Parallel,
			StartupLive: 210 * K, StartupGarbage: 80 * K, minStackKB: 228,
		},
		{
			Release: 8, Version: "1.8.0_472", DefaultCollector: Parallel,
			StartupLive: 254 * K, StartupGarbage: 101 * K, minStackKB: 232, initializationBytes: 160 * K,
		},
		{
			Release: 21, Version: "21.0.10", DefaultCollector: G1,
			StartupLive: 66 * K, StartupGarbage: 9 * K, StartupOld: 1073 * K, minStackKB: 136, initializationBytes: 65 * K,
		},
	}
}

// withoutArchive is the profile of a JVM that cannot load its archived objects,
// and so makes the ones it needs in Eden.
func (p Profile) withoutArchive() Profile {
	const rebuilt = 458 * K
	p.StartupLive, p.StartupOld = p.StartupLive+min(p.StartupOld, rebuilt), 0
	return p
}
