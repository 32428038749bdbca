package picture

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/order"
)

// drawChoice shows how a pause's time is spent: a bar as long as the goal, and below it the old regions that compete for it.
func (g *grid) drawChoice(room Rect) {
	if g.regions.Relocation != nil {
		g.drawRelocation(room)
		return
	}
	choice, say, s := g.choice(), g.Lang.Say, g.sketch
	title := say("Next pause, predicted", "下次停顿（预测）")
	if g.Choosing {
		title = say("Your collection set", "你选的回收集")
	} else if slices.ContainsFunc(g.cells, func(c cell) bool { return c.region != nil && c.Chosen }) {
		title = say("This pause, predicted", "本次停顿（预测）")
	}
	font, head := s.Strong, room.CutTop(g.line())
	if choice.Predicted() > choice.Goal {
		font.Ink = Alarm
	}
	predicted, goal := text.Millis(choice.Predicted()), choice.Goal.Milliseconds()
	head.CutRight(s.Write("choice time", head, Right, font, say("{1} of {2} ms", "{1} / {2} 毫秒", predicted, goal)) + 6)
	s.Write("choice title", head, Left, s.Strong, title, say("Predicted", "预测停顿"))
	g.drawBudget(room.CutTop(g.line()+2).Inset(0, 2), choice)

	if len(choice.Candidates) == 0 {
		g.drawOutlook(room, choice)
	} else if room.H >= 3*g.line() {
		g.drawRanking(room, choice)
	} else {
		s.Write("choice sum", room.CutTop(g.line()), Left, s.Fine, g.summary(choice))
	}
}

// choice is the collector's, or while an exercise asks for one the learner's, whose picks then come first.
func (g *grid) choice() event.CollectionSetChosen {
	choice := g.regions.Choice
	if !g.Choosing {
		return choice
	}
	place := func(c event.Candidate) int {
		if i := slices.Index(g.PickedRegions, c.Region); i >= 0 {
			return i
		}
		return len(g.PickedRegions)
	}
	choice.Candidates = order.Sorted(choice.Candidates, func(a, b event.Candidate) int { return place(a) - place(b) })
	choice.Taken = min(len(g.PickedRegions), len(choice.Candidates))
	return choice
}

func (g *grid) drawBudget(bar Rect, choice event.CollectionSetChosen) {
	s, scale := g.sketch, bar.W/float64(max(choice.Goal, choice.Predicted()))
	s.Box("budget", bar, RoleLook(event.Free))
	goal, rest := bar.X+float64(choice.Goal)*scale, bar
	part := func(key Key, time time.Duration, look Look, wordings ...string) {
		box := rest.CutLeft(float64(time) * scale)
		s.Box(key, box, look, Font{Size: 10, Ink: Text}.First(box.W-2, wordings...))
	}
	young := choice.Eden + choice.Survivors
	part("budget young", choice.YoungTime, LiveLook, g.Lang.Say("young: {1}", "新生代：{1}", g.Lang.Regions(young)), g.Lang.Say("young", "新生代"))
	for _, c := range choice.Candidates[:choice.Taken] {
		part("budget "+RegionKey(c.Region), c.Time, tenuredLook, tag(event.Old, c.Region), strconv.Itoa(c.Region))
	}
	s.Line("budget goal", Look{Stroke: Alarm, Weight: 2}, Point{goal, bar.Y - 2}, Point{goal, bar.Bottom() + 2})
}

func (g *grid) summary(choice event.CollectionSetChosen) string {
	freed := 0
	for _, c := range choice.Candidates[:choice.Taken] {
		freed += c.Reclaimable
	}
	return g.Lang.Say("{1} of {2} candidates, which free {3}", "{2}个候选取{1}个，腾出{3}", choice.Taken, len(choice.Candidates), text.Size(freed))
}

// drawRanking lists the candidates, best first. While the learner is choosing, their order must give nothing away.
func (g *grid) drawRanking(room Rect, choice event.CollectionSetChosen) {
	s, say := g.sketch, g.Lang.Say
	s.Write("choice sum", room.CutBottom(g.line()), Left, s.Fine, g.summary(choice))
	taken, listed := choice.Candidates[:choice.Taken], choice.Candidates
	if g.Choosing {
		listed = order.Sorted(listed, func(a, b event.Candidate) int { return a.Region - b.Region })
	}
	height := Clamp(room.H/float64(len(listed)+1), s.Fine.Size*Leading+0.5, g.line()+4)
	g.drawRow("ranking", room.CutTop(height), s.Fine, say("region", "区域"), say("live", "存活"), say("frees", "腾出"), say("takes", "耗时"))
	rows := int(room.H/height + 0.01)
	first := max(0, min(choice.Taken+2, len(listed))-rows) // so that the cut is in view
	for i, c := range listed[first:min(first+rows, len(listed))] {
		key, row, font := RegionKey(c.Region)+" row", room.CutTop(height), s.Fine
		if slices.Contains(taken, c) {
			font.Ink, font.Bold = Text, true
			s.Box(key+" ground", row.Inset(0, 0.5), Look{Fill: Active, Radius: 3})
		}
		if g.Selected == key {
			s.Box(key+" outline", row.Inset(0, 0.5), Look{Stroke: Text, Weight: 1.6, Radius: 3})
		}
		if first+i == choice.Taken && !g.Choosing {
			s.Line("ranking cut", Look{Stroke: Alarm, Weight: 1.2, Dash: Dashed}, Point{row.X, row.Y}, Point{row.Right(), row.Y})
		}
		bar := g.drawRow(key, row, font, tag(event.Old, c.Region), "", text.Size(c.Reclaimable), text.Millis(c.Time)+" ms").Inset(0, height/5)
		g.add(Shape{Key: key + " garbage", Rect: bar, Look: GarbageLook, Dead: 1})
		s.Box(key+" live", bar.CutLeft(bar.W*share(c.Live, g.regions.Size)), tenuredLook)
		g.Targets = append(g.Targets, Target{Key: key, Rect: row, Space: event.Region(event.Old, c.Region)})
	}
}

// drawRow sets a row's four columns, and returns the second.
func (g *grid) drawRow(key Key, row Rect, font Font, name, live, frees, takes string) Rect {
	unit := font.Size
	row = row.Inset(4, 0)
	g.sketch.Write(key+" name", row.CutLeft(4.2*unit), Left, font, name)
	g.sketch.Write(key+" takes", row.CutRight(5.2*unit), Right, font, takes)
	g.sketch.Write(key+" frees", row.CutRight(5*unit), Right, font, frees)
	g.sketch.Write(key+" share", row, Left, font, live)
	return row
}

// drawOutlook fills the place of the ranking until there is one, with how near the heap is to being marked.
func (g *grid) drawOutlook(room Rect, choice event.CollectionSetChosen) {
	s, say, crowding := g.sketch, g.Lang.Say, g.regions.Crowding
	s.Write("choice sum", room.CutTop(g.line()), Left, s.Fine,
		say("Young only: {1} of Eden, {2} of survivors", "只回收新生代：Eden {1}个，Survivor {2}个", choice.Eden, choice.Survivors), say("Young only", "只回收新生代"))
	if room.CutTop(g.line() / 2); room.H < g.line()+s.GaugeHeight() {
		return
	}
	var marking string
	if cycle := g.Scene.Frame.Cycle; cycle != nil && cycle.Phase != 0 {
		marking = say("Old regions: being marked", "老年代：正在标记")
	}
	s.Write("outlook", room.CutTop(g.line()), Left, s.Strong, cmp.Or(marking, say("Old regions: none is ranked", "老年代：尚无候选")))
	share, size := percent(crowding.Threshold, crowding.Capacity), text.Size(crowding.Occupied)
	s.Gauge("crowding", room.CutTop(s.GaugeHeight()),
		[]Portion{{Key: "crowding old", Bytes: crowding.Occupied, Look: tenuredLook, Wordings: []string{say("old and humongous, {1}", "老年代与巨型对象，{1}", size), size}}},
		Limit{Key: "crowding heap", Bytes: crowding.Capacity, Ink: Muted, Wordings: []string{text.Size(crowding.Capacity)}},
		Limit{Key: "crowding limit", Bytes: crowding.Threshold, Ink: Alarm, Dash: Dashed, Wordings: []string{say("marking at {1}", "{1}时开始标记", share), share}},
	)
}
