// Package tools is the JDK's command-line tools, attached to a simulated JVM: jps, jstat, jinfo, jmap and jstack.
//
// Each prints what the real tool of that JDK does. They are given a copy of the
// run, so unlike the real ones they disturb nothing.
package tools

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"heaplab/sim/flags"
	"heaplab/sim/gclog"
	"heaplab/sim/machine"
)

// A Result is what a command has come to.
type Result struct {
	Output string
	Remark Remark
	Dump   string // the name of the heap dump that was asked for
}

// A Remark is what the lab has to add, in the reader's language.
type Remark uint8

// The remarks.
const (
	NoRemark       Remark = iota
	UnknownTool           // or an option that is not simulated
	ProcessEnded          // the run is over at this moment
	NoHotSpot             // a textbook collector has nothing for this tool to read
	NotCollected          // the real tool would have run a full collection first
	SampledAhead          // later samples come from running a copy on
	UnknownDefault        // a real flag that is not simulated
	DumpKept
)

// A session is one command, and the process that it is attached to.
type session struct {
	*machine.Machine
	breathe func()
	options []string // the words that start with a dash
	words   []string // the others, without the process id
	out     strings.Builder
	result  Result
}

var commands = map[string]func(*session){
	"jps": (*session).jps, "jstat": (*session).jstat, "jinfo": (*session).jinfo, "jmap": (*session).jmap, "jstack": (*session).jstack,
}

// Run runs a command line. It may run the machine on, and calls breathe now and then.
func Run(line string, m *machine.Machine, breathe func()) Result {
	s, args := &session{Machine: m, breathe: breathe}, strings.Fields(line)
	if len(args) == 0 || commands[args[0]] == nil {
		return Result{Remark: UnknownTool}
	}
	process := ""
	for _, arg := range args[1:] {
		switch _, err := strconv.Atoi(arg); {
		case strings.HasPrefix(arg, "-"):
			s.options = append(s.options, arg)
		case process == "" && err == nil:
			process = arg
		default:
			s.words = append(s.words, arg)
		}
	}
	switch {
	case m.Done():
		return Result{Remark: ProcessEnded}
	case args[0] != "jps" && process == "":
		return Result{Remark: UnknownTool}
	case args[0] != "jps" && process != strconv.Itoa(machine.ProcessID):
		return Result{Output: process + map[bool]string{true: " not found\n", false: ": No such process\n"}[args[0] == "jstat"]}
	}
	commands[args[0]](s)
	s.result.Output = s.out.String()
	return s.result
}

func (s *session) printf(format string, args ...any) { fmt.Fprintf(&s.out, format, args...) }

func (s *session) has(option string) bool { return slices.Contains(s.options, option) }

func (s *session) release() int { return s.Options.Profile.Release }

// monitored is the heap as its counters have it. G1's give Eden a twentieth more, which it may take while native code holds off a pause.
func (s *session) monitored() gclog.Heap {
	heap := s.Summary()
	if region := s.Options.Heap.Region; s.Options.Collector == flags.G1 {
		extra := min((heap.Young().Capacity/region+19)/20, (heap.Old.Capacity-heap.Old.Used)/region) * region
		heap.Eden.Capacity, heap.Old.Capacity = heap.Eden.Capacity+extra, heap.Old.Capacity-extra
	}
	return heap
}

func (s *session) vmVersion() string {
	return map[int]string{7: "24.161-b14", 8: "25.472-b08", 21: s.Options.Profile.Version}[s.release()]
}

// attach is how the tools begin that read the process as a debugger does.
func (s *session) attach() {
	s.printf("Attaching to process ID %d, please wait...\nDebugger attached successfully.\n", machine.ProcessID)
	s.printf("Server compiler detected.\nJVM version is %s\n", s.vmVersion())
}

func (s *session) jps() {
	letters := strings.Join(s.options, "")
	if strings.Trim(letters, "-lmvq") != "" {
		s.result.Remark = UnknownTool
		return
	}
	line, main := []string{strconv.Itoa(machine.ProcessID)}, s.VM.Program().Main.Owner.Name
	if !strings.Contains(letters, "l") {
		main = main[strings.LastIndex(main, ".")+1:]
	}
	if !strings.Contains(letters, "q") {
		if line = append(line, main); strings.Contains(letters, "v") {
			line = append(line, s.Options.Arguments...)
		}
	}
	s.printf("%s\n", strings.Join(line, " "))
}

func (s *session) jinfo() {
	switch arguments := strings.Join(s.Options.Arguments, " "); {
	case s.has("-flag") && len(s.words) == 1:
		s.flag(s.words[0])
	case len(s.options) > 0 && !s.has("-flags"):
		s.result.Remark = UnknownTool
	case s.release() == 7:
		s.attach()
		s.printf("\n%s\n", arguments)
	case s.release() == 8:
		s.attach()
		s.printf("Non-default VM flags: %s \nCommand line:  %s\n", strings.Join(s.Options.ChangedFlags(), " "), arguments)
	default:
		s.printf("VM Flags:\n%s \n", strings.Join(s.Options.ChangedFlags(), " "))
	}
}

func (s *session) flag(name string) {
	switch spelt, exists := s.Options.Flag(name); {
	case spelt != "":
		s.printf("%s\n", spelt)
	case exists:
		s.result.Remark = UnknownDefault
	default:
		s.printf("no such flag '%s'\n", name)
	}
}
