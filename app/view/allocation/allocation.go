// Package allocation draws how threads share Eden.
//
// Eden is a bar that fills from the left, up to its top, and each piece of it bears the number of
// the thread that took it. Below, each thread has a row: its present TLAB, enlarged, or without
// TLABs its attempts to move the top, and then what its allocating has cost.
package allocation

import (
	"fmt"
	"slices"

	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/inspect"
)

// A View shows Eden and the threads that allocate in it.
type View picture.Subject

// A drawing is a View on its way to becoming a Picture.
type drawing struct {
	View
	*picture.Sketch
	inspect.Sharing
	eden           []inspect.Space // several under a collector with regions
	capacity, used int
	bar            picture.Rect
	row            float64
}

var threadLooks = []picture.Look{
	{Fill: picture.System, Stroke: picture.SystemEdge}, {Fill: picture.Live, Stroke: picture.LiveEdge},
	{Fill: picture.Tenured, Stroke: picture.TenuredEdge}, {Fill: picture.Active, Stroke: picture.ActiveEdge},
}

func lookOf(thread int) picture.Look {
	look := threadLooks[thread%len(threadLooks)]
	look.Weight, look.Radius = 1, 2
	return look
}

func keyOf(a inspect.Allocator) picture.Key { return picture.Key(fmt.Sprint("allocator ", a.Thread)) }

// Draw implements picture.Drawing.
func (v View) Draw(size picture.Size) *picture.Picture {
	d := &drawing{View: v, Sketch: picture.NewSketch(size), Sharing: v.Scene.Frame.Sharing}
	for _, space := range v.Scene.Frame.Spaces {
		if space.Name.Kind == event.Eden {
			d.eden, d.capacity, d.used = append(d.eden, space), d.capacity+space.Capacity, d.used+space.Used
		}
	}
	if d.capacity == 0 {
		return d.Only(v.Lang.Say("The heap has no Eden just now, so there are no TLABs to show.", "堆里此刻没有 Eden 区，也就没有 TLAB。"), v.Lang.Say("There is no Eden.", "没有 Eden 区。"))
	}
	room := d.Room
	d.row = d.Plain.Size + 6
	title := room.CutTop(d.row)
	title.CutLeft(d.Write("eden title", title, picture.Left, d.Strong, v.Lang.Space(event.Space{Kind: event.Eden})) + 7)
	title.CutLeft(d.Write("eden use", title, picture.Left, d.Fine, v.Lang.Say("{1} of {2}", "{1} / {2}", text.Size(d.used), text.Size(d.capacity))) + 7)
	d.Write("mode", title, picture.Right, d.Fine, d.mode()...)
	d.bar = room.CutTop(picture.Clamp(room.H*0.16, 20, 46))
	d.drawEden(room.CutTop(d.row))
	room.CutTop(picture.Clamp(room.H*0.05, 0, 10))
	d.drawThreads(room)
	return d.Picture
}

func (d *drawing) mode() []string {
	if d.Buffered {
		return []string{d.Lang.Say("Each thread takes a TLAB, and fills it alone", "每个线程领一块 TLAB，自己独用"), "TLAB"}
	}
	return []string{d.Lang.Say("No TLABs: every object moves the shared top", "没有 TLAB：每个对象都要移动共享的 top"), d.Lang.Say("no TLABs", "无 TLAB")}
}

// place returns where some addresses are on the bar, as far as they are in use.
func (d *drawing) place(start, end int) (picture.Rect, bool) {
	before, scale := 0, d.bar.W/float64(d.capacity)
	for _, space := range d.eden {
		if top := space.Start + space.Used; start >= space.Start && start < top {
			return picture.Rect{X: d.bar.X + float64(before+start-space.Start)*scale, Y: d.bar.Y, W: float64(min(end, top)-start) * scale, H: d.bar.H}, true
		}
		before += space.Capacity
	}
	return picture.Rect{}, false
}

func (d *drawing) drawEden(below picture.Rect) {
	d.Box("eden", d.bar, picture.Look{Fill: picture.Tray, Stroke: picture.TrayEdge, Weight: 1, Radius: 3})
	top := d.bar.X
	for i, space := range d.eden {
		if used, ok := d.place(space.Start, space.Start+space.Used); ok {
			d.Box(picture.Key(fmt.Sprint("used ", i)), used, picture.Look{Fill: picture.Garbage, Stroke: picture.GarbageEdge, Weight: 1, Radius: 2})
			if top == d.bar.X || space.Used < space.Capacity {
				top = used.Right()
			}
		}
	}
	earlier := picture.Rect{X: d.bar.X, Y: d.bar.Y, W: top - d.bar.X, H: d.bar.H}
	for _, claim := range d.claims() {
		if box, ok := d.place(claim.Start, claim.End); ok {
			earlier.W = min(earlier.W, box.X-earlier.X)
			d.drawClaim(claim, box)
		}
	}
	if d.Scene.Frame.Safepoint.Arrivals == nil { // there has been no pause
		d.Write("earlier", earlier, picture.Centred, d.Fine, d.Lang.Say("the JVM's own", "JVM 自用"), "JVM", "")
	}
	tip := picture.Point{X: picture.Clamp(top, 5, d.W-5), Y: below.Y + 1}
	d.Line("top", picture.Look{Fill: picture.Text}, tip, picture.Point{X: tip.X - 5, Y: tip.Y + 9}, picture.Point{X: tip.X + 5, Y: tip.Y + 9})
	before := below.CutLeft(tip.X - below.X)
	words := []string{d.Lang.Say("top · times moved: {1}", "top 指针，已移动{1}次", text.Number(d.Total.Swaps())), "top"}
	if before.W > below.W {
		d.Write("top words", before.Inset(9, 0), picture.Right, d.Strong, words...)
	} else {
		d.Write("top words", below.Inset(9, 0), picture.Left, d.Strong, words...)
	}
}

// claims adds to those on record the TLABs that are in use, such as the one in which the JVM started.
func (d *drawing) claims() []inspect.Claim {
	claims := slices.Clone(d.Claims)
	for _, a := range d.Allocators {
		if a.Buffer.Start != 0 && !slices.ContainsFunc(claims, func(c inspect.Claim) bool { return c.Start == a.Buffer.Start }) {
			claim := inspect.Claim{Thread: a.Thread, Buffer: true}
			claim.Start, claim.End = a.Buffer.Start, a.Buffer.End
			claims = append(claims, claim)
		}
	}
	return claims
}

// drawClaim makes a TLAB fill the bar's height, and objects outside one only its middle.
func (d *drawing) drawClaim(claim inspect.Claim, box picture.Rect) {
	key, look := picture.Key(fmt.Sprint("claim ", claim.Start)), lookOf(claim.Thread)
	if !claim.Buffer && d.Buffered {
		box, look.Radius = box.Inset(0, box.H/5), 6
	}
	if box.W < 3 {
		look.Fill, look.Stroke = look.Stroke, ""
	}
	d.Box(key, box, look, d.Fine.Inked(picture.Text).First(box.W-1, fmt.Sprint(claim.Thread)))
	if waste, ok := d.place(claim.End-claim.Wasted, claim.End); ok && waste.W >= 0.5 {
		d.Box(key+" waste", waste, picture.Look{Fill: picture.Alarm})
	}
}

// Describe implements picture.View.
func (v View) Describe() (lines []string) {
	for _, a := range v.Scene.Frame.Sharing.Allocators {
		lines = append(lines, v.Explain(picture.Target{Key: keyOf(a)}).String())
	}
	return lines
}

// Explain implements picture.View.
func (v View) Explain(target picture.Target) text.Rich {
	all := v.Scene.Frame.Sharing.Allocators
	a := all[max(0, slices.IndexFunc(all, func(a inspect.Allocator) bool { return keyOf(a) == target.Key }))]
	sentences := []text.Rich{v.Lang.Rich("Thread {1}. TLABs taken: {2}, wasting {3}. Objects outside a TLAB: {4}. Swaps retried: {5}, at a cost of {6}.",
		"线程{1}：领取 TLAB {2}次，浪费{3}；在 TLAB 之外分配{4}个对象；CAS 重试{5}次，竞争耗时{6}。",
		text.Code(a.Name), text.Number(a.Refills), text.Size(a.Wasted), text.Number(a.Outside), text.Number(a.Retries), text.Duration(a.Lost))}
	if b := a.Buffer; b.Start != 0 {
		sentences = append(sentences, v.Lang.Rich("Its TLAB of {1} has {2} left, and may be given up once no more than {3} are.",
			"当前的 TLAB 有{1}，还剩{2}；剩余不超过{3}时才可以丢弃换新。", text.Size(b.End-b.Start), text.Size(b.End-b.Top), text.Size(b.WasteLimit)))
	}
	return v.Lang.Sentences(sentences...)
}
