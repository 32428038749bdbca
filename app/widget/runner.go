package widget

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"heaplab/app/player"
	"heaplab/sim/coroutine"
	"heaplab/sim/event"
	"heaplab/sim/launcher"
	"heaplab/sim/machine"
)

const (
	slice event.Moment = 20_000 // a millisecond or two
	// grace is how long a run may keep the next one waiting. Short runs that are sent together are all answered.
	grace event.Moment = 5_000_000
	// maxOutput ends a program that prints for ever before it ends the tab.
	maxOutput = 64 << 20

	usageStatus = 2
	limitStatus = 70
)

// A Result is what "heaplab run" would have given.
type Result struct {
	ID             any // the request's, if it had one
	Stdout, Stderr string
	Exit           int
}

// A Runner answers heaplab:run requests in order, a slice at a time. A long run gives way to the next, unanswered.
type Runner struct {
	queue []*job
}

type job struct {
	work   *coroutine.Coroutine
	result *Result // nil if it has given way
}

// Add takes a request's JSON. It returns the program to show meanwhile, unless the request is malformed.
func (r *Runner) Add(request []byte) (program player.Program, ok bool) {
	var asked struct {
		ID     any
		Source *string
		Flags  []string
		JDK    json.Number
	}
	j := &job{}
	if r.queue = append(r.queue, j); json.Unmarshal(request, &asked) != nil || asked.Source == nil {
		const usage = "heaplab:run takes source (a string), flags (an array of strings) and jdk (7, 8 or 21)\n"
		j.result = &Result{ID: asked.ID, Stderr: usage, Exit: usageStatus}
		return player.Program{}, false
	}
	source := strings.TrimPrefix(*asked.Source, "\uFEFF")
	jdk := cmp.Or(asked.JDK.String(), strconv.Itoa(player.DefaultJDK))
	_, flags := launcher.TakeEncoding(asked.Flags) // the source is text already
	j.work = coroutine.New(func() {
		j.result = r.run(asked.ID, machine.Spec{FileName: fileName(source), Source: source, Args: append([]string{"--jdk", jdk}, flags...), Breathe: j.work.Park})
	})
	release, _ := strconv.Atoi(jdk)
	return player.Program{Source: source, Flags: strings.Join(flags, " "), JDK: release}, true
}

// Busy reports whether any request is unanswered.
func (r *Runner) Busy() bool { return len(r.queue) > 0 }

// Work does one slice of a Busy runner's work, and returns a result if that was a run's last.
func (r *Runner) Work() *Result {
	j := r.queue[0]
	if j.work != nil && j.work.Resume() {
		return nil
	}
	r.queue[0], r.queue = nil, r.queue[1:]
	return j.result
}

// run breathes after each slice. It returns nil if it has given way.
func (r *Runner) run(id any, spec machine.Spec) *Result {
	var stdout, stderr strings.Builder
	process := launcher.Start(spec, &stdout, &stderr)
	for taken := slice; process.Advance(slice); taken += slice {
		switch {
		case taken > grace && len(r.queue) > 1:
			process.Stop(0)
			return nil
		case stdout.Len()+stderr.Len() > maxOutput:
			fmt.Fprintf(&stderr, "heaplab: the program has printed more than %d MB, which is a widget's limit\n", maxOutput>>20)
			process.Stop(limitStatus)
		case process.AwaitsInput():
			process.Type("") // a host's request has no standard input
		}
		spec.Breathe()
	}
	return &Result{id, stdout.String(), stderr.String(), process.Status()}
}

// tokenPattern finds braces and public types, and passes over comments and literals.
var tokenPattern = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[{}]|` +
	`\bpublic\s+(?:(?:final|abstract|strictfp|sealed)\s+)*(?:class|interface|enum|record)\s+([\pL\pN_$]+)`)

// fileName is Main.java, unless javac would insist on the name of a public class.
func fileName(source string) string {
	for depth := 0; ; {
		match := tokenPattern.FindStringSubmatchIndex(source)
		switch {
		case match == nil:
			return "Main.java"
		case source[match[0]] == '{':
			depth++
		case source[match[0]] == '}':
			depth--
		case match[2] >= 0 && depth == 0:
			return source[match[2]:match[3]] + ".java"
		}
		source = source[match[1]:]
	}
}
