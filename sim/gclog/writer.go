package gclog

import (
	"time"

	"heaplab/sim/flags"
)

// Writer turns records into log text. It is a plain value: a copy carries on
// from the same point, independently of the original.
type Writer struct {
	options *flags.Options
	unified flags.Unified

	nextID  int // each collection takes a number, so a pause may take two
	cycleID int // the number that the present concurrent cycle took
	// invocations and fullInvocations are HotSpot's own counters, which it
	// prints with the heap before and after a collection.
	invocations, fullInvocations int
	lastPauseEnd, markingBegan   time.Duration
	abandoned                    ConcurrentPhase // a G1 cycle whose end is yet to be logged
}

// NewWriter returns a Writer for the JDK and the logging flags of options.
func NewWriter(options *flags.Options) Writer {
	return Writer{options: options, unified: options.Log.Unified}
}

// Start returns what the JVM prints before main, Options.Warnings included.
func (w *Writer) Start() flags.Output {
	if w.options.Collector.Textbook() {
		return w.textbookStart()
	}
	log := unifiedLog{Writer: w, out: w.options.Warnings}
	log.start()
	return log.out
}

// Pause returns the log of one finished pause.
func (w *Writer) Pause(p Pause) flags.Output {
	if w.options.Collector.Textbook() {
		return w.textbookPause(p)
	}
	if w.options.Profile.Release <= 8 {
		log := legacyLog{Writer: w, Log: &w.options.Log}
		log.pause(p)
		return flags.Output{Stdout: log.out.String()}
	}
	log := unifiedLog{Writer: w}
	if !w.unified.Silent() {
		log.pause(p)
	}
	return log.out
}

// Concurrent returns the log of the beginning or the end of a concurrent phase.
func (w *Writer) Concurrent(phase ConcurrentPhase) flags.Output {
	if w.options.Collector.Textbook() {
		return w.textbookPhase(phase)
	}
	if w.options.Collector == flags.G1 {
		return w.regionPhase(phase)
	}
	log := legacyLog{Writer: w, Log: &w.options.Log}
	if log.Details {
		log.concurrent(phase)
	}
	return flags.Output{Stdout: log.out.String()}
}

// Exit returns what the JVM prints when it ends at time now.
func (w *Writer) Exit(now time.Duration, heap Heap) flags.Output {
	if w.options.Collector.Textbook() {
		return w.textbookExit(heap)
	}
	text := "Heap\n" + summary(w.options, heap)
	if w.options.Log.Details {
		return flags.Output{Stdout: text}
	}
	log := unifiedLog{Writer: w, now: now}
	log.printLines(flags.Info, "gc,heap,exit", text)
	return log.out
}
