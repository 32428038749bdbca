package picture

import "slices"

// A Shape is one thing to paint.
type Shape struct {
	Key  Key
	Form Form
	Look
	Rect           // of a Box
	Points []Point // of an Arrow or a Line
	Label  Label   // of a Box

	Dead  float64 // the share of a Box, from its top, that is hatched as garbage
	Badge Ink     // the colour of a tick on a Box's corner
	Fade  float64 // 0 is opaque, 1 invisible

	Holds []Key // the objects in a Box; one that is drawn alone in the next picture comes out of it
	// Source is the shape that this one comes out of if it is new, unless something Holds it.
	Source Key
}

// LooksLike reports whether two shapes stand for the same thing, and are painted alike.
func (s Shape) LooksLike(other Shape) bool {
	return s.Key == other.Key && s.Form == other.Form && s.Look == other.Look && s.Rect == other.Rect &&
		s.Dead == other.Dead && s.Badge == other.Badge && s.Fade == other.Fade && slices.Equal(s.Points, other.Points) &&
		s.Label.Align == other.Label.Align && s.Label.Turned == other.Label.Turned && slices.Equal(s.Label.Lines, other.Label.Lines)
}

// A Form is a kind of shape.
type Form uint8

// The forms.
const (
	Box   Form = iota // a rounded rectangle; without fill and stroke, only its label
	Arrow             // cubic curves end to end, of three more points each, with a head at the last
	Line              // straight segments, filled if they have a fill
)

// A Look is how a shape is filled and outlined.
type Look struct {
	Fill, Stroke Ink
	Weight       float64 // of the stroke
	Dash         Dash
	Hatch        Ink     // the stripes of a dead Box that keeps its fill; if empty, it is greyed
	Radius       float64 // of a Box's corners
}

// A Dash is the lengths of a line's strokes and gaps, as in SVG. The empty Dash is a solid line.
type Dash string

// The usual dashes.
const (
	Dashed Dash = "4 3"
	Dotted Dash = "1.5 3.5"
)

// An Ink names a colour of the theme: "live" is the CSS property --picture-live. The empty Ink paints nothing.
type Ink string

// The inks.
const (
	Paper       Ink = "paper"
	Text        Ink = "text"
	Muted       Ink = "muted"
	Tray        Ink = "tray"
	TrayEdge    Ink = "tray-edge"
	Live        Ink = "live"
	LiveEdge    Ink = "live-edge"
	Tenured     Ink = "tenured"
	TenuredEdge Ink = "tenured-edge"
	System      Ink = "system"
	SystemEdge  Ink = "system-edge"
	Huge        Ink = "huge"
	HugeEdge    Ink = "huge-edge"
	Garbage     Ink = "garbage"
	GarbageEdge Ink = "garbage-edge"
	Hatch       Ink = "hatch"
	Active      Ink = "active"
	ActiveEdge  Ink = "active-edge"
	Alarm       Ink = "alarm"
	Note        Ink = "note"
	Black       Ink = "black"
	Grey        Ink = "grey"
	White       Ink = "white"
	BlackHatch  Ink = "black-hatch"
	GreyHatch   Ink = "grey-hatch"
	WhiteHatch  Ink = "white-hatch"
)

// A Label is a few lines of text that are known to fit their box, where they are centred vertically.
type Label struct {
	Lines  []Words
	Align  Align
	Turned bool // it reads upwards, in a box too narrow for it
}

// Words are one line of a label.
type Words struct {
	Text string
	Font
}

// A Font is how words are set.
type Font struct {
	Size float64
	Bold bool
	Ink  Ink
}

// An Align says where in its box each line of a label lies.
type Align uint8

// The alignments.
const (
	Centred Align = iota
	Left
	Right
)
