package narrate

import (
	"cmp"
	"strconv"
	"strings"

	"heaplab/app/text"
	"heaplab/sim/dump"
	"heaplab/sim/event"
)

// Suspect says where most of a heap piles up.
func (g Guide) Suspect(d *dump.Dump) text.Rich {
	way := d.Suspect()
	if len(way) == 0 {
		return g.Rich("{1} are reachable, and no one holder of the program's stands out.", "可达对象共{1}，程序里没有特别突出的持有者。", text.Size(d.Reachable.Bytes))
	}
	pile, owner := way[len(way)-1], way[0]
	if owner.IsClass && len(way) > 1 {
		owner = way[1]
	}
	holder := g.Rich("{1} retains {2}, which is {3} of all that is reachable.", "{1}的保留大小为{2}，占全部可达对象的{3}。",
		text.Code(g.HolderName(owner)), text.Strong(text.Size(owner.Retained)), Percent(owner.Retained, d.Reachable.Bytes))
	if pile.Objects == 1 {
		return holder
	}
	for !pile.Own && len(pile.Children) > 0 && (pile.Children[0].Own || pile.Children[0].Retained > pile.Retained/2) {
		pile = pile.Children[0] // from a collection's entries to what they hold
	}
	return g.Sentences(holder, g.Rich("Most of that is held by {1} objects of class {2}.", "其中大部分来自{1}个{2}对象。", text.Number(pile.Objects), text.Code(pile.Class)))
}

// Percent writes a part of a whole.
func Percent(part, whole int) string {
	return strconv.FormatFloat(100*float64(part)/float64(max(whole, 1)), 'f', 0, 64) + "%"
}

// HolderName is the variable or field that holds one object of a dominator tree, or else its class.
func (g Guide) HolderName(h *dump.Holder) string {
	steps := h.Path.Steps
	switch {
	case h.StartUp:
		return g.Say("The JVM's own objects", "JVM 自身的对象")
	case h.Objects > 1:
		return text.Number(h.Objects) + " × " + h.Class
	case h.IsClass:
		return "class " + h.Class
	case len(steps) == 1 && h.Path.Root != nil:
		return cmp.Or(h.Path.Root.Name, h.Class)
	case len(steps) > 1 && steps[len(steps)-2].IsClass:
		return steps[len(steps)-2].Class + "." + h.Field
	}
	return cmp.Or(h.Field, h.Class)
}

// Trail writes a path from a root, a line for each reference.
func (g Guide) Trail(path dump.Path) (lines []text.Rich) {
	for i, step := range path.Steps {
		object := text.Code(step.Class)
		if step.IsClass {
			object = g.Rich("the class {1}", "类{1}", object)
		} else if step.Class == "" {
			object = g.Rich("a start-up object", "启动对象")
		}
		switch {
		case i == 0 && path.Root != nil:
			lines = append(lines, g.Rich("Root: {1} → {2}", "GC Root：{1} → {2}", g.origin(*path.Root), object))
		case i == 0:
			lines = append(lines, g.Rich("Root: the JVM holds {1}", "GC Root：JVM 持有{1}", object))
		case step.Class == "" && step.Times > 1:
			lines = append(lines, g.Rich("… {1} more references", "……另有{1}个引用", text.Number(step.Times)))
		default:
			lines = append(lines, g.Rich("{1} → {2}", "{1} → {2}", g.field(step, path.Steps[i-1].IsClass), object))
		}
	}
	return lines
}

func (g Guide) field(step dump.Step, static bool) text.Rich {
	field := text.Code(step.Field)
	switch {
	case step.Strength != event.Strong:
		return text.Strong(narrator{Lang: g.Lang}.strength(step.Strength))
	case static:
		field = g.Rich("static field {1}", "静态字段{1}", field)
	case strings.HasPrefix(step.Field, "["):
		field = g.Rich("element {1}", "元素{1}", field)
	}
	if step.Times > 1 {
		return g.Rich("{1}, {2} times", "{1}（连续{2}次）", field, text.Number(step.Times))
	}
	return field
}

// Firmness says what becomes of an object that is held no more strongly than that.
func (g Guide) Firmness(held event.Strength) text.Rich { return g.firmness(held) }
