package allocation

import (
	"fmt"

	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/sim/inspect"
)

// A column is one figure of each thread's account.
type column struct {
	titles []string
	figure func(inspect.Allocator) string
}

func (d *drawing) columns(width float64) []column {
	say := d.Lang.Say
	refills := column{[]string{say("TLABs taken", "领取 TLAB"), "TLAB"}, func(a inspect.Allocator) string { return text.Number(a.Refills) }}
	wasted := column{[]string{say("wasted", "浪费")}, func(a inspect.Allocator) string { return text.Size(a.Wasted) }}
	outside := column{[]string{say("outside a TLAB", "TLAB 外分配"), say("outside", "TLAB 外")}, func(a inspect.Allocator) string { return text.Number(a.Outside) }}
	retries := column{[]string{say("CAS retries", "CAS 重试"), say("retries", "重试")}, func(a inspect.Allocator) string { return text.Number(a.Retries) }}
	lost := column{[]string{say("time lost", "竞争耗时"), say("lost", "耗时")}, func(a inspect.Allocator) string { return text.Duration(a.Lost) }}
	switch {
	case !d.Buffered:
		return []column{retries, lost}
	case width < 560:
		return []column{refills, wasted, outside}
	}
	return []column{refills, wasted, outside, retries}
}

func (d *drawing) drawThreads(room picture.Rect) {
	say, columns := d.Lang.Say, d.columns(room.W)
	nameWidth, width := picture.Clamp(room.W*0.13, 66, 120), picture.Clamp(room.W*0.1, 48, 96)
	head := room.CutTop(d.row - 2)
	head.CutLeft(nameWidth)
	figures := head.CutRight(width * float64(len(columns)))
	for i, c := range columns {
		d.Write(picture.Key(fmt.Sprint("column ", i)), figures.CutLeft(width), picture.Right, d.Fine, c.titles...)
	}
	titles := []string{say("Its present TLAB, enlarged", "当前的 TLAB（放大）"), say("Its TLAB", "当前 TLAB")}
	if !d.Buffered {
		titles = []string{say("Its compare-and-swaps on the top", "它对 top 指针的 CAS"), "CAS"}
	}
	d.Write("gauges", head, picture.Left, d.Fine, titles...)

	height := picture.Clamp(room.H/float64(len(d.Allocators)), d.row+1, 42)
	// The newest threads are the ones to keep, since main often only waits for them.
	for _, a := range d.Allocators[max(0, len(d.Allocators)-int(room.H/height+0.01)):] {
		row, key := room.CutTop(height), keyOf(a)
		d.Targets = append(d.Targets, picture.Target{Key: key, Rect: row})
		if key == d.Selected {
			d.Box("selected", row, picture.Look{Stroke: picture.Text, Weight: 1.4, Radius: 5})
		}
		row = row.Inset(0, max(1.5, (height-28)/2))
		name := row.CutLeft(nameWidth)
		badge := name.CutLeft(d.row).Inset(0, max(0, row.H-d.row)/2)
		d.Box(key+" number", badge, lookOf(a.Thread), d.Fine.Inked(picture.Text).First(badge.W, fmt.Sprint(a.Thread)))
		d.Write(key+" name", name.Inset(5, 0), picture.Left, d.Strong, a.Name)
		figures := row.CutRight(width * float64(len(columns)))
		for i, c := range columns {
			d.Write(picture.Key(fmt.Sprint(key, " figure ", i)), figures.CutLeft(width), picture.Right, d.Plain, c.figure(a))
		}
		if d.Buffered {
			d.drawBuffer(a, row)
		} else {
			d.drawSwaps(a, row)
		}
	}
}

func (d *drawing) drawBuffer(a inspect.Allocator, box picture.Rect) {
	key, b, say := keyOf(a), a.Buffer, d.Lang.Say
	if b.Start == 0 {
		why := say("none: it takes one when it next allocates", "暂时没有，下次分配时再领")
		if a.Ended {
			why = say("none: the thread has ended", "没有了：线程已结束")
		}
		d.Box(key+" buffer", box, picture.Look{Stroke: picture.TrayEdge, Weight: 1, Dash: picture.Dashed, Radius: 3}, d.Fine.Fit(box.W-6, why, say("none", "无")))
		return
	}
	look := lookOf(a.Thread)
	d.Box(key+" buffer", box, picture.Look{Fill: picture.Paper, Stroke: look.Stroke, Weight: 1, Radius: 3})
	used, free := text.Size(b.Top-b.Start), text.Size(b.End-b.Top)
	filled := box.CutLeft(box.W * float64(b.Top-b.Start) / float64(b.End-b.Start))
	d.Box(key+" filled", filled, look, d.Plain.First(filled.W-6, say("{1} used", "已用{1}", used), used))
	d.Line(key+" top", picture.Look{Stroke: picture.Text, Weight: 2}, picture.Point{X: box.X, Y: box.Y}, picture.Point{X: box.X, Y: box.Bottom()})
	d.Box(key+" free", box, picture.Look{}, d.Plain.Inked(picture.Muted).First(box.W-6, say("{1} free", "剩余{1}", free), free))
}

// drawSwaps scales every thread's attempts by those of the busiest.
func (d *drawing) drawSwaps(a inspect.Allocator, box picture.Rect) {
	most := 1
	for _, other := range d.Allocators {
		most = max(most, other.Swaps()+other.Retries)
	}
	key, scale, say := keyOf(a), box.W/float64(most), d.Lang.Say
	won, failed := box.CutLeft(float64(a.Swaps())*scale), box.CutLeft(float64(a.Retries)*scale)
	d.Box(key+" won", won, lookOf(a.Thread), d.Plain.First(won.W-6, say("{1} succeeded", "成功{1}次", text.Number(a.Swaps())), text.Number(a.Swaps())))
	if a.Retries > 0 {
		d.Add(picture.Shape{
			Key: key + " failed", Rect: failed, Dead: 1, Look: picture.Look{Stroke: picture.Alarm, Weight: 1.4, Radius: 2},
			Label: picture.LabelOf(failed.H, d.Strong.Inked(picture.Alarm).First(failed.W-6, say("{1} failed", "失败{1}次", text.Number(a.Retries)), say("failed", "失败"))),
		})
	}
}
