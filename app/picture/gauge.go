package picture

// A Portion is a part of a gauge's bar.
type Portion struct {
	Key   Key
	Bytes int
	Look
	Dead     bool
	Wordings []string // for the legend, longest first
}

// A Limit is a line across a gauge.
type Limit struct {
	Key      Key
	Bytes    int
	Ink      Ink
	Dash     Dash
	Wordings []string
}

// GaugeHeight is the room that Gauge needs.
func (s *Sketch) GaugeHeight() float64 { return 3.2 * s.Plain.Size * Leading }

// Gauge draws a bar of portions side by side, with their legend below it and its limits named above.
// The limits are given from the highest down, and the bar is as long as the greatest figure.
func (s *Sketch) Gauge(key Key, room Rect, portions []Portion, limits ...Limit) {
	line := room.H / 3.2
	names, bar := room.CutTop(line), room.CutTop(1.2*line).Inset(0, 1)
	total := 0
	for _, portion := range portions {
		total += portion.Bytes
	}
	for _, limit := range limits {
		total = max(total, limit.Bytes)
	}
	s.Box(key, bar, Look{Fill: Tray, Stroke: TrayEdge, Weight: 1, Radius: 2})
	rest := bar
	for _, portion := range portions {
		if portion.Bytes > 0 {
			shape := Shape{Key: portion.Key, Rect: rest.CutLeft(bar.W * share(portion.Bytes, total)), Look: portion.Look}
			if portion.Dead {
				shape.Dead = 1
			}
			s.add(shape)
			s.swatch(&room, shape, portion.Wordings)
		}
	}
	for _, limit := range limits {
		x := bar.X + bar.W*share(limit.Bytes, total)
		s.Line(limit.Key, Look{Stroke: limit.Ink, Weight: 2, Dash: limit.Dash}, Point{x, names.Y + 2}, Point{x, bar.Bottom()})
		font := s.Fine.Inked(limit.Ink)
		left, right := Rect{names.X, names.Y, max(0, min(x-4, names.Right())-names.X), line}, Rect{x + 4, names.Y, max(0, names.Right()-x-4), line}
		if font.First(left.W, limit.Wordings...).Text != "" {
			names.W = max(0, left.W-s.Write(limit.Key+" name", left, Right, font, limit.Wordings...)-10)
		} else if font.First(right.W, limit.Wordings...).Text != "" {
			s.Write(limit.Key+" name", right, Left, font, limit.Wordings...)
			names.W = left.W
		}
	}
}

// swatch takes an entry of a legend off the left of a row, if there is room.
func (s *Sketch) swatch(row *Rect, sample Shape, wordings []string) {
	const gap = 11
	if len(wordings) == 0 {
		return
	}
	if s.W < 560 {
		wordings = wordings[len(wordings)-1:]
	}
	sample.Key, sample.Rect = sample.Key+" sample", Rect{W: 12, H: row.H / 2}
	words := s.Fine.First(row.W-LegendWidth(sample, Words{}), wordings...)
	if words.Text == "" || row.H < s.Fine.Size*Leading {
		return
	}
	s.add(Legend(sample, words, row.CutLeft(LegendWidth(sample, words)+gap).West())...)
}
