package picture

import (
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/timeline"
)

// A Subject is what every view of a run is drawn from.
type Subject struct {
	Scene    *timeline.Scene
	Lang     text.Lang
	Selected Key
	Picked   []event.ID // the objects that the learner has chosen in an exercise
	// HideGarbage draws garbage like any other object, while an exercise asks which is which.
	HideGarbage bool
	// Choosing hides the collector's choice of a collection set, while an exercise asks for the learner's: PickedRegions.
	Choosing      bool
	PickedRegions []int
}

// A View is a Drawing that can also be put into words.
type View interface {
	Drawing
	// Describe returns the picture as a few sentences, for a screen reader.
	Describe() []string
	// Explain says what one of its targets is.
	Explain(Target) text.Rich
}
