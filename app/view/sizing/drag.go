package sizing

import (
	"math"

	"heaplab/app/picture"
	"heaplab/app/player"
	"heaplab/sim/flags"
)

// A Drag is a boundary in the learner's hand. Nothing runs until they let go: the
// picture meanwhile shows how a JVM would start under the flags as they now stand.
type Drag struct {
	Boundary Boundary
	Program  player.Program // with the boundary where it is now
	options  *flags.Options

	start   player.Program
	before  *flags.Options
	x, span float64 // where it was taken hold of, and the width of the axis
}

// Grab starts a drag at a point of a program's picture. It returns nil if no boundary is within a fingertip of there.
func Grab(program player.Program, shown *picture.Picture, at picture.Point) *Drag {
	options, err := program.Options()
	if err != nil {
		return nil
	}
	var drag *Drag
	nearest := 14.0
	for _, shape := range shown.Shapes {
		for _, target := range shown.Targets {
			held := shape.Key == target.Key || shape.Key == lineKey(target.Key)
			if distance := shape.Distance(at); held && distance < nearest && Has(options, target.Key) {
				nearest, drag = distance, &Drag{target.Key, program, options, program, options, at.X, barsIn(picture.NewSketch(shown.Size)).W}
			}
		}
	}
	return drag
}

// To follows the hand.
func (d *Drag) To(x float64) {
	s, _ := settingOf(d.Boundary, d.before)
	moved := (x - d.x) / d.span
	wanted := float64(s.value) + moved*float64(axisFor(d.before.Heap.Max))
	if d.Boundary == EdenEnd {
		eden := picture.Clamp(float64(s.value)/float64(s.value+2)+moved, 0, 0.999)
		wanted = 2 * eden / (1 - eden)
	} else if math.Abs(wanted-float64(s.value)) < float64(s.step)/2 {
		wanted = float64(s.value) // a click with an unsteady hand
	}
	d.Program, d.options = move(d.start, d.before, d.Boundary, int64(math.Round(wanted)))
}

// Moved reports whether letting go would change the flags.
func (d *Drag) Moved() bool { return d.Program != d.start }
