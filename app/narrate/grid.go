package narrate

import (
	"slices"
	"strconv"

	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/inspect"
)

// Region describes one: what is in it, what refers into it, and where it stands as a candidate, with its rank if that may be told.
func (g Guide) Region(number int, ranked bool) text.Rich {
	i := slices.IndexFunc(g.Frame.Spaces, func(s inspect.Space) bool { return s.Name.Index == number })
	if i < 0 {
		return nil
	}
	space, known := g.Frame.Spaces[i], g.Frame.Regions.Each[i]
	sentences := []text.Rich{{{Text: g.Overview(space)}}}
	if !g.Discreet {
		sentences = append(sentences, g.Rich("Of that, {1} is reachable.", "其中{1}可达。", text.Size(space.Live)))
	}
	if known.TAMS != 0 {
		sentences = append(sentences, g.Rich("Marking judges the {1} below its TAMS; whatever is put above counts as alive.",
			"标记只判定 TAMS 以下的{1}，之后放进来的对象一律视为存活。", text.Size(known.TAMS-space.Start)))
	}
	if relocation(g.Frame) != nil {
		return g.Sentences(append(sentences, g.departure(number))...)
	}
	return g.Sentences(append(sentences, g.rememberedSet(known.Remembered), g.candidacy(number, known, ranked))...)
}

func (g Guide) rememberedSet(referrers []gc.Referrer) text.Rich {
	const named = 5
	if len(referrers) == 0 {
		return g.Rich("Its remembered set is empty: no old region refers into it.", "它的记忆集是空的：没有老年代的 Region 引用它。")
	}
	cards := 0
	var numbers []text.Rich
	for i, referrer := range referrers {
		if cards += referrer.Cards; i < named {
			numbers = append(numbers, text.Rich{{Text: strconv.Itoa(referrer.Region)}})
		} else if i == named {
			numbers = append(numbers, g.Rich("{1} more", "另外{1}个", len(referrers)-named))
		}
	}
	return g.Rich("Cards in its remembered set: {1}, from {2} ({3}).", "它的记忆集里有{1}张卡，来自{2}（{3}）。", text.Number(cards), g.Regions(len(referrers)), g.List(numbers...))
}

func (g Guide) candidacy(number int, known gc.Region, ranked bool) text.Rich {
	candidates := g.Frame.Regions.Choice.Candidates
	rank := slices.IndexFunc(candidates, func(c event.Candidate) bool { return c.Region == number })
	var worth, standing text.Rich
	if rank >= 0 {
		c := candidates[rank]
		worth = g.Rich("Copying the {1} that marking found alive is predicted to take {2} ms, and frees {3}.",
			"复制标记判定存活的{1}预计需要{2}毫秒，可腾出{3}。", text.Size(c.Live), text.Millis(c.Time), text.Size(c.Reclaimable))
	}
	if known.Chosen {
		standing = g.Rich("It is in this pause's collection set.", "它在本次停顿的回收集里。")
	} else if rank >= 0 && ranked {
		standing = g.Rich("That makes it candidate {1} of {2}.", "因此它在{2}个候选中排第{1}。", rank+1, len(candidates))
	}
	return g.Sentences(worth, standing)
}

// RegionsInBrief sums up a heap of regions, which can be thousands, and returns the few that are worth
// a paragraph each: those of the program's variables. Of any other heap it returns just the spaces.
func (g Guide) RegionsInBrief(ranked bool) (paragraphs []string, spaces []inspect.Space) {
	const most = 6
	regions := g.Frame.Regions
	if regions == nil {
		return nil, g.Frame.Spaces
	}
	count := map[event.SpaceKind]int{}
	for _, space := range g.Frame.Spaces {
		count[space.Name.Kind] += space.Capacity / regions.Size
		held := func(root inspect.Root) bool {
			return root.TargetAddr >= space.Start && root.TargetAddr < space.Start+space.Capacity
		}
		if len(spaces) < most && slices.ContainsFunc(g.Frame.Roots, held) {
			spaces = append(spaces, space)
		}
	}
	if regions.Relocation != nil {
		paragraphs = []string{g.Say("Regions of {1}: {2} in use, {3} humongous and {4} free. {5}.", "每个 Region {1}：使用中{2}个，巨型对象{3}个，空闲{4}个。{5}。",
			text.Size(regions.Size), count[event.Heap], count[event.Humongous], count[event.Free], g.Barrier())}
		for _, d := range regions.Relocation.Departures {
			if d.Left > 0 && len(paragraphs) <= most {
				paragraphs = append(paragraphs, g.departure(d.From).String())
			}
		}
		return paragraphs, spaces
	}
	paragraphs = []string{g.Say("Regions of {1}: {2} Eden, {3} survivor, {4} old, {5} humongous and {6} free.",
		"每个 Region {1}：Eden {2}个，Survivor {3}个，老年代{4}个，巨型对象{5}个，空闲{6}个。",
		text.Size(regions.Size), count[event.Eden], count[event.Survivor], count[event.Old], count[event.Humongous], count[event.Free])}
	if ranked {
		told := narrator{Lang: g.Lang}.collectionSetChosen(regions.Choice)
		paragraphs = append(paragraphs, g.Sentences(told.Headline, told.Why).String())
	}
	return paragraphs, spaces
}
