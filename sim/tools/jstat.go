package tools

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gc"
	"heaplab/sim/gclog"
)

// A column of jstat has its title in the middle. How wide it is, and where its value stands, changed with JDK 17.
type column struct {
	title, value  string
	width, modern int
	centred       bool // before then
}

const (
	maxSamples = 20
	// maxAhead bounds the steps that sampling runs on for.
	maxAhead = 200_000_000
)

func (s *session) jstat() {
	interval, count, ok := s.sampling()
	switch {
	case !ok || !s.has("-gc") && !s.has("-gcutil") && !s.has("-gccause"):
		s.result.Remark = UnknownTool
		return
	case s.Options.Collector.Textbook():
		s.result.Remark = NoHotSpot
		return
	case count > 1:
		s.result.Remark = SampledAhead
	}
	s.row(s.columns(0), func(c column, width int) string { return c.heading(width) })
	for now, limit := s.Elapsed(), s.Now()+maxAhead; count > 0 && s.runUntil(now, limit); now, count = now+interval, count-1 {
		s.row(s.columns(now), func(c column, width int) string { return c.cell(width, s.release()) })
	}
}

// sampling reads "250", "250ms" or "1s", and the count that may follow.
func (s *session) sampling() (interval time.Duration, count int, ok bool) {
	if len(s.words) == 0 {
		return 0, 1, true
	}
	word := s.words[0]
	if !strings.HasSuffix(word, "s") {
		word += "ms"
	}
	interval, err := time.ParseDuration(word)
	if count = maxSamples; err == nil && len(s.words) > 1 {
		count, err = strconv.Atoi(s.words[1])
	}
	return interval, min(count, 10*maxSamples), err == nil && interval > 0 && count > 0
}

// runUntil goes by statements, so that a sample which falls in a sleep sees nothing of what follows.
func (s *session) runUntil(due time.Duration, limit event.Moment) (reached bool) {
	for turns := 1; s.Elapsed() < due && s.Now() < limit && !s.Done(); turns++ {
		if s.RunToStop(s.Now() + 1000); turns%200 == 0 || s.Pause() != nil {
			s.breathe()
		}
	}
	return s.Elapsed() >= due
}

func (s *session) row(columns []column, write func(c column, width int) string) {
	var cells []string
	for _, c := range columns {
		if s.release() >= 17 {
			c.width = cmp.Or(c.modern, c.width)
		}
		if c.width > 0 {
			cells = append(cells, write(c, c.width))
		}
	}
	s.printf("%s\n", strings.Join(cells, " "))
}

func centre(text string, width int) string {
	return fmt.Sprintf("%-*s", width, strings.Repeat(" ", max(0, width-len(text))/2)+text)
}

func (c column) isCause() bool { return strings.HasSuffix(c.title, "GCC") }

func (c column) heading(width int) string {
	if c.isCause() || c.title == "Timestamp" {
		return fmt.Sprintf("%-*s", width, c.title)
	}
	return centre(c.title, width)
}

func (c column) cell(width, release int) string {
	switch {
	case c.isCause():
		return fmt.Sprintf("%-*s", width, c.value)
	case c.centred && release < 17:
		return centre(c.value, width)
	}
	return fmt.Sprintf("%*s", width, c.value)
}

func (s *session) columns(now time.Duration) (columns []column) {
	if s.has("-t") {
		columns = []column{{title: "Timestamp", value: fmt.Sprintf("%.1f", now.Seconds()), width: 15}}
	}
	if s.has("-gc") {
		columns = append(columns, s.sizes()...)
	} else {
		columns = append(columns, s.shares()...)
	}
	columns = append(columns, s.collections()...)
	if s.has("-gccause") {
		current := gclog.Cause("No GC")
		if pause := s.Pause(); pause != nil {
			current = s.LoggedCause(pause.Cause)
		}
		columns = append(columns,
			column{title: "LGCC", value: string(cmp.Or(s.Counters.LastCause, "No GC")), width: 20},
			column{title: "GCC", value: string(current), width: 20})
	}
	return columns
}

// survivors returns the two spaces in the order of their addresses, whichever is the from-space.
func (s *session) survivors() (first, second gclog.Space) {
	heap := s.monitored()
	if slices.ContainsFunc(s.Collector.Spaces(), func(space gc.Space) bool { return space.Role == gc.From && space.Name.Index == 0 }) {
		return heap.From, heap.To
	}
	return heap.To, heap.From
}

func (s *session) classArea() (all, classSpace gclog.Space) {
	area := s.monitored().Classes
	return gclog.Space{Used: area.Used, Capacity: area.Committed}, gclog.Space{Used: area.ClassSpace.Used, Capacity: area.ClassSpace.Committed}
}

func (s *session) sizes() []column {
	size := func(title string, bytes int64, width, modern int) column {
		return column{title, fmt.Sprintf("%.1f", float64(bytes)/1024), width, modern, true}
	}
	heap := s.monitored()
	s0, s1 := s.survivors()
	columns := []column{
		size("S0C", s0.Capacity, 6, 11), size("S1C", s1.Capacity, 6, 11), size("S0U", s0.Used, 6, 11), size("S1U", s1.Used, 6, 11),
		size("EC", heap.Eden.Capacity, 8, 12), size("EU", heap.Eden.Used, 8, 12), size("OC", heap.Old.Capacity, 10, 12), size("OU", heap.Old.Used, 10, 12),
	}
	all, pointers := s.classArea()
	if s.release() == 7 {
		return append(columns, size("PC", all.Capacity, 6, 0), size("PU", all.Used, 6, 0))
	}
	return append(columns, size("MC", all.Capacity, 6, 10), size("MU", all.Used, 6, 10), size("CCSC", pointers.Capacity, 6, 9), size("CCSU", pointers.Used, 6, 9))
}

func (s *session) shares() []column {
	share := func(title string, space gclog.Space) column {
		return column{title: title, value: fmt.Sprintf("%.2f", percent(space)), width: 6}
	}
	heap := s.monitored()
	s0, s1 := s.survivors()
	columns := []column{share("S0", s0), share("S1", s1), share("E", heap.Eden), share("O", heap.Old)}
	all, pointers := s.classArea()
	if s.release() == 7 {
		return append(columns, share("P", all))
	}
	return append(columns, share("M", all), share("CCS", pointers))
}

func percent(space gclog.Space) float64 {
	return float64(space.Used) * 100 / float64(max(space.Capacity, 1))
}

func (s *session) collections() []column {
	young, full, cycle := s.Counters.Young, s.Counters.Old, s.Counters.Cycle
	seconds := func(title string, d time.Duration) column {
		return column{title: title, value: fmt.Sprintf("%.3f", d.Seconds()), width: 8, modern: 9}
	}
	total := seconds("GCT", young.Time+full.Time+cycle.Time)
	concurrent := []column{{title: "CGC", value: "-", modern: 5}, {title: "CGCT", value: "-", modern: 9}}
	if _, ok := s.Collector.(gc.Concurrent); ok {
		concurrent[0].value, concurrent[1].value = strconv.Itoa(cycle.Count), seconds("", cycle.Time).value
	}
	if s.Options.Collector == flags.CMS { // whose two pauses each count as a full collection
		full.Count, full.Time = full.Count+cycle.Count, full.Time+cycle.Time
	}
	return slices.Concat([]column{
		{title: "YGC", value: strconv.Itoa(young.Count), width: 6}, seconds("YGCT", young.Time),
		{title: "FGC", value: strconv.Itoa(full.Count), width: 5}, seconds("FGCT", full.Time),
	}, concurrent, []column{total})
}
