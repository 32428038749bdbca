package paint

import (
	"slices"
	"time"

	"heaplab/app/picture"
)

// A Stage keeps a canvas showing a drawing, and animates the change from each to the next.
type Stage struct {
	// Duration is how long a change takes. It takes no time if this is 0, or if the reader has asked for less motion.
	Duration time.Duration

	canvas  canvas
	screen  screen
	drawing picture.Drawing
	stale   bool // the drawing has not been laid out yet
	painted bool // the canvas shows the goal

	from, shown, goal *picture.Picture // from is nil unless a change is under way
	change            *picture.Change  // made when it is first needed
	began             time.Duration
	starting          bool // the change has not had its first tick
}

// A canvas is where a stage paints.
type canvas interface {
	measure() (screen, error)
	paint(*picture.Picture) error
}

// A screen is all that decides how a picture comes out. When it changes, the picture is made afresh.
type screen struct {
	picture.Size
	still bool   // reduced motion
	look  string // changes with the theme, the pixel density and the element itself
}

// NewStage returns a stage for the canvas element with that id, which CSS must give its
// size. The element may come and go. Outside a browser nothing is painted, but the rest works.
func NewStage(id string) *Stage { return stageOn(element(id)) }

func stageOn(c canvas) *Stage {
	return &Stage{Duration: 500 * time.Millisecond, canvas: c, screen: screen{Size: picture.Size{W: 920, H: 330}}}
}

// Show sets what is to be drawn. Showing the same again does not disturb a change that is under way.
func (s *Stage) Show(drawing picture.Drawing) { s.drawing, s.stale = drawing, true }

// Picture returns the picture that the stage shows or is changing to, for finding what is where.
func (s *Stage) Picture() *picture.Picture {
	if s.drawing == nil {
		return &picture.Picture{}
	}
	if s.stale {
		if next := s.drawing.Draw(s.screen.Size); s.goal == nil || !slices.EqualFunc(next.Shapes, s.goal.Shapes, picture.Shape.LooksLike) {
			s.from, s.goal, s.change, s.starting, s.painted = s.shown, next, nil, true, false
		} else {
			s.goal = next
		}
		s.stale = false
	}
	return s.goal
}

// Moving reports whether a change was still under way at the last tick.
func (s *Stage) Moving() bool { return s.from != nil }

// Tick paints the frame for a time, if it differs from the last. Call it on every animation frame.
func (s *Stage) Tick(now time.Duration) error {
	screen, err := s.canvas.measure()
	if err != nil || s.drawing == nil {
		return err
	}
	if screen.W == 0 || screen.H == 0 {
		s.from, s.shown, s.screen.look = nil, nil, ""
		return nil
	}
	if screen != s.screen {
		s.screen, s.stale, s.shown, s.goal = screen, true, nil, nil
	}
	goal := s.Picture()
	if s.painted {
		return nil
	}
	if s.starting {
		// The first frame already moves, or a change on every frame would show none.
		s.began, s.starting = now-time.Second/60, false
	}
	if elapsed := now - s.began; s.from != nil && !screen.still && !goal.Abrupt && elapsed < s.Duration {
		if s.change == nil {
			s.change = picture.Between(s.from, goal)
		}
		s.shown = s.change.At(float64(elapsed) / float64(s.Duration))
	} else {
		s.from, s.shown, s.painted = nil, goal, true
	}
	return s.canvas.paint(s.shown)
}
