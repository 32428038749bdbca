//go:build !js

package main

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"
	"github.com/go-rod/rod/lib/utils"
)

// A frame lasts from one call of console.timeStamp to the next.
type frame struct {
	label string
	cost  time.Duration
}

// A traceEvent is an entry of Chromium's trace. Its times are in microseconds.
type traceEvent struct {
	Name          string
	PID, TID      int
	TS, Dur, TDur float64 // TDur is processor time
	Args          struct{ Data struct{ Message string } }
}

// traceFrames returns the frames that the page stamps during an action. It panics as rod's Must methods do.
func traceFrames(page *rod.Page, action func()) (frames []frame) {
	events := trace(page, action)
	// A task counts for the frame that begins in it.
	slices.SortFunc(events, func(a, b traceEvent) int { return cmp.Compare(a.TS+a.Dur, b.TS+b.Dur) })
	var stamp traceEvent
	for _, e := range events {
		if e.Name == "TimeStamp" && e.Args.Data.Message != "" {
			stamp, frames = e, append(frames, frame{label: e.Args.Data.Message})
		} else if e.Name == "RunTask" && e.PID == stamp.PID && e.TID == stamp.TID && frames != nil {
			frames[len(frames)-1].cost += duration(e.TDur / 1000)
		}
	}
	return frames[:len(frames)-1] // the last has no end
}

func trace(page *rod.Page, action func()) []traceEvent {
	utils.E(proto.TracingStart{
		TransferMode: proto.TracingStartTransferModeReturnAsStream,
		TraceConfig:  &proto.TracingTraceConfig{IncludedCategories: []string{"devtools.timeline", "disabled-by-default-devtools.timeline"}},
	}.Call(page))
	action()
	var done proto.TracingTracingComplete
	wait := page.WaitEvent(&done)
	utils.E(proto.TracingEnd{}.Call(page))
	wait()
	var recorded struct{ TraceEvents []traceEvent }
	utils.E(json.NewDecoder(rod.NewStreamReader(page, done.Stream)).Decode(&recorded))
	return recorded.TraceEvents
}
