package flags

// Log says what the garbage collection log should contain.
type Log struct {
	// The switches of JDK 7 and 8. All are off on 21, which has only Outputs.
	GC                     bool // -verbose:gc, PrintGC, or implied by Details
	Details                bool
	TimeStamps             bool
	DateStamps             bool
	TenuringDistribution   bool
	Cause                  bool
	ID                     bool
	HeapAtGC               bool
	ApplicationStoppedTime bool

	// CommandLine is the line that PrintCommandLineFlags prints, or empty.
	CommandLine string
}
