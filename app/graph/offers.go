package graph

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"heaplab/app/picture"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/inspect"
)

// An Offer is something that the learner can do with one press.
type Offer struct {
	Kind      OfferKind
	Label     string
	Statement string // empty for PointAt, whose statement depends on what is then chosen
}

// An OfferKind groups offers.
type OfferKind string

// The kinds of offer.
const (
	Cut      OfferKind = "cut"
	PointAt  OfferKind = "point"
	Allocate OfferKind = "allocate"
	Hold     OfferKind = "hold" // with another strength
	Poll     OfferKind = "poll"
	Pressure OfferKind = "pressure"
	Collect  OfferKind = "collect"
)

// mostOfAKind keeps a program with many classes or references from filling the page with buttons.
const mostOfAKind = 3

var wrappers = []struct {
	strength event.Strength
	class    string
}{{event.Soft, "SoftReference"}, {event.Weak, "WeakReference"}, {event.Phantom, "PhantomReference"}}

// Offers lists what can be done to the selection, and then what can always be done.
func (b *Board) Offers() []Offer {
	if !b.Editable || b.Scene == nil || b.Scene.Over() {
		return nil
	}
	o := &offering{model: b.modelled()}
	if s := o.slot[b.Selected]; s != nil {
		o.forSlot(s)
	} else if n := o.node[b.Selected]; n != nil {
		o.forNode(n)
	} else {
		for _, class := range o.classes("Object") {
			o.offer(Allocate, o.lang.Say("New {1}", "新建{1}", class), class+" "+o.unused(strings.ToLower(class))+" = new "+class+"();")
		}
	}
	o.offer(Pressure, o.lang.Say("Add memory pressure", "增加内存压力"), "byte[] "+o.unused("ballast")+" = new byte["+o.ballast()+"];")
	o.offer(Collect, o.lang.Say("Collect", "执行 GC"), "System.gc();")
	return o.offers
}

// Take does what an offer says.
func (b *Board) Take(offer Offer) Outcome {
	if b.hand = (hand{}); offer.Kind == PointAt {
		return b.beginAiming()
	}
	return Outcome{Handled: true, Statement: offer.Statement}
}

type offering struct {
	*model
	offers []Offer
}

func (o *offering) offer(kind OfferKind, label, statement string) {
	o.offers = append(o.offers, Offer{kind, label, statement})
}

func (o *offering) offerCut(s *slot) {
	if statement, refusal := o.cut(s); refusal == nil && s.strength != event.Strong {
		o.offer(Cut, o.lang.Say("Clear {1}", "清除{1}", o.title(s.holder)), statement)
	} else if refusal == nil {
		o.offer(Cut, o.lang.Say("Cut {1}", "切断{1}", o.fullName(s)), statement)
	}
}

func (o *offering) forSlot(s *slot) {
	o.offerCut(s)
	place, refusal := o.place(s)
	if refusal != nil {
		return
	}
	o.offerStrengths(s, place)
	o.offer(PointAt, o.lang.Say("Point at…", "指向…"), "")
	for _, class := range o.classes(s.declared()) {
		o.offer(Allocate, o.lang.Say("New {1}", "新建{1}", class), place+" = new "+class+"();")
	}
	if o.scene.Frame.Fits("byte[]", s.declared()) {
		o.offer(Allocate, o.lang.Say("New {1}", "新建{1}", "byte[]"), place+" = new byte[1024];")
	}
}

func (o *offering) offerStrengths(s *slot, place string) {
	assign := func(label, value string) { o.offer(Hold, label, place+" = "+value+";") }
	held, strength := o.heldBy(s)
	if held == nil || o.expression(held.Object).Java == "" {
		return
	}
	if strength != event.Strong && o.scene.Frame.Fits(held.Class, s.declared()) {
		assign(o.lang.Say("Make strong", "改为强引用"), o.expression(held.Object).As(s.declared()))
	}
	referent := o.expression(held.Object).Java
	if s.declared() != "Object" {
		referent = o.expression(held.Object).As(o.typeOf(held))
	}
	for _, w := range wrappers {
		if w.strength != strength && slices.Contains([]string{w.class, "Reference", "Object"}, s.declared()) {
			assign(o.lang.Say("Make {1}", "改为{1}", picture.StrengthName(o.lang, w.strength)), o.wrap(w.class, w.strength, referent))
		}
	}
}

// heldBy looks through a Reference to what a slot holds by way of it.
func (o *offering) heldBy(s *slot) (*node, event.Strength) {
	if s.target == nil || s.target.Reference == event.Strong {
		return s.target, event.Strong
	}
	for _, inner := range s.target.slots {
		if inner.strength != event.Strong && !inner.indirect {
			return inner.target, inner.strength
		}
	}
	return nil, event.Strong
}

func (o *offering) forNode(n *node) {
	for _, s := range o.slots {
		if len(o.offers) < mostOfAKind && (s.target == n || s.holder == n && s.strength != event.Strong) {
			o.offerCut(s)
		}
	}
	if o.untouchable(n) != nil {
		return
	}
	java := o.expression(n.Object)
	if n.Class == "ReferenceQueue" {
		o.offer(Poll, o.lang.Say("Poll", "取出一个引用"), java.Receiver()+".poll();")
	}
	if n.Class == "ReferenceQueue" || n.Reference != event.Strong {
		return
	}
	class := o.typeOf(n)
	label := func(strength event.Strength) string {
		return o.lang.Say("Add a {1} reference", "添加{1}", picture.StrengthName(o.lang, strength))
	}
	o.offer(Hold, label(event.Strong), class+" "+o.unused("strong")+" = "+java.As(class)+";")
	for _, w := range wrappers {
		name := o.unused(strings.ToLower(strings.TrimSuffix(w.class, "Reference")))
		o.offer(Hold, label(w.strength), fmt.Sprintf("%s<%s> %s = %s;", w.class, class, name, o.wrap(w.class, w.strength, java.As(class))))
	}
}

// typeOf is what to declare a variable for a node as.
func (o *offering) typeOf(n *node) string {
	if slices.Contains(o.scene.Frame.Classes, n.Class) || n.Class == "byte[]" {
		return n.Class
	}
	return "Object"
}

// wrap makes a Reference. A phantom one is of no use without a queue, so it takes the program's if there is one.
func (o *offering) wrap(class string, strength event.Strength, referent string) string {
	args := referent
	if strength == event.Phantom {
		queue := "null"
		for _, other := range o.nodes {
			if queue == "null" && other.Object != nil && other.Class == "ReferenceQueue" && o.expression(other.Object).Java != "" {
				queue = o.expression(other.Object).As(other.Class)
			}
		}
		args += ", " + queue
	}
	return "new " + class + "<>(" + args + ")"
}

func (o *offering) classes(declared string) []string {
	frame := o.scene.Frame
	fitting := slices.DeleteFunc(slices.Clone(frame.Classes), func(class string) bool { return !frame.Fits(class, declared) })
	return fitting[:min(len(fitting), mostOfAKind)]
}

// unused numbers a name so that no variable has it.
func (o *offering) unused(stem string) string {
	roots := slices.Concat(o.scene.Frame.Roots, o.scene.Frame.Unset)
	for i := 1; ; i++ {
		name := stem + strconv.Itoa(i)
		if !slices.ContainsFunc(roots, func(root inspect.Root) bool { return root.Name == name }) {
			return name
		}
	}
}

// ballast is two thirds of what the roomiest space could give if it kept only what is strongly
// reachable. Asking again and again therefore squeezes soft references out before memory runs out.
func (o *offering) ballast() string {
	most, together := 0, 0
	for _, space := range o.scene.Frame.Spaces {
		room := space.Reserved - space.Live
		for _, block := range space.Blocks {
			if block.Kind == inspect.Single && block.Object.Held != event.Strong {
				room += block.Live
			}
		}
		if together += room; space.Role != gc.To {
			most = max(most, room)
		}
	}
	if regions := o.scene.Frame.Regions; regions != nil { // of which an object can have many
		most = together + regions.Count*regions.Size - regions.Crowding.Capacity
	}
	kilobytes := min(max(most/1024*2/3, 1), 1<<20)
	if kilobytes >= 4096 {
		return strconv.Itoa(kilobytes/1024) + " * 1024 * 1024"
	}
	return strconv.Itoa(kilobytes) + " * 1024"
}
