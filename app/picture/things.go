package picture

import "cmp"

// Offer makes a box selectable, and outlines it if it is the one selected.
func (s *Sketch) Offer(key Key, box Rect, selected Key) {
	s.Targets = append(s.Targets, Target{Key: key, Rect: box})
	if key == selected {
		s.Box("selection", box, Look{Stroke: Text, Weight: 2.4, Radius: 4})
	}
}

// Thing adds a box with a name and, if there is room, a note below or beside it. Garbage is hatched.
func (s *Sketch) Thing(key Key, box Rect, look Look, garbage bool, name string, notes ...string) {
	width := box.W - 8
	lines := []Words{s.Strong.Shortened(width, name), s.Fine.First(width, notes...)}
	if box.H < (s.Strong.Size+s.Fine.Size)*Leading {
		wordings := make([]string, len(notes), len(notes)+1)
		for i, note := range notes {
			wordings[i] = name + " · " + note
		}
		lines = []Words{s.Plain.Fit(width, append(wordings, name)...)}
	}
	look.Radius = cmp.Or(look.Radius, 4)
	shape := Shape{Key: key, Rect: box, Look: look, Label: LabelOf(box.H, lines...)}
	if garbage {
		shape.Stroke, shape.Dead = GarbageEdge, 1
	}
	s.add(shape)
}

// Panel adds a tray with a heading, and returns the room inside it.
func (s *Sketch) Panel(key Key, box Rect, headings ...string) Rect {
	s.Box(key, box, Look{Fill: Tray, Stroke: TrayEdge, Weight: 1, Radius: 6})
	inside := box.Inset(6, 3)
	s.Write(key+" heading", inside.CutTop(s.Fine.Size*Leading+3), Left, s.Fine, headings...)
	return inside
}

// Rows says how many of some rows fit a height if none is lower than least, and how high each then is.
func Rows(height float64, count int, least, most float64) (fit int, each float64) {
	fit = min(count, int(height/least))
	return fit, min(most, height/float64(max(fit, 1)))
}
