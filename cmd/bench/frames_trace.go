//go:build !js

package main

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"
	"github.com/go-rod/rod/lib/utils"
)

// A frame lasts from one call of console.timeStamp to the next.
type frame struct {
	view   string
	inView int           // how many frames of it came before
	length time.Duration // by the clock
	work   time.Duration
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
	// A task then follows all that it contains, and so counts for the frame that begins in it.
	slices.SortFunc(events, func(a, b traceEvent) int { return cmp.Compare(a.TS+a.Dur, b.TS+b.Dur) })
	var stamp traceEvent
	var open frame
	var began, drawing, longest float64
	draws := false
	for _, e := range events {
		clock, view, _ := strings.Cut(e.Args.Data.Message, " ")
		switch now, err := strconv.ParseFloat(clock, 64); {
		case e.Name == "TimeStamp" && err == nil:
			if open.length, open.work = duration(now-began), duration((drawing+longest)/1000); open.view != "" {
				frames = append(frames, open)
			}
			if open.inView++; view != open.view {
				open.inView = 0
			}
			stamp, open.view, began, drawing, longest = e, view, now, 0, 0
		case e.PID != stamp.PID || e.TID != stamp.TID:
		case e.Name != "RunTask":
			draws = draws || e.Name == "FireAnimationFrame" || e.Name == "TimerFire" || e.Name == "Commit" // go-app renders on a timer
		case draws:
			drawing, draws = drawing+e.TDur, false
		default:
			longest = max(longest, e.TDur)
		}
	}
	return frames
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
