// Package threads draws what each thread is doing, and how it came to a stop for a pause.
//
// Each thread has a lane, and time runs from left to right: from the request to stop, past
// each thread's arrival at a safepoint, to the last of them, when the collector can begin.
package threads

import (
	"fmt"
	"slices"
	"strings"

	"heaplab/app/narrate"
	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/inspect"
)

// A View shows the safepoint during a pause, the last one at the end of the run, and else the present.
type View picture.Subject

type lane struct {
	event.Arrival
	key   picture.Key
	roots []string // the variables that its stack maps report
}

func (v View) atSafepoint() bool {
	return len(v.Scene.Frame.Safepoint.Arrivals) > 0 && (v.Scene.Frame.Pause != nil || v.Scene.End != nil)
}

func (v View) lanes() (lanes []lane) {
	frame := v.Scene.Frame
	arrivals := frame.Safepoint.Arrivals
	if !v.atSafepoint() {
		arrivals = nil
		for _, thread := range frame.Threads {
			if depth := len(thread.Stack); depth > 0 {
				arrivals = append(arrivals, event.Arrival{Thread: thread.Name, State: thread.State, Line: thread.Stack[depth-1].Line})
			}
		}
	}
	for i, arrival := range arrivals {
		l := lane{Arrival: arrival, key: picture.Key(fmt.Sprint("lane ", i))}
		for _, root := range frame.Roots {
			if (root.Kind == inspect.Local || root.Kind == inspect.StaleSlot) && frame.Threads[root.Thread].Name == arrival.Thread {
				l.roots = append(l.roots, root.Name)
			} else if root.Kind == inspect.JNILocal && frame.Threads[root.Thread].Name == arrival.Thread {
				l.roots = append(l.roots, picture.HandleName(v.Lang, root.Kind))
			}
		}
		lanes = append(lanes, l)
	}
	return lanes
}

// A drawing is a View on its way to becoming a Picture. Its columns span all the lanes.
type drawing struct {
	View
	*picture.Sketch
	names, before, waiting, paused picture.Rect
}

var (
	runningLook = picture.Look{Fill: picture.Live, Stroke: picture.LiveEdge, Weight: 1, Radius: 4}
	safeLook    = picture.Look{Fill: picture.Tenured, Stroke: picture.TenuredEdge, Weight: 1, Dash: picture.Dashed, Radius: 4}
)

// Draw implements picture.Drawing.
func (v View) Draw(size picture.Size) *picture.Picture {
	d, lanes := &drawing{View: v, Sketch: picture.NewSketch(size)}, v.lanes()
	if len(lanes) == 0 {
		return d.Only(v.Lang.Say("No thread is running the program.", "没有线程在执行程序。"))
	}
	room := d.Room
	head, foot := room.CutTop(d.Plain.Size+8), room.CutBottom(d.Plain.Size+8)
	height := picture.Clamp(room.H/float64(len(lanes)), d.Plain.Size+8, 50)
	shown := min(len(lanes), int(room.H/height+0.01))
	room.H = height * float64(shown)
	foot.Y = room.Bottom()
	d.names = room.CutLeft(picture.Clamp(room.W*0.12, 58, 110))
	if d.before = room; v.atSafepoint() {
		d.before, d.paused = room.CutLeft(room.W*0.09), room.CutRight(room.W*0.24)
		d.waiting = room
		d.drawAxis(head, foot)
	} else {
		d.Write("asked", head, picture.Left, d.Fine, v.Lang.Say("No pause has been asked for.", "目前没有人要求停顿。"))
	}
	for i, l := range lanes[:shown] {
		d.drawLane(l, room.Y+float64(i)*height, height)
	}
	if shown < len(lanes) {
		foot.W = d.names.W
		d.Write("more", foot, picture.Left, d.Fine, v.Lang.Say("{1} more", "另有{1}个", len(lanes)-shown))
	}
	return d.Picture
}

func (d *drawing) stopping() bool { return d.Scene.Frame.Pause != nil && d.Scene.Frame.Pause.Stopping }

// awaiting reports whether a thread has yet to stop.
func (d *drawing) awaiting() bool {
	return d.stopping() && slices.ContainsFunc(d.lanes(), func(l lane) bool { return l.Halt == event.StillRunning })
}

// across returns the part of a column that lies in a row.
func across(column, row picture.Rect) picture.Rect {
	return picture.Rect{X: column.X, Y: row.Y, W: column.W, H: row.H}
}

func (d *drawing) drawAxis(head, foot picture.Rect) {
	say, took := d.Lang.Say, text.Duration(d.Scene.Frame.Safepoint.Took)
	look, title := picture.Look{Fill: picture.Active, Radius: 5}, []string{say("The collector works", "收集器工作"), "GC"}
	if d.stopping() {
		look, title = picture.Look{Stroke: picture.TrayEdge, Weight: 1, Dash: picture.Dashed, Radius: 5}, []string{say("The collector waits", "收集器在等待"), say("GC waits", "GC 等待")}
	}
	d.Box("pause", d.paused, look)
	d.Write("pause title", across(d.paused, head), picture.Centred, d.Strong, title...)
	d.Line("request", picture.Look{Stroke: picture.Alarm, Weight: 1.6}, picture.Point{X: d.waiting.X, Y: head.Y + 2}, picture.Point{X: d.waiting.X, Y: foot.Centre().Y})
	d.Write("asked", across(d.waiting.Inset(5, 0), head), picture.Left, d.Strong.Inked(picture.Alarm), say("Asked to stop", "要求停下"))
	if !d.awaiting() {
		d.Write("took", across(d.waiting, foot), picture.Centred, d.Strong, say("Time to safepoint: {1}", "到达安全点用时：{1}", took), took)
	}
	if d.Scene.End == nil {
		d.Write("roots", across(d.paused, foot), picture.Centred, d.Fine, say("each thread's roots", "各线程的 GC Roots"), say("roots", "根"))
	}
}

func (d *drawing) drawLane(l lane, y, height float64) {
	row := picture.Rect{X: d.Room.X, Y: y, W: d.Room.W, H: height}
	d.Targets = append(d.Targets, picture.Target{Key: l.key, Rect: row})
	if l.key == d.Selected {
		d.Box("selected", row, picture.Look{Stroke: picture.Text, Weight: 1.4, Radius: 5})
	}
	d.Write(l.key+" name", across(d.names.Inset(3, 0), row), picture.Left, d.Strong, l.Thread)
	row = row.Inset(0, max(2, (height-28)/2))
	bar, look, words := across(d.before, row), runningLook, d.doing(l)
	if l.State != event.Runnable {
		look = safeLook
	}
	switch {
	case !d.atSafepoint():
	case l.Halt == event.InSafeRegion:
		bar.W += d.waiting.W
		words = []string{d.Lang.Say("{1}: in a safe region, so nobody waits for it", "{1}：处于安全区域，不必等它", narrate.StateName(d.Lang, l.State)),
			d.Lang.Say("{1}: safe region", "{1}：安全区域", narrate.StateName(d.Lang, l.State))}
	default:
		d.drawArrival(l, bar, across(d.waiting, row))
		words = nil
	}
	if words != nil {
		d.Box(l.key, bar, look, d.Plain.Fit(bar.W-8, words...))
	}
	if d.atSafepoint() && l.Halt != event.StillRunning && len(l.roots) > 0 {
		d.Write(l.key+" roots", across(d.paused.Inset(5, 0), row), picture.Centred, d.Plain, strings.Join(l.roots, ", "), l.roots[0]+", …")
	}
}

func (v View) doing(l lane) []string {
	state := narrate.StateName(v.Lang, l.State)
	if l.State == event.Runnable {
		state = v.Lang.Say("running", "运行中")
	}
	return []string{v.Lang.Say("{1}, at line {2}", "{1}，第{2}行", state, l.Line), state}
}

// drawArrival lengthens a thread's bar to its safepoint, from which it stands idle.
func (d *drawing) drawArrival(l lane, bar, span picture.Rect) {
	const mark = 5.0
	reach := (span.W - mark) * float64(l.After) / float64(max(d.Scene.Frame.Safepoint.Took, 1))
	if d.awaiting() {
		reach *= 0.6 // the scale is not known until the last has arrived
	}
	ran, where := span.CutLeft(reach), narrate.HaltName(d.Lang, l.Arrival)
	bar.W += reach
	d.Box(l.key, bar, runningLook)
	words := []string{where, ""}
	if l.After > 0 {
		words = []string{text.Duration(l.After) + " · " + where, text.Duration(l.After)}
	}
	x, y := bar.Right(), bar.Centre().Y
	if l.Halt != event.StillRunning {
		d.Line(l.key+" idle", picture.Look{Stroke: picture.GarbageEdge, Weight: 1.2, Dash: picture.Dotted}, picture.Point{X: x, Y: bar.Bottom()}, picture.Point{X: span.Right(), Y: bar.Bottom()})
		d.Line(l.key+" poll", picture.Look{Fill: picture.Text},
			picture.Point{X: x - mark, Y: y}, picture.Point{X: x, Y: y - mark - 2}, picture.Point{X: x + mark, Y: y}, picture.Point{X: x, Y: y + mark + 2})
	}
	if ran.W > span.W {
		d.Write(l.key+" words", ran.Inset(9, 0), picture.Right, d.Plain, words...)
	} else {
		d.Write(l.key+" words", span.Inset(9, 0), picture.Left, d.Plain, words...)
	}
}

// Describe implements picture.View.
func (v View) Describe() (lines []string) {
	for _, l := range v.lanes() {
		lines = append(lines, v.Explain(picture.Target{Key: l.key}).String())
	}
	return lines
}

// Explain implements picture.View.
func (v View) Explain(target picture.Target) text.Rich {
	for _, l := range v.lanes() {
		switch name := text.Code(l.Thread); {
		case l.key != target.Key:
		case !v.atSafepoint():
			return v.Lang.Rich("Thread {1} is {2}.", "线程{1}：{2}。", name, v.doing(l)[0])
		default:
			return v.Lang.Rich("Thread {1}, {2} after it was asked to stop: {3}.", "线程{1}在被要求停下{2}之后：{3}。", name, text.Duration(l.After), narrate.HaltName(v.Lang, l.Arrival))
		}
	}
	return nil
}
