package flags

import (
	"fmt"
	"strings"
)

// Notice is a message in HeapLab's own words, as opposed to the JVM's. It is a
// kind and its arguments, so that a page can say it in the reader's language.
type Notice struct {
	Kind NoticeKind
	Args []string
}

// NoticeKind says what a Notice is about.
type NoticeKind string

// Notices that accompany a run. The comments list the arguments.
const (
	NotModelled  NoticeKind = "not-modelled"  // the flag
	Meaningless  NoticeKind = "meaningless"   // the flag, the collector
	PartlyLogged NoticeKind = "partly-logged" // the flag
	DumpFile     NoticeKind = "dump-file"     // the flag
	LogFile      NoticeKind = "log-file"      // the flag
)

// Notices that explain a Refusal. The comments list the arguments.
const (
	CollectorMissing NoticeKind = "collector-missing" // the collector
	OnlyModelled     NoticeKind = "only-modelled"     // the collector
	HeapLimit        NoticeKind = "heap-limit"        // the size asked for, the limit
	OddCharacter     NoticeKind = "odd-character"     // the flag, the character, its code point, the ASCII to type
	BadValue         NoticeKind = "bad-value"         // the option, the value, the values allowed
	MissingValue     NoticeKind = "missing-value"     // the option, the values allowed
	NotAFlag         NoticeKind = "not-a-flag"        // the word
	NotSupported     NoticeKind = "not-supported"     // the flag
)

var english = map[NoticeKind]string{
	NotModelled:      "%s is a real JVM option, but it is not simulated and has no effect here",
	Meaningless:      "%s means nothing to the %s collector, and is ignored",
	PartlyLogged:     "a real JVM would print more for %s; only the main messages about collections are simulated",
	DumpFile:         "%s writes no file here; the playground's heap browser keeps that moment",
	LogFile:          "%s names a log file; no file is written, and the log goes to standard output",
	CollectorMissing: "the %s collector is not simulated; use -XX:+UseSerialGC, -XX:+UseParallelGC, -XX:+UseG1GC or, on JDK 7 and 8, -XX:+UseConcMarkSweepGC",
	OnlyModelled:     "%s is not simulated; --collector concurrent-compact is a model of the idea behind it",
	HeapLimit:        "a maximum heap of %s is above HeapLab's limit of %s",
	OddCharacter:     "%s contains the character %s (%s); type %s in its place",
	BadValue:         "%s cannot be %q; it takes %s",
	MissingValue:     "%s needs a value: %s",
	NotAFlag:         "%q is not a flag; flags start with a dash",
	NotSupported:     "%s cannot be used here: HeapLab always runs one source file",
}

// String words the notice in English, as one line for standard error.
func (n Notice) String() string {
	args := make([]any, len(n.Args))
	for i, arg := range n.Args {
		args[i] = arg
	}
	return "heaplab: " + fmt.Sprintf(english[n.Kind], args...)
}

// Refusal is the error that Parse returns: what to print and the exit status.
type Refusal struct {
	// Output is complete, and includes any warnings that came first.
	Output
	Exit int
	// Notice is set when it is HeapLab that refuses, not the JVM. Stderr is
	// then its English form.
	Notice *Notice
}

func (r *Refusal) Error() string {
	return strings.TrimSpace(r.Stdout + r.Stderr)
}
