package sizing

import (
	"heaplab/sim/event"
	"heaplab/sim/flags"
)

// A layout is the committed memory of a heap.
type layout struct {
	committed int64
	young     []part // Eden, then the survivor spaces; none if the generations have no fixed places
	old       part
}

type part struct {
	size, used int64
	figures    []string // two ways to tell its size, if the usual ones would mislead
}

// layout is that of the scene, or during a drag the one that a JVM would start with.
func (v View) layout() (l layout) {
	if v.Drag != nil {
		return startingLayout(v.Drag.options)
	}
	for _, space := range v.Scene.Frame.Spaces {
		p := part{size: int64(space.Capacity), used: int64(space.Used)}
		switch l.committed += p.size; {
		case !Has(v.Options, LargestYoung):
		case space.Name.Kind == event.Old:
			l.old = p
		default:
			l.young = append(l.young, p)
		}
	}
	return l
}

func startingLayout(o *flags.Options) layout {
	young, old := o.Heap.Young.Initial, o.Heap.Old.Initial
	l := layout{committed: young + old, old: part{size: old}}
	if !Has(o, LargestYoung) {
		return l
	}
	eden := young
	if o.Survivors > 0 {
		eden, _ = o.SplitYoung(young)
	}
	l.young = []part{{size: eden}}
	for range o.Survivors {
		l.young = append(l.young, part{size: (young - eden) / int64(o.Survivors)})
	}
	return l
}

func (l layout) wholeYoung() (whole part) {
	for _, p := range l.young {
		whole.size, whole.used = whole.size+p.size, whole.used+p.used
	}
	return whole
}
