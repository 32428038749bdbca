// Package sizing draws the heap to scale, as its flags lay it out, and lets the boundaries be moved.
//
// Three bars go from the whole to the part: committed memory against reserved, young against old,
// and Eden against the survivor spaces. Each boundary wears the flag that put it there. Moving
// one only rewrites that flag: where the line then lies is for the simulated JVM to say.
package sizing

import (
	"strconv"
	"strings"

	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/timeline"
)

// A View is the layout of a scene's heap.
type View struct {
	picture.Subject
	Options *flags.Options
	Survey  *timeline.Survey
	Movable bool
	Drag    *Drag // nil unless one is under way
}

var (
	committedLook = picture.Look{Fill: picture.System, Stroke: picture.SystemEdge, Weight: 1}
	oldLook       = picture.Look{Fill: picture.Tenured, Stroke: picture.TenuredEdge, Weight: 1}
	reservedLook  = picture.Look{Stroke: picture.Muted, Weight: 1, Dash: picture.Dashed}
	guideLook     = picture.Look{Stroke: picture.TrayEdge, Weight: 1.2}
)

type drawing struct {
	View
	*picture.Sketch
	layout
	axis int64
	post float64 // where a handle's line may stand within a part of the row
}

// A row is a bar with a strip above it for handles.
type row struct{ handles, bar picture.Rect }

// barsIn returns the room that is left beside the rows' titles. A narrow picture has none.
func barsIn(s *picture.Sketch) picture.Rect {
	room := s.Room
	if s.W >= 560 {
		room.CutLeft(7.4 * s.Plain.Size)
	}
	return room
}

// Draw implements picture.Drawing.
func (v View) Draw(size picture.Size) *picture.Picture {
	d := drawing{View: v, Sketch: picture.NewSketch(size)}
	d.layout, d.axis = v.layout(), axisFor(v.Options.Heap.Max)
	if v.Drag != nil {
		d.Options, d.axis, d.Abrupt = v.Drag.options, axisFor(v.Drag.before.Heap.Max), true
	}
	say, room := v.Lang.Say, barsIn(d.Sketch)
	d.drawFooter(room.CutBottom(d.Plain.Size*picture.Leading + 2))
	height := room.H / 3
	cut := func(title string, more ...string) row {
		band := room.CutTop(height)
		band.CutBottom(height / 9)
		r := row{band.CutTop(picture.Clamp(band.H/3, 17, 27)), band}
		gutter := picture.Rect{X: d.Room.X, Y: band.Y, W: band.X - d.Room.X, H: band.H}
		width := gutter.W - 4
		d.Box(picture.Key("title "+title), gutter, picture.Look{}, d.Strong.First(width, title), d.Fine.First(width, more...))
		return r
	}
	d.drawHeap(cut(say("Heap", "堆"), ""))
	if len(d.young) == 0 {
		d.Write("undivided", room, picture.Centred, d.Plain.Inked(picture.Muted),
			say("This collector has no fixed boundary between young and old.", "这个收集器的新生代和老年代之间没有固定的分界。"), say("No fixed generations.", "没有固定的分代。"))
		return d.Picture
	}
	generations := cut(say("Generations", "分代"), "")
	spaces := cut(say("Young", "新生代"), say("magnified", "放大"))
	d.drawGenerations(generations, spaces)
	d.drawYoung(spaces)
	return d.Picture
}

// span returns the stretch of a bar between two numbers of bytes.
func (d drawing) span(bar picture.Rect, from, to int64) picture.Rect {
	x := func(bytes int64) float64 { return bar.X + bar.W*float64(min(bytes, d.axis))/float64(d.axis) }
	return picture.Rect{X: x(from), Y: bar.Y, W: x(to) - x(from), H: bar.H}
}

func (d drawing) drawHeap(r row) {
	h, say := d.Options.Heap, d.Lang.Say
	first := min(h.Initial, d.committed)
	beyond := d.span(r.bar, h.Max, d.axis)
	d.Line("axis", picture.Look{Stroke: picture.TrayEdge, Weight: 1.5, Dash: picture.Dotted}, beyond.West(), beyond.East())
	d.drawPart(reservedKey, d.span(r.bar, d.committed, h.Max), reservedLook, part{size: h.Max - d.committed},
		say("Reserved, not committed", "已保留，尚未提交"), say("Reserved", "仅保留"))
	d.drawPart(committedKey, d.span(r.bar, 0, first), committedLook, part{size: first}, say("Committed at the start", "启动时提交"), say("Committed", "已提交"))
	d.drawPart(grownKey, d.span(r.bar, first, d.committed), committedLook, part{size: d.committed - first}, say("Committed since", "后来提交"), say("Grown", "扩容"))
	d.drawHandles(r, handle{InitialHeap, d.span(r.bar, 0, h.Initial).Right()}, handle{LargestHeap, beyond.X})
}

func (d drawing) drawGenerations(r, below row) {
	h, say, young := d.Options.Heap, d.Lang.Say, d.wholeYoung()
	box := d.span(r.bar, 0, young.size)
	d.Line("lens left", guideLook, picture.Point{X: box.X, Y: box.Bottom()}, picture.Point{X: box.X, Y: below.bar.Y})
	d.Line("lens right", guideLook, picture.Point{X: box.Right(), Y: box.Bottom()}, picture.Point{X: box.Right(), Y: (box.Bottom() + below.handles.Y) / 2},
		picture.Point{X: below.bar.Right(), Y: (box.Bottom() + below.handles.Y) / 2}, picture.Point{X: below.bar.Right(), Y: below.bar.Y})
	d.post = d.span(r.bar, 0, h.Young.Initial).Right()
	generation := func(key, roomKey picture.Key, start, end int64, look picture.Look, p part, name string) {
		room, names := part{size: end - start - p.size}, []string{say("Room to grow", "扩容余地"), say("Room", "余地")}
		if !d.drawPart(key, d.span(r.bar, start, start+p.size), look, p, name) { // so it is named from next door
			more := text.Size(int(room.size))
			names = []string{say("‹ {1}, {2}", "‹ {1} {2}", name, text.Size(int(p.size))), "‹ " + name}
			room.figures = []string{say("and room for {1} more", "还可扩容{1}", more), "+ " + more}
		}
		d.drawPart(roomKey, d.span(r.bar, start+p.size, end), reservedLook, room, names...)
	}
	generation(youngKey, youngRoomKey, 0, h.Young.Max, picture.LiveLook, young, say("Young", "新生代"))
	generation(oldKey, oldRoomKey, h.Young.Max, h.Max, oldLook, d.old, say("Old", "老年代"))
	d.drawHandles(r, handle{InitialYoung, d.post}, handle{LargestYoung, d.span(r.bar, 0, h.Young.Max).Right()})
}

func spaceKey(index int) picture.Key { return picture.Key("space " + strconv.Itoa(index)) }

func (d drawing) drawYoung(r row) {
	rest, total := r.bar, float64(d.wholeYoung().size)
	for i, space := range d.young {
		names := []string{d.Lang.Title(event.Space{Kind: event.Eden})}
		if i > 0 {
			names = []string{d.Lang.Title(event.Space{Kind: event.Survivor, Index: i - 1}), "S" + strconv.Itoa(i-1)}
		}
		d.drawPart(spaceKey(i), rest.CutLeft(r.bar.W*float64(space.size)/total), picture.LiveLook, space, names...)
	}
	d.drawHandles(r, handle{EdenEnd, r.bar.X + r.bar.W*float64(d.young[0].size)/total})
}

// drawPart draws a stretch of memory, with a line along its foot for what is in use. It reports whether a name fits.
func (d drawing) drawPart(key picture.Key, box picture.Rect, look picture.Look, p part, names ...string) (named bool) {
	if p.size <= 0 {
		return false
	}
	if d.Selected == key {
		look.Stroke, look.Weight = picture.Text, 2.4
	}
	free := box
	if left := free.CutLeft(d.post - box.X); left.W > free.W {
		free = left
	}
	size, width, font := text.Size(int(p.size)), free.W-6, d.Strong
	if look.Fill == "" {
		font = d.Plain.Inked(picture.Muted)
	}
	figures := []string{size, strings.ReplaceAll(strings.TrimSuffix(size, "B"), " ", "")}
	if p.figures != nil {
		figures = p.figures
	} else if p.used > 0 {
		figures = append([]string{d.Lang.Say("{1}, with {2} in use", "{1}，已用{2}", size, text.Size(int(p.used)))}, figures...)
	}
	lines := []picture.Words{font.First(width, names...), d.Fine.First(width, figures...)}
	if short, brief := names[len(names)-1], figures[len(figures)-2]; box.H < (font.Size+d.Fine.Size)*picture.Leading+3 {
		lines = []picture.Words{font.First(width, names[0]+" "+brief, short+" "+brief, short)}
	}
	d.Box(key, box, look)
	d.Box(key+" name", free, picture.Look{}, lines...)
	d.Targets = append(d.Targets, picture.Target{Key: key, Rect: box})
	if p.used > 0 {
		foot := box.CutBottom(picture.Clamp(box.H/9, 2, 5))
		d.Box(key+" used", foot.CutLeft(foot.W*float64(p.used)/float64(p.size)), picture.Look{Fill: look.Stroke})
	}
	return lines[0].Text != ""
}

func (d drawing) drawFooter(line picture.Rect) {
	say := d.Lang.Say
	if d.Drag != nil {
		d.Write("outcome", line, picture.Left, d.Strong, say("Let go to run the program under these flags.", "松手后，程序按这些参数重新运行。"))
		return
	}
	if outcome := d.outcome(); outcome != "" {
		line.CutLeft(d.Write("outcome", line, picture.Left, d.Strong, outcome) + 12)
	}
	hint := d.Fine.First(line.W, say("Drag a flag, or select it and press ← or →", "拖动参数，或选中后按 ← →"), say("Drag a flag", "拖动参数"))
	if d.Movable && hint.Text != "" {
		d.Write("hint", line, picture.Right, d.Fine, hint.Text)
	}
}
