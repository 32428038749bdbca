package gclog

import (
	"time"

	"heaplab/sim/flags"
)

// Writer turns records into log text. It is a plain value: a copy carries on
// from the same point, independently of the original.
type Writer struct {
	options *flags.Options
}

// NewWriter returns a Writer for the JDK and the logging flags of options.
func NewWriter(options *flags.Options) Writer { return Writer{options: options} }

// Start returns what the JVM prints before main, Options.Warnings included.
func (w *Writer) Start() flags.Output { return w.options.Warnings }

// Pause returns the log of one finished pause.
func (w *Writer) Pause(p Pause) flags.Output { return flags.Output{} }

// Exit returns what the JVM prints when it ends at time now.
func (w *Writer) Exit(now time.Duration, heap Heap) flags.Output { return flags.Output{} }
