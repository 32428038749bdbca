package chart

import (
	"math"
	"slices"
	"time"

	"heaplab/app/picture"
	"heaplab/sim/event"
	"heaplab/sim/gclog/journal"
)

var (
	runningBar    = shape{Look: look{Fill: picture.Live, Stroke: picture.LiveEdge, Weight: 0.8}}
	stoppedBar    = shape{Look: look{Fill: picture.Garbage, Stroke: picture.GarbageEdge, Weight: 0.8}, Dead: 1}
	collectingBar = shape{Look: look{Fill: picture.ActiveEdge}}
	concurrentBar = shape{Look: look{Fill: picture.System, Stroke: picture.SystemEdge, Weight: 1.2, Radius: 4}}
	idleLook      = look{Stroke: picture.Muted, Weight: 1, Dash: picture.Dotted}
)

// A cover is the share of each pixel's time in which something went on.
type cover []float64

// A lane is one thread.
type lane struct {
	name    string
	bar     shape
	busy    cover
	program bool // it is stopped in a pause
}

const maxWorkers = 8

// lanes draws the program's threads above the collector's.
func (s *sheet) lanes() {
	const names, thinnest, thickest = 40, 14, 40
	s.plot.X, s.plot.W = s.plot.X+names, s.plot.W-names
	if s.plot.W < 10 {
		return
	}
	paused, collectors := s.collectorLanes()
	room := max(2, int(s.plot.H/thinnest))
	program := s.programLanes()
	program = program[:min(len(program), max(1, room/2, room-len(collectors)))]
	if spare := room - len(program); len(collectors) > spare { // the first and the last are the ones that differ
		collectors = slices.Delete(collectors, spare-1, len(collectors)-1)
	}
	all := slices.Concat(program, collectors)
	height := min(thickest, s.plot.H/float64(len(all)))
	s.plot.H = height * float64(len(all))
	for i, l := range all {
		row := rect{X: s.plot.X, Y: s.plot.Y + float64(i)*height, W: s.plot.W, H: height}.Inset(0, height/7)
		s.write(4, row.Centre().Y, small.Shortened(s.plot.X-8, l.name))
		s.line(idleLook, point{X: row.X, Y: row.Centre().Y}, point{X: row.Right(), Y: row.Centre().Y})
		s.bars(row, l.bar, l.busy)
		if l.program {
			stopped := slices.Clone(paused)
			for x := range stopped {
				stopped[x] *= math.Ceil(min(1, l.busy[x]))
			}
			s.bars(row, stoppedBar, stopped)
		}
	}
	s.legendBox(s.Say("running", "运行"), runningBar)
	s.legendBox(s.Say("stopped", "被暂停"), stoppedBar)
	s.legendBox(s.Say("collecting", "收集"), collectingBar)
	if len(s.Phases) > 0 {
		s.legendBox(s.Say("concurrent", "并发收集"), concurrentBar)
	}
	s.legendLine(s.Say("idle", "空闲"), idleLook)
	s.finish()
}

func (s *sheet) newCover() cover { return make(cover, int(s.plot.W)) }

func (s *sheet) fill(c cover, start, end time.Duration) {
	s.spread(start, end, len(c), func(column int, share float64) { c[column] += share })
}

func (s *sheet) programLanes() (lanes []lane) {
	threads := s.Threads
	if len(threads) == 0 {
		threads = []journal.Thread{{Name: s.Say("Program", "应用线程"), Stretches: []journal.Stretch{{Start: s.Start}}}}
	}
	for _, t := range threads {
		l := lane{t.Name, runningBar, s.newCover(), true}
		for i, stretch := range t.Stretches {
			end := max(s.End, s.Now)
			if i+1 < len(t.Stretches) {
				end = t.Stretches[i+1].Start
			}
			if stretch.State == event.Runnable {
				s.fill(l.busy, stretch.Start, end)
			}
		}
		lanes = append(lanes, l)
	}
	return lanes
}

// collectorLanes has the VM thread, which does in a pause what is not shared out, then the workers, then the concurrent threads as one.
func (s *sheet) collectorLanes() (paused cover, lanes []lane) {
	paused = s.newCover()
	alone := lane{name: s.Say("GC threads", "GC 线程"), bar: collectingBar, busy: s.newCover()}
	if s.Simulated {
		alone.name = s.Say("VM thread", "VM 线程")
	}
	var workers []lane
	for _, p := range s.pausesIn(s.from, s.to) {
		s.fill(paused, p.Start, p.End())
		d, shared := p.Details(), time.Duration(0)
		for w := range min(d.Workers, maxWorkers) {
			if w == len(workers) {
				workers = append(workers, lane{name: s.Say("GC worker {1}", "GC 工作线程{1}", w+1), bar: collectingBar, busy: s.newCover()})
			}
			load := p.Duration // a log does not tell them apart
			if w < len(d.Loads) {
				load = min(load, d.Loads[w])
			}
			s.fill(workers[w].busy, p.Start, p.Start+load)
			shared = max(shared, load)
		}
		s.fill(alone.busy, p.Start+shared, p.End())
	}
	lanes = append([]lane{alone}, workers...)
	if len(s.Phases) > 0 {
		l := lane{name: s.Say("Concurrent GC", "并发 GC 线程"), bar: concurrentBar, busy: s.newCover()}
		for i, phase := range s.Phases {
			s.Pace(i)
			s.fill(l.busy, phase.Start, phase.Start+phase.Duration)
		}
		for x := range l.busy {
			l.busy[x] *= max(0, 1-paused[x])
		}
		lanes = append(lanes, l)
	}
	return paused, lanes
}

// bars draws a cover. What takes only a part of a pixel's time is fainter, but is never lost.
func (s *sheet) bars(row rect, bar shape, c cover) {
	const levels = 3
	level := func(x int) float64 { return math.Ceil(min(1, c[x]-1e-9) * levels) }
	width := row.W / float64(len(c))
	for start, x := 0, 1; x <= len(c); x++ {
		if x < len(c) && level(x) == level(start) {
			continue
		}
		if piece := bar; level(start) > 0 {
			piece.Rect, piece.Fade = rect{X: row.X + float64(start)*width, Y: row.Y, W: float64(x-start) * width, H: row.H}, 0.75*(1-level(start)/levels)
			if piece.W < 3 && piece.Stroke != "" { // too thin for an outline and a filling
				piece.Look, piece.Dead = look{Fill: piece.Stroke}, 0
			}
			s.add(piece)
		}
		start = x
	}
}
