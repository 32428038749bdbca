package machine

import "heaplab/sim/flags"

// A Stream is where output goes.
type Stream uint8

// The streams. A real JVM writes its GC log to standard output.
const (
	Stdout Stream = iota
	Stderr
	GCLog
	Stdin // the echo of what an act has typed
)

type output struct {
	stream Stream
	text   string
}

func (m *Machine) print(stream Stream, text string) {
	switch {
	case text == "":
	case m.Print == nil:
		m.unprinted = append(m.unprinted, output{stream, text})
	default:
		m.Print(stream, text)
	}
}

func (m *Machine) flush() {
	if m.Print != nil {
		for _, kept := range m.unprinted {
			m.Print(kept.stream, kept.text)
		}
		m.unprinted = nil
	}
}

func (m *Machine) printLog(log flags.Output) {
	m.print(Stderr, log.Stderr)
	m.print(GCLog, log.Stdout)
}

func (m *Machine) printOwn(text string) { m.print(GCLog, text) }

func (m *Machine) printProgram(stderr bool, text string) {
	m.footprint.NoteOutput()
	if stderr {
		m.print(Stderr, text)
	} else {
		m.print(Stdout, text)
	}
}
