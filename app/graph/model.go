package graph

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"heaplab/app/narrate"
	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/inspect"
	"heaplab/sim/order"
	"heaplab/sim/timeline"
)

const (
	crowdKey picture.Key = "crowd"
	// mostLitter is how many dead objects with no arrows are drawn for one line, before the older ones join the crowd.
	mostLitter = 3
)

// A viewpoint is all that a model depends on.
type viewpoint struct {
	scene    *timeline.Scene
	lang     text.Lang
	selected picture.Key
	discreet bool
}

// A model is a frame as the graph sees it.
type model struct {
	viewpoint
	nodes   []*node // oldest first
	roots   []*slot // group by group
	slots   []*slot // the roots, and then every node's
	node    map[picture.Key]*node
	slot    map[picture.Key]*slot
	step    step
	remains []remnant
	leaked  map[event.ID]bool               // nil until it is asked for
	java    map[event.ID]inspect.Expression // as far as it has been asked for
}

// A node is an object, or the crowd of all that are not drawn singly.
type node struct {
	*inspect.Object // nil for the crowd
	key             picture.Key
	name            string
	space           event.Space
	block           inspect.Block
	array           *inspect.Object // folded into it
	slots           []*slot

	cell cell
	picture.Rect
}

// A slot is a place that holds a reference: a variable, a field or an element.
type slot struct {
	key      picture.Key
	name     string // "cache", "photo", "[2]"
	holder   *node  // nil for a variable
	target   *node  // nil if it is null
	strength event.Strength
	indirect bool

	root  inspect.Root    // of a variable
	twin  *slot           // of a thread that holds several objects: the first, whose pill they share
	group string          // of a variable: its heading
	in    *inspect.Object // of a field: the holder's object, or the array folded into it
	field inspect.Field
	was   *slot // of the trace of a reference that has been cut: its slot, unless that has gone too

	pill       picture.Rect // of a variable; empty if there is no room for it
	port, head picture.Point
	curve      curve
}

func newModel(v viewpoint, before *model) *model {
	m := &model{viewpoint: v, node: map[picture.Key]*node{}, slot: map[picture.Key]*slot{}, java: map[event.ID]inspect.Expression{}}
	if v.scene == nil {
		return m
	}
	m.addNodes()
	m.addRoots()
	for _, n := range m.nodes {
		if n.Object != nil {
			m.addFields(n, n.Object, "")
		}
	}
	m.step = m.stepSince(before)
	m.sweepLitter()
	m.remains = m.remainsSince(before)
	return m
}

func (m *model) guide() narrate.Guide {
	return narrate.Guide{Lang: m.lang, Frame: m.scene.Frame, Discreet: m.discreet}
}

// object returns the node that shows an object, which may be the node that it is folded into.
func (m *model) object(id event.ID) *node { return m.node[picture.ObjectKey(id)] }

func (m *model) addNodes() {
	var crowds []inspect.Block
	for _, space := range m.scene.Frame.Spaces {
		for _, block := range space.Blocks {
			if o := block.Object; block.Kind == inspect.Single {
				n := &node{Object: o, key: picture.ObjectKey(o.ID), name: m.guide().Name(o.Label), space: space.Name, block: block}
				m.nodes, m.node[n.key] = append(m.nodes, n), n
			} else if block.Kind == inspect.Crowd {
				crowds = append(crowds, block)
			}
		}
	}
	order.Sort(m.nodes, func(a, b *node) int { return cmp.Compare(a.ID, b.ID) })
	m.nodes = slices.DeleteFunc(m.nodes, m.fold)
	for _, block := range crowds {
		m.joinCrowd(block)
	}
}

// fold puts an array into its owner, unless something of either is selected.
func (m *model) fold(array *node) bool {
	owner := m.object(array.Owner)
	if owner == nil || owner.Owner != 0 || m.isOpen(owner) || m.isOpen(array) {
		return false
	}
	owner.array, m.node[array.key] = array.Object, owner
	return true
}

func (m *model) isOpen(n *node) bool {
	return m.selected == n.key || strings.HasPrefix(string(m.selected), string(n.key)+" ")
}

func (m *model) joinCrowd(block inspect.Block) {
	crowd := m.node[crowdKey]
	if crowd == nil {
		crowd = &node{key: crowdKey, block: inspect.Block{Kind: inspect.Crowd, Class: block.Class}}
		m.nodes, m.node[crowdKey] = append(m.nodes, crowd), crowd
	}
	all := &crowd.block
	all.Count, all.Size, all.Live = all.Count+block.Count, all.Size+block.Size, all.Live+block.Live
	if block.Class != all.Class {
		all.Class = ""
	}
}

// sweepLitter keeps a loop's leftovers from burying the objects that matter.
func (m *model) sweepLitter() {
	involved := map[*node]bool{}
	for _, s := range m.slots {
		if s.target != nil {
			involved[s.holder], involved[s.target] = true, true
		}
	}
	litter := slices.DeleteFunc(slices.Clone(m.nodes), func(n *node) bool { return !m.isDead(n) || involved[n] })
	perLine := map[int]int{}
	for _, n := range slices.Backward(litter) {
		if perLine[n.Line]++; perLine[n.Line] <= mostLitter || m.isOpen(n) || m.step.nodes[n] {
			continue
		}
		m.joinCrowd(inspect.Block{Count: 1, Size: n.bytes(), Class: n.Class})
		m.nodes = slices.DeleteFunc(m.nodes, func(other *node) bool { return other == n })
		m.slots = slices.DeleteFunc(m.slots, func(s *slot) bool { return s.holder == n })
		delete(m.node, n.key)
	}
}

func (m *model) isDead(n *node) bool {
	return !m.discreet && n.Object != nil && (!n.Reachable || n.Held == event.Final)
}

func (n *node) bytes() int {
	if n.array != nil {
		return n.Size + n.array.Size
	}
	return n.Size
}

func (m *model) addRoots() {
	frame := m.scene.Frame
	roots := slices.Concat(frame.Roots, frame.Unset)
	rank := map[inspect.RootKind]int{inspect.Static: -1, inspect.ThreadObject: 1, inspect.JNIGlobal: 1, inspect.Learners: 2}
	order.Sort(roots, func(a, b inspect.Root) int {
		return cmp.Or(rank[a.Kind]-rank[b.Kind], a.Thread-b.Thread, a.Depth-b.Depth, a.Order-b.Order)
	})
	for _, root := range roots {
		s := &slot{root: root, name: root.Name, group: m.groupOf(root), target: m.object(root.Target), strength: root.Strength}
		if root.Target != 0 && s.target == nil || picture.Redundant(frame, root) {
			continue
		}
		s.key = picture.Key(fmt.Sprint("variable ", root.Thread, " ", root.Owner, " ", root.Depth, " ", root.Name))
		switch root.Kind {
		case inspect.Operand:
			s.name = m.lang.Say("(in use)", "（临时值）")
		case inspect.JNILocal, inspect.JNIGlobal:
			s.name = picture.HandleName(m.lang, root.Kind)
		case inspect.ThreadObject:
			s.key, s.indirect = s.key+" "+s.target.key, true
			if last := len(m.roots) - 1; last >= 0 && m.roots[last].indirect && m.roots[last].root.Thread == root.Thread {
				s.twin = cmp.Or(m.roots[last].twin, m.roots[last])
			}
		}
		m.roots = append(m.roots, m.add(s))
	}
}

func (m *model) groupOf(root inspect.Root) string {
	switch thread := m.scene.Frame.OtherThread(root); {
	case root.Kind == inspect.Static:
		return m.lang.Say("static", "静态字段")
	case root.Kind == inspect.Learners:
		return m.lang.Say("yours", "你的变量")
	case root.Kind == inspect.JNIGlobal:
		return m.lang.Say("native code", "本地代码")
	case root.Kind == inspect.ThreadObject:
		return m.lang.Say("threads", "线程")
	case thread != "":
		return thread + ": " + plain(root.Owner) + "()"
	}
	return plain(root.Owner) + "()"
}

func (m *model) add(s *slot) *slot {
	for m.slot[s.key] != nil {
		s.key += "'"
	}
	m.slots, m.slot[s.key] = append(m.slots, s), s
	return s
}

// addFields gives a node a slot for each reference of an object, and for each null that an act could replace.
func (m *model) addFields(n *node, o *inspect.Object, prefix string) {
	add := func(s *slot, tag string) {
		s.holder, s.in, s.key = n, o, picture.ObjectKey(o.ID)+" "+picture.Key(tag)
		n.slots = append(n.slots, m.add(s))
	}
	for _, link := range o.Links {
		s := &slot{name: prefix + link.Name, target: m.object(link.Target), strength: link.Strength, indirect: link.Indirect}
		switch {
		case s.target == nil:
		case o == n.Object && n.array != nil && link.Target == n.array.ID:
			m.addFields(n, n.array, link.Name)
		case link.Indirect:
			add(s, "to "+string(s.target.key))
		default:
			s.field = fieldOf(o, link)
			add(s, link.Name)
		}
	}
	for _, field := range o.Fields {
		if field.Assignable && field.Value == "null" && o == n.Object {
			add(&slot{name: field.Name, field: field}, field.Name)
		}
	}
}

// fieldOf returns the field that a link is in. A frame lists only an array's first elements, but the rest are like them.
func fieldOf(o *inspect.Object, link inspect.Link) (field inspect.Field) {
	for _, field = range o.Fields {
		if field.Name == link.Name {
			break
		}
	}
	field.Name = link.Name
	return field
}

// title is what a node is called.
func (m *model) title(n *node) string {
	if n.Object == nil {
		return m.lang.Say("{1} more", "另有{1}个", text.Number(n.block.Count))
	}
	return cmp.Or(n.name, plain(n.Class))
}

// plain spares the learner the names that the compiler makes up for lambdas.
func plain(name string) string {
	if strings.Contains(strings.ToLower(name), "lambda$") {
		return "lambda"
	}
	return name
}

// fullName is what a slot is called in a sentence: "cache.photo".
func (m *model) fullName(s *slot) string {
	switch {
	case s.holder == nil:
		return s.name
	case s.indirect:
		return m.title(s.holder) + "…"
	}
	return member(m.title(s.holder), s.name)
}

func member(holder, name string) string {
	if strings.HasPrefix(name, "[") {
		return holder + name
	}
	return holder + "." + name
}
