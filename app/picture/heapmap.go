package picture

import (
	"strconv"

	"heaplab/app/narrate"
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/inspect"
	"heaplab/sim/timeline"
)

// A HeapMap draws the heap as memory: each space is a tray, and objects lie in it in the
// order of their addresses. The roots sit between the young generation and the old one,
// so that their arrows reach both without crossing either.
type HeapMap Subject

// ObjectKey returns the key of an object's Target.
func ObjectKey(id event.ID) Key { return Key("object " + strconv.Itoa(int(id))) }

// A drafting is a HeapMap on its way to becoming a Picture.
type drafting struct {
	HeapMap
	*Picture
	plan
	step   step
	held   map[event.ID]bool // by a root
	pieces []*piece
	labels []Rect               // in the bands of roots
	keyed  map[legendEntry]bool // what the legend has to explain
}

// Draw implements Drawing.
func (m HeapMap) Draw(size Size) *Picture {
	d := &drafting{
		HeapMap: m, Picture: &Picture{Size: size},
		step: stepOf(m.Scene), held: map[event.ID]bool{}, keyed: map[legendEntry]bool{},
	}
	for _, root := range m.Scene.Frame.Roots {
		d.held[root.Target] = true
	}
	if m.Scene.Frame.Regions != nil {
		return m.drawRegions(d)
	}
	d.plan = planFor(m.Scene.Frame.Spaces, size)
	d.drawTrays()
	d.drawLegend()
	return d.Picture
}

func (d *drafting) drawTrays() {
	for _, tray := range d.trays {
		if d.showsCards(tray.Space) {
			defer d.drawCards(tray, tray.cutCards())
		}
		d.fill(tray)
		d.drawTray(tray)
	}
	for _, piece := range d.pieces {
		d.drawPiece(piece)
	}
	d.drawRoots()
	d.drawLinks()
	d.drawMove()
	d.drawMisfit()
	for _, tray := range d.trays {
		d.drawCaption(tray)
	}
}

func (m HeapMap) guide() narrate.Guide {
	return narrate.Guide{Lang: m.Lang, Frame: m.Scene.Frame, Discreet: m.HideGarbage}
}

// Explain says what a target of this map's picture is.
func (m HeapMap) Explain(target Target) text.Rich {
	if target.Key == cardsKey {
		return m.explainCards()
	}
	if _, isRegion := RegionOf(target.Key); isRegion {
		return m.guide().Region(target.Space.Index, !m.Choosing)
	}
	return m.guide().Block(target.Space, target.Block, target.Array)
}

// Describe is the map in words, for a screen reader: a paragraph for each space.
func (m HeapMap) Describe() []string {
	const mostBlocks = 12
	paragraphs, spaces := m.guide().RegionsInBrief(!m.Choosing)
	for _, space := range spaces {
		sentences := []text.Rich{{{Text: m.guide().Overview(space)}}}
		for _, p := range m.piecesOf(space, space.Capacity) {
			if len(sentences) > mostBlocks {
				sentences = append(sentences, m.Lang.Rich("More follows.", "后面还有更多。"))
				break
			}
			if !p.slack() {
				sentences = append(sentences, m.Explain(p.target()))
			}
		}
		if m.showsCards(space) {
			sentences = append(sentences, m.explainCards())
		}
		paragraphs = append(paragraphs, m.Lang.Sentences(sentences...).String())
	}
	return paragraphs
}

// A step is what the scene's events ask the map to point out.
type step struct {
	subjects []event.Object
	move     *event.Move // of the only subject
	misfit   misfit
	space    event.Space // one that the step is about as a whole
}

// A misfit is an object for which a space had no room.
type misfit struct {
	space event.Space
	size  int
}

func stepOf(scene *timeline.Scene) (s step) {
	var last event.Event
	var healed event.Healed
	for _, last = range scene.Events {
		switch e := last.(type) {
		case event.Allocated:
			s.subjects = append(s.subjects, e.Object)
		case event.Healed:
			healed = e
		}
	}
	switch e := last.(type) {
	case event.Allocated:
		// The subjects are all that the line made.
	case event.Healed, event.Acted:
		if healed.ID != 0 {
			return step{subjects: []event.Object{healed.Object}, move: &healed.Move}
		}
	case event.Copied:
		return step{subjects: []event.Object{e.Object}, move: &e.Move}
	case event.Evacuated:
		return step{subjects: []event.Object{e.Object}, move: &e.Move}
	case event.Relocated:
		return step{subjects: []event.Object{e.Object}, move: &e.Move}
	case event.Slid:
		return step{subjects: []event.Object{e.Object}, move: &e.Move}
	case event.Promoted:
		s = step{subjects: []event.Object{e.Object}, move: &e.Move}
		if e.Why == event.NoHole || e.Why == event.Overflow {
			s.misfit = misfit{e.Survivor, e.Size}
		}
	case event.PauseBegan:
		if e.Cause != event.AllocationFailure {
			return step{}
		}
		return step{space: e.Space, misfit: misfit{e.Space, e.Request}}
	case event.PauseEnded:
		if spaces := scene.Frame.Spaces; e.Request > 0 && !e.Satisfied && len(spaces) == 1 {
			return step{misfit: misfit{spaces[0].Name, e.Request}}
		}
	case event.PromotionFailed:
		return step{subjects: []event.Object{e.Object}, misfit: misfit{event.Space{Kind: event.Old}, e.Size}}
	case event.AboutObject:
		return step{subjects: []event.Object{e.Subject()}}
	case event.SpaceEmptied:
		return step{space: e.Space}
	case event.SpaceResized:
		return step{space: e.Space}
	}
	return s
}

// concerns reports whether the step is about something in a piece.
func (s step) concerns(p *piece) bool {
	for _, subject := range s.subjects {
		switch p.Kind {
		case inspect.Single:
			if p.is(subject.ID) {
				return true
			}
		case inspect.Crowd, inspect.Hole:
			if p.covers(subject.Addr) {
				return true
			}
		}
	}
	return false
}
