package chart

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/sim/gclog/journal"
)

type (
	point = picture.Point
	rect  = picture.Rect
	shape = picture.Shape
	look  = picture.Look
)

var (
	small = picture.Font{Size: 11, Ink: picture.Muted}
	plain = picture.Font{Size: 12, Ink: picture.Text}

	ruleLook = look{Stroke: picture.TrayEdge, Weight: 0.6}
)

const legendHeight, axisHeight = 24, 22

// A sheet is a chart being drawn.
type sheet struct {
	Chart
	*picture.Picture
	plot     rect
	from, to time.Duration
	legendX  float64
	written  []rect
	kept     []journal.Reading // of the occupancy
}

func newSheet(c Chart, size picture.Size) *sheet {
	const labels, margin = 58, 10
	s := &sheet{Chart: c, Picture: &picture.Picture{Size: size, Abrupt: true}, legendX: 4}
	s.plot = rect{X: labels, Y: legendHeight + 6, W: size.W - labels - margin, H: size.H - legendHeight - 6 - axisHeight}
	s.from, s.to = c.window()
	return s
}

// add gives each shape a key of its own. Charts are not animated, so keys mean nothing more.
func (s *sheet) add(shapes ...shape) {
	for _, each := range shapes {
		each.Key = picture.Key(strconv.Itoa(len(s.Shapes)))
		s.Shapes = append(s.Shapes, each)
	}
}

func (s *sheet) line(l look, points ...point) {
	s.add(shape{Form: picture.Line, Look: l, Points: points})
}

// write puts words with their left edge at x, unless they would leave the picture or touch others.
func (s *sheet) write(x, y float64, words picture.Words) {
	c := picture.Caption("", x, y, words)
	touches := func(r rect) bool {
		return r.X < c.Right()+2 && c.X < r.Right()+2 && r.Y < c.Bottom() && c.Y < r.Bottom()
	}
	if words.Text != "" && x >= 0 && c.Right() <= s.W && c.Y >= 0 && c.Bottom() <= s.H && !slices.ContainsFunc(s.written, touches) {
		s.add(c)
		s.written = append(s.written, c.Rect)
	}
}

func (s *sheet) say(message string) {
	words := picture.Font{Size: 13, Ink: picture.Muted}.Shortened(s.W-8, message)
	s.write((s.W-words.Width())/2, s.H/2, words)
}

// legend adds an entry, as long as there is room. draw makes its sample in a box.
func (s *sheet) legend(meaning string, draw func(rect)) {
	const swatch, gap = 14, 12
	words := picture.Words{Text: meaning, Font: small}
	if right := s.legendX + swatch + 4 + words.Width(); right <= s.W {
		draw(rect{X: s.legendX, Y: legendHeight/2 - 5, W: swatch, H: 10})
		s.write(s.legendX+swatch+4, legendHeight/2, words)
		s.legendX = right + gap
	}
}

func (s *sheet) legendBox(meaning string, sample shape) {
	s.legend(meaning, func(box rect) { sample.Rect = box; s.add(sample) })
}

func (s *sheet) legendLine(meaning string, l look) {
	s.legend(meaning, func(box rect) {
		s.line(l, point{X: box.X, Y: box.Centre().Y}, point{X: box.Right(), Y: box.Centre().Y})
	})
}

// remark puts the first wording that fits at the right end of the legend.
func (s *sheet) remark(wordings ...string) {
	words := small.First(s.W-s.legendX-4, wordings...)
	s.write(s.W-4-words.Width(), legendHeight/2, words)
}

func (s *sheet) x(at time.Duration) float64 {
	return s.plot.X + s.plot.W*picture.Clamp(float64(at-s.from)/float64(s.to-s.from), 0, 1)
}

// column returns which of count equal parts of the plot a time is in.
func (s *sheet) column(at time.Duration, count int) int {
	return max(0, min(count-1, int(float64(at-s.from)/float64(s.to-s.from)*float64(count))))
}

// roundStep returns the smallest of 1, 2 or 5 times a power of ten that is at least least.
func roundStep(least float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(least)))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= least {
			return factor * power
		}
	}
	return 10 * power
}

// A measure is how the values of an axis are rounded and written.
type measure struct {
	step  func(least float64) float64
	write func(float64) string
}

var (
	bytes = measure{
		func(least float64) float64 {
			unit := math.Pow(1024, math.Floor(math.Log2(least)/10))
			if least > 100*unit { // 1000 MB is not a round size
				return math.Exp2(math.Ceil(math.Log2(least)))
			}
			return roundStep(least/unit) * unit
		},
		func(value float64) string { return text.Size(int(value)) },
	}
	durations = measure{roundStep, func(value float64) string { return text.Duration(time.Duration(value)) }}
)

// A scale places values in an area, from 0 at its foot.
type scale struct {
	rect
	top float64
}

func (v scale) y(value float64) float64 { return v.Bottom() - v.H*picture.Clamp(value/v.top, 0, 1) }

// tooRoomy keeps a limit out of the picture if it is so many times the values that it would flatten them.
const tooRoomy = 4

// highest returns the most that an axis needs, for this chart or for one beside it.
func (s *sheet) highest(need func(*sheet) float64) float64 {
	most := need(s)
	for other := s.Beside; other != nil; other = other.Beside {
		most = max(most, need(&sheet{Chart: *other, plot: s.plot, from: s.from, to: s.to}))
	}
	return most
}

// valueAxis rules and labels an area for values up to most.
func (s *sheet) valueAxis(area rect, most float64, m measure) scale {
	const closest = 26 // pixels between rules
	v := scale{area, max(most, 4) * 1.06}
	step := m.step(max(1, v.top/max(1.6, min(5, area.H/closest))))
	for value := 0.0; value <= v.top; value += step {
		y, words := v.y(value), picture.Words{Text: m.write(value), Font: small}
		if value == 0 {
			words.Text = "0"
		}
		s.line(ruleLook, point{X: area.X, Y: y}, point{X: area.Right(), Y: y})
		s.write(area.X-5-words.Width(), y, words)
	}
	return v
}

// finish draws what all charts over time have: the axis, the cursor and the targets.
func (s *sheet) finish() {
	s.timeAxis()
	s.addTargets()
	if target, ok := s.Find(s.Selected); ok {
		s.add(shape{Rect: target.Rect, Look: look{Stroke: picture.ActiveEdge, Weight: 1, Dash: picture.Dotted}})
	}
	if s.Now >= s.from && s.Now <= s.to {
		x := s.x(s.Now)
		s.line(look{Stroke: picture.Text, Weight: 1.4}, point{X: x, Y: s.plot.Y - 2}, point{X: x, Y: s.plot.Bottom()})
		s.line(look{Fill: picture.Text}, point{X: x - 4, Y: s.plot.Y - 6}, point{X: x + 4, Y: s.plot.Y - 6}, point{X: x, Y: s.plot.Y})
	}
	if s.Simulated {
		virtual := s.Say("virtual time", "虚拟时间")
		s.remark(s.Say("{1} · stands for JConsole's and VisualVM's graphs", "{1} · 相当于 JConsole 和 VisualVM 的图表", virtual),
			s.Say("{1} · as in JConsole, VisualVM", "{1} · 类似 JConsole、VisualVM", virtual), virtual)
	} else if s.Untimed {
		s.remark(s.Say("by pause number", "横轴为停顿序号"))
	}
}

func (s *sheet) timeAxis() {
	const closest = 80 // pixels between labels
	least := float64(s.to-s.from) / max(1, s.plot.W/closest)
	unit, name := s.timeUnit(least)
	step := roundStep(least / float64(unit))
	if s.Untimed {
		step = max(1, step)
	}
	decimals := int(max(0, -math.Floor(math.Log10(step)+1e-9)))
	s.line(look{Stroke: picture.Muted, Weight: 1}, point{X: s.plot.X, Y: s.plot.Bottom()}, point{X: s.plot.Right(), Y: s.plot.Bottom()})
	first := math.Ceil(float64(s.from) / float64(unit) / step)
	for n := range int(s.plot.W/closest) + 2 {
		value := (first + float64(n)) * step
		at := time.Duration(value * float64(unit))
		if at > s.to || at < 0 {
			break
		}
		x, words := s.x(at), picture.Words{Text: strconv.FormatFloat(value, 'f', decimals, 64) + name, Font: small}
		s.line(ruleLook, point{X: x, Y: s.plot.Bottom()}, point{X: x, Y: s.plot.Bottom() + 4})
		s.write(min(x-words.Width()/2, s.W-words.Width()-1), s.plot.Bottom()+14, words)
	}
}

// timeUnit keeps to seconds for as long as it can, since that is what a log's stamps are in.
func (s *sheet) timeUnit(least float64) (unit time.Duration, name string) {
	switch {
	case s.Untimed:
		return journal.Notch, ""
	case least > float64(time.Hour)/2:
		return time.Hour, " h"
	case s.to >= time.Second:
		return time.Second, " s"
	}
	return time.Millisecond, " ms"
}

// addTargets cuts the plot into strips. Each stands for the longest pause that begins in it, or else for its time.
func (s *sheet) addTargets() {
	const strip = 12
	count := max(1, int(s.plot.W/strip))
	width := s.plot.W / float64(count)
	for i, pause := range s.longestPauses(count) {
		at := s.from + time.Duration(float64(s.to-s.from)*(float64(i)+0.5)/float64(count))
		target := picture.Target{Key: PauseKey(pause), Rect: rect{X: s.plot.X + float64(i)*width, Y: s.plot.Y, W: width, H: s.plot.H}}
		if pause < 0 {
			target.Key = picture.Key(fmt.Sprint("time ", int64(at)))
		}
		if pause >= 0 || s.Simulated { // a log has no line for a time between pauses
			s.Targets = append(s.Targets, target)
		}
	}
}

// longestPauses returns the index of the longest pause that begins in each of count columns, or -1.
func (s *sheet) longestPauses(count int) []int {
	longest := make([]int, count)
	for i := range longest {
		longest[i] = -1
	}
	for i, p := range s.pausesIn(s.from, s.to) {
		if best := &longest[s.column(p.Start, count)]; *best < 0 || p.Duration > s.Pauses[*best].Duration {
			*best = i
		}
	}
	return longest
}
