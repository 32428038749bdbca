// Package chart draws a journal of collections, be it a real log's or a simulated run's.
//
// All charts but the age table share one axis of time, one cursor and one way of being
// pointed at, which a sheet provides. A journal may hold millions of pauses, so a chart
// goes through those in view once, and keeps only what a column of pixels can show.
package chart

import (
	"fmt"
	"iter"
	"sort"
	"time"

	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/sim/gclog/journal"
)

// A Kind is what a chart shows.
type Kind uint8

// The kinds.
const (
	Occupancy Kind = iota // of each space
	Pauses
	Rates // of allocation and promotion
	Lanes // of the program's threads and the collector's
	Ages  // in the survivor space, after the last young collection before the cursor
)

// Kinds lists them all.
var Kinds = []Kind{Occupancy, Pauses, Rates, Lanes, Ages}

// Name returns a chart's title.
func (k Kind) Name(lang text.Lang) string {
	return lang.Say(
		[...]string{"Occupancy", "Pauses", "Allocation and promotion", "Thread lanes", "Age table"}[k],
		[...]string{"内存占用", "停顿时间", "分配与晋升速率", "线程泳道", "年龄分布"}[k])
}

// A Chart is a picture.View of a journal.
type Chart struct {
	Kind Kind
	text.Lang
	*journal.Journal
	Simulated bool          // its times are virtual
	Goal      time.Duration // for a pause; 0 if there is none
	// Beside leads through the charts that stand next to it. All have the same axes, or the eye could not compare them.
	Beside *Chart
	// Now is where the cursor stands; there is none if it is negative.
	Now time.Duration
	// Zoom is how often the time in view has been halved, around the cursor.
	Zoom     int
	Selected picture.Key
}

// MaxZoom shows a few seconds of a log that covers a month.
const MaxZoom = 20

// Draw implements picture.Drawing.
func (c Chart) Draw(size picture.Size) *picture.Picture {
	s := newSheet(c, size)
	if lack := c.Lack(); lack != "" && (c.Kind != Pauses || c.Goal == 0) { // a goal is worth seeing before any pause
		s.say(lack)
	} else if s.plot.W > 40 && s.plot.H > 20 {
		[...]func(){s.occupancy, s.pauses, s.rates, s.lanes, s.ages}[c.Kind]()
	}
	return s.Picture
}

// Lack says why there is nothing to draw, or returns "".
func (c Chart) Lack() string {
	switch c.Kind {
	case Occupancy:
		for range c.readings(c.Start, c.End) {
			return ""
		}
		return c.Say("No sizes of the heap were logged.", "日志里没有堆的大小。")
	case Pauses:
		if len(c.Pauses) == 0 {
			return c.Say("No pause so far.", "目前没有停顿。")
		}
	case Rates, Lanes:
		if c.Untimed {
			return c.Say("This needs time stamps in the log.", "需要日志带有时间戳。")
		}
		for range c.Flows() {
			return ""
		}
		if c.Kind == Rates {
			return c.Say("Rates are measured from one collection to the next.", "速率要在两次收集之间才能测得。")
		}
	case Ages:
		return c.lackOfAges()
	}
	return ""
}

// window returns the time in view.
func (c Chart) window() (from, to time.Duration) {
	end := max(c.End, c.Now, c.Start+time.Microsecond)
	for other := c.Beside; other != nil; other = other.Beside {
		end = max(end, other.End)
	}
	whole := end - c.Start
	span := max(whole>>c.Zoom, min(whole, time.Microsecond))
	from = max(c.Start, min(c.Now-span/2, c.Start+whole-span))
	return from, from + span
}

// pausesIn yields the pauses that reach into a stretch of time, with their indexes.
func (c Chart) pausesIn(from, to time.Duration) iter.Seq2[int, *journal.Pause] {
	return func(yield func(int, *journal.Pause) bool) {
		first := sort.Search(len(c.Pauses), func(i int) bool { return c.Pauses[i].Start >= from })
		if first > 0 && c.Pauses[first-1].End() > from {
			first--
		}
		for i := first; i < len(c.Pauses) && c.Pauses[i].Start <= to; i++ {
			if c.Pace(i); !yield(i, &c.Pauses[i]) {
				return
			}
		}
	}
}

// A Spot is what a target of a chart stands for.
type Spot struct {
	At    time.Duration
	Pause int // its index, or -1 for a time between pauses
}

// PauseKey names the target of a pause, by its index.
func PauseKey(index int) picture.Key { return picture.Key(fmt.Sprint("pause ", index)) }

// Spot returns what a key stands for, if that is a pause or a time.
func (c Chart) Spot(key picture.Key) (spot Spot, ok bool) {
	var kind string
	var n int64
	switch _, err := fmt.Sscan(string(key), &kind, &n); {
	case err == nil && kind == "time":
		return Spot{time.Duration(n), -1}, true
	case err == nil && kind == "pause" && n < int64(len(c.Pauses)):
		return Spot{c.Pauses[n].Start, int(n)}, true
	}
	return Spot{}, false
}
