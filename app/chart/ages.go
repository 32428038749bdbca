package chart

import (
	"fmt"
	"slices"
	"sort"
	"strconv"

	"heaplab/app/picture"
	"heaplab/sim/gclog"
	"heaplab/sim/gclog/journal"
)

// ageTable returns the table of the last pause before the cursor that has one, or of the last of all if there is no cursor.
// A simulated pause has not made its table until it is over.
func (c Chart) ageTable() (table *gclog.Tenuring, pause int) {
	after := sort.Search(len(c.Pauses), func(i int) bool {
		return c.Now >= 0 && (c.Pauses[i].Start > c.Now || c.Simulated && c.Pauses[i].End() > c.Now)
	})
	for i, p := range slices.Backward(c.Pauses[:after]) {
		if c.Pace(i); hasAges(p) {
			return p.Detail.Tenuring, i
		}
	}
	return nil, 0
}

// hasAges is false also of Parallel's pauses, which have a threshold and survivors, but no table of them.
func hasAges(p journal.Pause) bool {
	d := p.Details()
	return d.Tenuring != nil && (d.Tenuring.Ages != [16]int64{} || d.Young.Known() && d.Survivor.After == 0)
}

func (c Chart) lackOfAges() string {
	switch table, _ := c.ageTable(); {
	case table != nil:
		return ""
	case slices.ContainsFunc(c.Pauses, hasAges) || len(c.Pauses) == 0 && c.Simulated:
		return c.Say("No young collection has ended yet.", "还没有完成过新生代收集。")
	case c.Simulated:
		return c.Say("No collection has left an age table.", "还没有哪次收集留下年龄表。")
	}
	return c.Say("No ages: use -Xlog:gc+age=trace or -XX:+PrintTenuringDistribution", "没有年龄表：请用 -Xlog:gc+age=trace 或 -XX:+PrintTenuringDistribution")
}

func ageKey(age int) picture.Key { return picture.Key(fmt.Sprint("age ", age)) }

func totalUpTo(t *gclog.Tenuring, age int) (total int64) {
	for _, size := range t.Ages[:age+1] {
		total += size
	}
	return total
}

// ages draws a bar for each age, and their running total. Where that crosses the target is the next threshold.
func (s *sheet) ages() {
	t, pause := s.ageTable()
	oldest := len(t.Ages) - 1
	for oldest > max(t.MaxThreshold, 4) && t.Ages[oldest] == 0 {
		oldest--
	}
	v := s.valueAxis(s.plot, float64(max(totalUpTo(t, oldest), t.DesiredSurvivorSize)), bytes)
	width, totalLook := s.plot.W/float64(oldest), look{Stroke: picture.Text, Weight: 1.4}
	var total []point
	for age := 1; age <= oldest; age++ {
		column := rect{X: s.plot.X + float64(age-1)*width, Y: s.plot.Y, W: width, H: s.plot.H}
		bar := shape{Look: survivorLook, Rect: column.Inset(width/6, 0)}
		bar.Y = v.y(float64(t.Ages[age]))
		if bar.H = s.plot.Bottom() - bar.Y; age >= t.Threshold {
			bar.Look, bar.Dash = oldLook, picture.Dashed
		}
		if ageKey(age) == s.Selected {
			bar.Look = picture.ActiveLook
		}
		if t.Ages[age] > 0 {
			s.add(bar)
		}
		y, words := v.y(float64(totalUpTo(t, age))), plain.First(width-1, strconv.Itoa(age))
		total = append(total, point{X: column.X, Y: y}, point{X: column.Right(), Y: y})
		s.write(column.Centre().X-words.Width()/2, s.plot.Bottom()+14, words)
		s.Targets = append(s.Targets, picture.Target{Key: ageKey(age), Rect: column})
	}
	s.line(totalLook, total...)
	target := v.y(float64(t.DesiredSurvivorSize))
	s.line(limitLook, point{X: s.plot.X, Y: target}, point{X: s.plot.Right(), Y: target})
	s.write(4, s.plot.Bottom()+14, picture.Font{Size: 10, Ink: picture.Muted}.First(s.plot.X-20, s.Say("age", "年龄")))

	promoted := oldLook
	promoted.Dash = picture.Dashed
	s.legendBox(s.Say("age {1}+: promoted next", "年龄 ≥ {1}：下次晋升", t.Threshold), shape{Look: promoted})
	s.legendLine(s.Say("running total", "累计"), totalLook)
	s.legendLine(s.Say("target", "目标大小"), limitLook)
	s.remark(s.Say("the table of pause {1}", "第{1}次停顿的年龄表", pause+1), s.Say("pause {1}", "停顿{1}", pause+1))
}
