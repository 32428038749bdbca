package narrate

import (
	"cmp"
	"slices"

	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/inspect"
)

// Name returns the program's name for an object, or "" if it has none that would tell it
// from others. An owned array is named through its owner: "cart.items".
func (g Guide) Name(label inspect.Label) string {
	object := g.Frame.Object(label.ID)
	if object != nil && object.Owner != 0 {
		if owner := g.Frame.Object(object.Owner); owner != nil {
			for _, link := range owner.Links {
				if link.Target == label.ID && !link.Indirect {
					return cmp.Or(g.ownName(owner.Label, owner.Reachable), owner.Class) + "." + link.Name
				}
			}
		}
	}
	return g.ownName(label, object == nil || object.Reachable)
}

// ownName withholds a name that has passed to another live object: the nodes of a list were
// all once "head". Garbage keeps its name, since that is how the learner knew it,
// unless it is one link of a chain in which each was "next".
func (g Guide) ownName(label inspect.Label, reachable bool) string {
	held := slices.ContainsFunc(g.Frame.Roots, func(root inspect.Root) bool { return root.Target == label.ID })
	if label.Name == "" || held {
		return label.Name
	}
	for other := range g.Frame.Objects() {
		if other.Name != label.Name || other.ID == label.ID {
			continue
		}
		chained := slices.ContainsFunc(other.Fields, func(field inspect.Field) bool { return field.Name == label.Name })
		if chained || reachable && other.Reachable {
			return ""
		}
	}
	return label.Name
}

// called returns what to call an object: its name, or else its class and where it was made.
func (g Guide) called(label inspect.Label) text.Rich {
	switch name := g.Name(label); {
	case name != "":
		return text.Code(name)
	case label.Origin == inspect.BeforeMain || label.Class == "":
		return g.Rich("an object of the JVM's own", "JVM 自己的一个对象")
	case label.Line > 0:
		return g.Rich("the {1} from line {2}", "第{2}行创建的{1}", text.Code(label.Class), label.Line)
	case label.Origin == inspect.ByProgram && label.Line == 0:
		return g.Rich("the {1} made by reflection", "反射创建的{1}", text.Code(label.Class))
	}
	return g.Rich("the JDK's {1}", "JDK 创建的{1}", text.Code(label.Class))
}

func (n narrator) guide() Guide { return Guide{Lang: n.Lang, Frame: n.Frame} }

func (n narrator) name(o event.Object) text.Rich { return n.guide().called(n.Labels[o.ID]) }

// holding is a clause that says what keeps an object alive.
func (n narrator) holding(o event.Object, via event.Via) text.Rich {
	// A static field is kept in its class's object, which the program never sees.
	hidden := n.Labels[via.Holder.ID].Origin != inspect.ByProgram
	for _, root := range n.Frame.Roots {
		if root.Target == o.ID && (via.Holder.ID == 0 && root.Kind != inspect.Static || hidden && root.Kind == inspect.Static) {
			return heldBy(n.Lang, root)
		}
	}
	switch {
	case via.Card && n.Frame.Regions != nil:
		return n.Rich("It is held by {1}, found through the remembered set", "通过记忆集找到的老年代对象（{1}）引用着它", n.name(via.Holder))
	case via.Card:
		return n.Rich("It is held from Old by {1}, found on a dirty card", "脏卡上的老年代对象（{1}）引用着它", n.name(via.Holder))
	case via.Holder.ID != 0 && slices.Equal(n.name(via.Holder), n.name(o)):
		return n.Rich("It is reachable through another {1}", "另一个{1}引用着它", text.Code(n.Labels[o.ID].Class))
	case via.Holder.ID != 0:
		return n.Rich("It is reachable through {1}", "{1}引用着它", n.name(via.Holder))
	}
	return n.Rich("A root inside the JVM refers to it", "JVM 内部的 GC Root 引用着它")
}

func heldBy(lang text.Lang, root inspect.Root) text.Rich {
	name := text.Code(root.Name)
	switch root.Kind {
	case inspect.Static:
		return lang.Rich("The static field {1} refers to it", "静态字段{1}引用着它", name)
	case inspect.StaleSlot:
		return lang.Rich("The variable {1} is out of scope, but its slot still holds it", "变量{1}已离开作用域，但它的槽位还引用着这个对象", name)
	case inspect.Operand:
		return lang.Rich("The statement that is running holds it", "正在执行的语句还持有它")
	}
	return lang.Rich("The variable {1} still refers to it", "变量{1}仍然引用着它", name)
}

func (n narrator) copied(e event.Copied) Narration {
	return collecting(n.Rich("Copied {1} to {2}.", "已把{1}复制到{2}。", n.name(e.Object), n.Space(e.To)), n.Rich(
		"{1}, and its age, {2}, was below the threshold of {3}; its age is now {4}.",
		"{1}，而它的年龄{2}还没到阈值{3}；复制后年龄变为{4}。", n.holding(e.Object, e.Via), max(e.Age-1, 0), e.Threshold, e.Age))
}

func (n narrator) promoted(e event.Promoted) Narration {
	return collecting(n.Rich("Promoted {1} to Old.", "{1}晋升到老年代。", n.name(e.Object)), n.bornMarked(n.promotion(e), e.BornMarked))
}

func (n narrator) promotion(e event.Promoted) text.Rich {
	switch e.Why {
	case event.Overflow:
		size, free := text.Sizes(e.Size, e.Free)
		return n.Rich(
			"Its {1} did not fit the {2} left in {3}, so it leaves early, at age {4}.",
			"它有{1}，而{3}只剩{2}，放不下，只好在年龄为{4}时提前晋升。", size, free, n.Space(e.Survivor), e.Age)
	case event.NoHole:
		size, largest := text.Sizes(e.Size, e.Largest)
		return n.Rich(
			"Its {1} did not fit the largest hole in the survivor space, {2}, although {3} are free.",
			"Survivor 区虽然共有{3}空闲，最大的空洞却只有{2}，放不下它的{1}。", size, largest, text.Size(e.Free))
	case event.NoSurvivor:
		return n.Rich(
			"{1}, and with no survivor space its {2} have nowhere else to go.",
			"{1}，而没有 Survivor 区，它的{2}别无去处。", n.holding(e.Object, e.Via), text.Size(e.Size))
	}
	return n.Rich(
		"{1}, and its age, {2}, has reached the tenuring threshold of {3}.",
		"{1}，而它的年龄{2}已达到晋升阈值{3}。", n.holding(e.Object, e.Via), e.Age, e.Threshold)
}

func (n narrator) promotionFailed(e event.PromotionFailed) Narration {
	size, free := text.Sizes(e.Size, e.OldFree)
	if e.Size <= e.OldFree {
		return trouble(n.Rich("Could not promote {1}.", "{1}晋升失败。", n.name(e.Object)), n.Rich(
			"Old has {2} free, but in pieces: its {1} do not fit the largest, of {3}.",
			"老年代虽有{2}空闲，却都是碎片：最大的一块只有{3}，放不下它的{1}。", size, free, text.Size(e.OldLargest)))
	}
	return trouble(n.Rich("Could not promote {1}.", "{1}晋升失败。", n.name(e.Object)), n.Rich(
		"It needs {1} and Old has {2} left, so it stays in {3} until a full collection.",
		"它需要{1}，而老年代只剩{2}，只能留在{3}等待 Full GC。", size, free, n.Space(e.Space)))
}

func (n narrator) marked(e event.Marked) Narration {
	if n.inCycle() && e.Space.Kind == event.Old {
		return n.markedInCycle(e)
	}
	return collecting(
		n.Rich("Marked {1} as alive.", "已把{1}标记为存活。", n.name(e.Object)),
		n.Rich("{1}.", "{1}。", n.holding(e.Object, e.Via)))
}

func (n narrator) aged(e event.Aged) Narration {
	return collecting(n.Rich("Left {1} where it is.", "{1}留在原地。", n.name(e.Object)), n.Rich(
		"It is alive, but there is no other survivor space to copy it to; its age is now {1}.",
		"它还存活，但没有另一个 Survivor 区可供复制；年龄变为{1}。", e.Age))
}

func (n narrator) swept(e event.Swept) Narration {
	headline := n.Rich("Swept {1} away.", "已清除{1}。", n.formerly(n.Labels[e.ID]))
	if n.inCycle() && e.Space.Kind == event.Old {
		return collecting(headline, n.Rich(
			"It was still white after the remark, so its {1} go to the free lists.",
			"重新标记之后它仍是白色，它的{1}归还给空闲链表。", text.Size(e.Size)))
	}
	if text.Size(e.Hole) != text.Size(e.Size) {
		return collecting(headline, n.Rich(
			"It was garbage, so its {1} join the free bytes beside them, making {2} in one piece.",
			"它是垃圾，释放的{1}与相邻的空闲空间合并，连成{2}。", text.Size(e.Size), text.Size(e.Hole)))
	}
	return collecting(headline, n.Rich(
		"It was garbage, and its neighbours do not move, so it leaves a hole of {1}.",
		"它是垃圾，而相邻的对象不会移动，于是留下一个{1}的空洞。", text.Size(e.Hole)))
}

func (n narrator) planned(e event.Planned) Narration {
	name := n.name(e.Object)
	if e.ToAddr == e.Addr {
		return collecting(n.Rich("No need to move {1}.", "{1}不需要移动。", name), n.Rich(
			"It is already at the next free address of {1}.", "它正好位于{1}的下一个可用地址。", n.Space(e.To)))
	}
	return collecting(n.Rich("Chose a place for {1} in {2}.", "已为{1}在{2}选好新位置。", name, n.Space(e.To)), n.Rich(
		"Its {1} will go right after the live objects before it, once references have been updated.",
		"等引用更新之后，它的{1}会紧挨着前面的存活对象存放。", text.Size(e.Size)))
}

func (n narrator) deadSpaceKept(e event.DeadSpaceKept) Narration {
	return collecting(n.Rich("Left {1} of garbage in {2}.", "在{2}留下了{1}垃圾。", text.Size(e.Size), n.Space(e.Space)), n.Rich(
		"Wasting a little saves moving everything that follows; {1} more may be left in this way.",
		"浪费一点空间，就不必移动后面所有的对象；还可以这样再留下{1}。", text.Size(e.Allowance)))
}

func (n narrator) slid(e event.Slid) Narration {
	if e.From == e.To {
		return collecting(n.Rich("Slid {1} towards the start of {2}.", "已把{1}移向{2}的起始端。", n.name(e.Object), n.Space(e.To)), n.Rich(
			"That closes the gap of {1} before it.", "这样就填上了它前面{1}的空隙。", text.Size(e.FromAddr-e.Addr)))
	}
	return collecting(n.Rich("Moved {1} from {2} to {3}.", "已把{1}从{2}移到{3}。", n.name(e.Object), n.Space(e.From), n.Space(e.To)), n.Rich(
		"A full collection packs live objects into Old whatever their age, and into the young generation once Old is full.",
		"Full GC 不看年龄，把存活对象依次压缩到老年代，放不下的才留在新生代。"))
}
