// Package launcher runs a program as the java command does: two streams of text and an exit status.
//
// The heaplab command and a widget's heaplab:run message both go through it, which is why they agree.
package launcher

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/inspect"
	"heaplab/sim/machine"
)

// A Process is a run that goes on only when it is asked to.
type Process struct {
	m      *machine.Machine // nil once the run is over
	stderr io.Writer
	status int
}

// Start compiles and launches a program. If that fails, the process has printed why and is over.
// The spec's Breathe goes on being called, within any long step.
func Start(spec machine.Spec, stdout, stderr io.Writer) *Process {
	m, err := machine.Launch(spec)
	if refusal, ok := errors.AsType[*flags.Refusal](err); ok {
		fmt.Fprint(stdout, refusal.Stdout)
		fmt.Fprint(stderr, refusal.Stderr)
		return &Process{status: refusal.Exit}
	} else if err != nil {
		fmt.Fprintln(stderr, strings.TrimSuffix(err.Error(), "\n"))
		return &Process{status: 1}
	}
	inspect.Verify(m)
	m.Heap.Breathe = spec.Breathe
	m.Print = func(stream machine.Stream, text string) {
		if stream == machine.Stderr {
			fmt.Fprint(stderr, text)
		} else {
			fmt.Fprint(stdout, text)
		}
	}
	return &Process{m: m, stderr: stderr}
}

// Advance takes about that many steps, and reports whether there are more.
func (p *Process) Advance(steps event.Moment) (running bool) {
	if p.m == nil {
		return false
	}
	if p.m.Run(p.m.Now() + steps); !p.m.Done() || p.Starved() {
		return true
	}
	if p.m.Fault() != nil {
		fmt.Fprintln(p.stderr, "heaplab:", p.m.Fault())
	}
	p.Stop(p.m.Status())
	return false
}

// AwaitsInput reports whether a thread of the program is waiting for standard input.
func (p *Process) AwaitsInput() bool { return p.m != nil && p.m.VM.AwaitsInput() }

// Starved reports whether nothing more can happen until there is input.
func (p *Process) Starved() bool { return p.m != nil && p.m.VM.Starved }

// Type gives text to a process that awaits input. No text ends the input.
func (p *Process) Type(text string) { p.m.VM.Type(text, text == "") }

// Stop ends a process with a status, unless it is over already.
func (p *Process) Stop(status int) {
	if p.m == nil {
		return
	}
	// Last, so that what comes first on stderr is what a real JVM prints.
	for _, notice := range p.m.Options.Notices {
		fmt.Fprintln(p.stderr, notice)
	}
	p.m.Close()
	p.m, p.status = nil, status
}

// Status returns the exit status of a process that is over.
func (p *Process) Status() int { return p.status }

// TakeEncoding removes "--encoding NAME" or "--encoding=NAME" from the arguments. It is about the file, not the JVM.
func TakeEncoding(args []string) (encoding string, others []string) {
	const option = "--encoding"
	for i := 0; i < len(args); i++ {
		if attached, ok := strings.CutPrefix(args[i], option+"="); ok {
			encoding = attached
		} else if args[i] == option && i+1 < len(args) {
			i++
			encoding = args[i]
		} else {
			others = append(others, args[i])
		}
	}
	return encoding, others
}
