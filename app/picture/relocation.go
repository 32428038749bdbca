package picture

import (
	"strconv"

	"heaplab/app/text"
	"heaplab/sim/gc"
)

// drawRelocation takes the place of drawChoice for a collector that empties regions while the program runs.
// It shows which barrier is on, and how far each chosen region has been emptied, or else how near the next cycle is.
func (g *grid) drawRelocation(room Rect) {
	s, say, departures := g.sketch, g.Lang.Say, g.regions.Relocation.Departures
	head := room.CutTop(g.line())
	head.CutLeft(s.Write("barrier", head, Left, s.Strong, g.guide().Barrier()) + 6)
	if len(departures) == 0 {
		g.drawFullness(room)
		return
	}
	s.Write("departures", head, Right, s.Fine, say("emptying {1}", "正在清空{1}", g.Lang.Regions(len(departures))), "")
	height := Clamp(room.H/float64(len(departures)), s.Fine.Size*Leading+0.5, g.line()+4)
	rows, first := int(room.H/height+0.01), 0
	for first+rows < len(departures) && departures[first].Left == 0 { // so that the work is in view
		first++
	}
	for _, d := range departures[first:min(first+rows, len(departures))] {
		g.drawDeparture(room.CutTop(height), d)
	}
}

func (g *grid) drawDeparture(row Rect, d gc.Departure) {
	s, say, key := g.sketch, g.Lang.Say, RegionKey(d.From)+" row"
	g.Targets = append(g.Targets, Target{Key: key, Rect: row, Space: g.byIndex[d.From].Name})
	s.Write(key+" name", row.CutLeft(5.6*s.Fine.Size), Left, s.Fine, strconv.Itoa(d.From)+" → "+strconv.Itoa(d.To))
	left := say("{1} to go", "还剩{1}", text.Size(d.Left))
	if d.Left == 0 {
		left = say("all moved", "已搬完")
	}
	s.Write(key+" left", row.CutRight(7.6*s.Fine.Size), Right, s.Fine, left, text.Size(d.Left))
	bar := row.Inset(0, row.H/5)
	s.Box(key+" bar", bar, Look{Fill: Tray, Stroke: TrayEdge, Weight: 1})
	if d.Left < d.Live {
		s.Box(key+" moved", bar.CutLeft(bar.W*share(d.Live-d.Left, d.Live)), LiveLook)
	}
}

func (g *grid) drawFullness(room Rect) {
	s, say, crowding := g.sketch, g.Lang.Say, g.regions.Crowding
	size, threshold := text.Size(crowding.Occupied), text.Size(crowding.Threshold)
	if room.H < s.GaugeHeight() {
		s.Write("crowding sum", room.CutTop(g.line()), Left, s.Fine, say("{1} in use; a cycle begins at {2}", "已用{1}，到{2}时开始收集", size, threshold), size)
		return
	}
	s.Gauge("crowding", room.CutTop(s.GaugeHeight()),
		[]Portion{{Key: "crowding used", Bytes: crowding.Occupied, Look: LiveLook, Wordings: []string{say("in use, {1}", "已用{1}", size), size}}},
		Limit{Key: "crowding heap", Bytes: crowding.Capacity, Ink: Muted, Wordings: []string{text.Size(crowding.Capacity)}},
		Limit{Key: "crowding limit", Bytes: crowding.Threshold, Ink: Alarm, Dash: Dashed, Wordings: []string{say("cycle at {1}", "{1}时开始收集", threshold), threshold}},
	)
}
