package narrate

import (
	"slices"

	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/inspect"
)

// A Guide describes the parts of a frame.
type Guide struct {
	text.Lang
	Frame *inspect.Frame
	// Discreet keeps quiet about which objects are garbage, while an exercise asks just that.
	Discreet bool
}

// Overview says how full a space is.
func (g Guide) Overview(space inspect.Space) string {
	name := g.Title(space.Name)
	switch space.Role {
	case gc.From:
		name = g.Say("{1} (from)", "{1}（From）", name)
	case gc.To:
		name = g.Say("{1} (to)", "{1}（To）", name)
	}
	return g.Say("{1}: {2} used of {3}.", "{1}：容量{3}，已用{2}。", name, text.Size(space.Used), text.Size(space.Capacity))
}

// Block describes a block. The array is one that is shown as part of the block's object, or nil.
func (g Guide) Block(space event.Space, block inspect.Block, array *inspect.Object) text.Rich {
	size := text.Size(block.Size)
	switch block.Kind {
	case inspect.Single:
		return g.Sentences(g.object(space, block.Object, array), g.fate(block.Object), g.count(block.Object), g.links(block.Object))
	case inspect.Moved:
		return g.Rich(
			"This is where {1} was. It has been copied, and only its new address is kept here.",
			"这里是{1}原来的位置。对象已被复制走，只留下指向新地址的转发指针。", g.called(block.Object.Label))
	case inspect.Crowd:
		count := g.Rich("{1}", "{1}", g.Objects(block.Count))
		if block.Class != "" {
			count = g.Rich("{1} of class {2}", "{1}（{2}）", count, text.Code(block.Class))
		}
		return g.Sentences(g.Rich("{1}, {2} in all.", "{1}，共{2}。", count, size), g.liveShare(block))
	case inspect.Startup:
		return g.Sentences(g.Rich("{1} that the JVM allocated for itself, to start up.", "JVM 启动时为自己分配的{1}。", size), g.liveShare(block))
	case inspect.Internal:
		return g.Sentences(g.Rich("{1} of small objects that the JDK made for its own use.", "JDK 内部使用的小对象，共{1}。", size), g.liveShare(block))
	case inspect.Filler:
		return g.Rich("{1} of filler: it counts as used, but holds nothing.", "{1}的填充：算作已用空间，但没有任何内容。", size)
	case inspect.Buffer:
		return g.Rich(
			"{1} that a thread has reserved for its next small objects (its TLAB). It counts as used.",
			"线程为接下来的小对象预留的{1}（TLAB），算作已用空间。", size)
	}
	return g.Rich("A hole of {1}: it is free, but nothing larger fits in it.", "{1}的空洞：虽然空闲，却放不下更大的对象。", size)
}

func (g Guide) object(space event.Space, o, array *inspect.Object) text.Rich {
	what := text.Code(o.Class)
	if name := g.Name(o.Label); name != "" {
		what = g.Rich("{1} ({2})", "{1}（{2}）", text.Code(name), what)
	}
	size := g.Rich("{1}", "{1}", text.Size(o.Size))
	if array != nil {
		size = g.Rich("{1} and an array of {2}", "{1}，另有{2}的数组", size, text.Size(array.Size))
	}
	where := g.Space(space)
	if space.Kind == event.Survivor {
		where = g.Say("{1} at age {2}", "{1}，年龄{2}", where, o.Age)
	}
	if o.Line > 0 {
		return g.Rich("{1}: {2}, made at line {4}, now in {3}.", "{1}：{2}，创建于第{4}行，现在位于{3}。", what, size, where, o.Line)
	}
	return g.Rich("{1}: {2}, made by the JDK, now in {3}.", "{1}：{2}，由 JDK 创建，现在位于{3}。", what, size, where)
}

// fate says why an object is alive, or that it is not. Discretion still names the references that the picture shows.
func (g Guide) fate(o *inspect.Object) text.Rich {
	for _, root := range g.Frame.Roots {
		if root.Target == o.ID {
			return g.Rich("{1}.", "{1}。", heldBy(g.Lang, root))
		}
	}
	switch {
	case g.Discreet:
		return nil
	case !o.Reachable:
		return g.Rich("It is garbage: no root leads to it, but it has not been reclaimed yet.", "它是垃圾：从 GC Roots 不可达，但还没有被回收。")
	}
	if holder := g.holder(o.ID); holder != nil {
		return g.Rich("It is reachable through {1}.", "通过{1}可以到达它。", g.called(holder.Label))
	}
	return g.Rich("It is reachable.", "它是可达的。")
}

func (g Guide) holder(id event.ID) *inspect.Object {
	for other := range g.Frame.Objects() {
		if other.Reachable && other.ID != id && slices.ContainsFunc(other.Links, func(l inspect.Link) bool { return l.Target == id }) {
			return other
		}
	}
	return nil
}

func (g Guide) links(o *inspect.Object) text.Rich {
	const named = 3
	var targets []text.Rich
	for _, link := range o.Links {
		if len(targets) == named {
			targets = append(targets, g.Rich("more", "其他对象"))
			break
		}
		if target := g.Frame.Object(link.Target); target != nil && target.Owner != o.ID {
			targets = append(targets, g.called(target.Label))
		}
	}
	if len(targets) == 0 {
		return nil
	}
	return g.Rich("It refers to {1}.", "它引用了{1}。", g.List(targets...))
}

func (g Guide) liveShare(block inspect.Block) text.Rich {
	switch {
	case g.Discreet:
		return nil
	case block.Live == 0:
		return g.Rich("None of it is needed here any more.", "它们都已无需留在这里。")
	case block.Live == block.Size:
		return g.Rich("All of it is reachable.", "全部可达。")
	}
	return g.Rich("Of that, {1} is reachable.", "其中{1}可达。", text.Size(block.Live))
}
