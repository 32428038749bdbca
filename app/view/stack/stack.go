// Package stack draws one thread's stack between the two areas that all threads share.
//
// On the left is the method area, with the bytecode of the open frame. In the middle are
// the frames, the innermost on top. On the right is the heap. Arrows lead outwards from
// the frames: the program counter to its instruction, and each reference to its object.
package stack

import (
	"fmt"
	"slices"

	"heaplab/app/narrate"
	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/sim/inspect"
)

// A View shows the thread whose turn it is, or the one that has been selected.
type View picture.Subject

func threadKey(name string) picture.Key { return picture.Key("thread " + name) }

func frameKey(thread string, frame *inspect.StackFrame) picture.Key {
	return picture.Key(fmt.Sprint("frame ", frame.Depth, " of ", thread))
}

// A focus is the stack that is shown, and the frame whose code is.
type focus struct {
	inspect.Thread
	stack *inspect.Stack
	open  *inspect.StackFrame // nil if the thread runs none of the program's code
}

func (v View) focusOn(index int) focus {
	f := focus{Thread: v.Scene.Frame.Threads[index], stack: &v.Scene.Frame.Stacks[index]}
	for i := range f.stack.Frames {
		if frame := &f.stack.Frames[i]; frame.Listing != nil && (f.open == nil || frameKey(f.Name, f.open) != v.Selected) {
			f.open = frame
		}
	}
	return f
}

// threads returns those that run the program's code.
func (v View) threads() (all []focus) {
	for i := range v.Scene.Frame.Threads {
		if f := v.focusOn(i); f.open != nil {
			all = append(all, f)
		}
	}
	return all
}

// chosen prefers the selected thread, then one that has just halted, then the one that runs.
func (v View) chosen(all []focus) focus {
	for _, wanted := range []func(focus) bool{
		func(f focus) bool { return v.Selected == threadKey(f.Name) || v.Selected == frameKey(f.Name, f.open) },
		func(f focus) bool { return f.Name == v.Scene.Halted().Thread },
		func(f focus) bool { return f.Current },
	} {
		if i := slices.IndexFunc(all, wanted); i >= 0 {
			return all[i]
		}
	}
	return all[0]
}

// A drawing is a View on its way to becoming a Picture.
type drawing struct {
	View
	*picture.Sketch
	focus
	row      float64 // the height of a slot, and of an instruction
	counter  picture.Point
	pointers []pointer
}

// Draw implements picture.Drawing.
func (v View) Draw(size picture.Size) *picture.Picture {
	d := &drawing{View: v, Sketch: picture.NewSketch(size)}
	all := v.threads()
	if len(all) == 0 {
		return d.Only(v.Lang.Say("Every method has returned, so no frame is left. Go back on the timeline to see them.", "方法都已返回，栈帧一个不剩。在时间线上后退就能看到它们。"))
	}
	d.focus, d.row = v.chosen(all), d.Plain.Size+5.5
	room, gap := d.Room, picture.Clamp(size.W*0.035, 9, 34)
	code := room.CutLeft(min(room.W*0.27, 300))
	heap := room.CutRight(picture.Clamp(room.W*0.25, 66, 220))
	room.CutLeft(gap * 0.7)
	room.CutRight(gap * 1.3)

	say := v.Lang.Say
	d.heading("code", code.CutTop(d.row+3), say("Method area", "方法区"), say("shared", "线程共享"))
	d.heading("heap", heap.CutTop(d.row+3), say("Heap", "堆"), say("shared", "线程共享"))
	d.threadChoice(room.CutTop(d.row+3), all)
	d.drawGauge(room.CutBottom(d.row + 6))
	d.drawFrames(room)
	d.drawCode(code)
	d.drawHeap(heap)
	return d.Picture
}

func (d *drawing) heading(key picture.Key, row picture.Rect, title, aside string) {
	row.CutBottom(3)
	row.CutLeft(d.Write(key+" title", row, picture.Left, d.Strong, title) + 7)
	d.Write(key+" aside", row, picture.Left, d.Fine, aside, "")
}

// threadChoice heads the stack with its thread's name, among those of the others.
func (d *drawing) threadChoice(row picture.Rect, all []focus) {
	say := d.Lang.Say
	if len(all) == 1 {
		d.heading("stack", row, say("Stack", "虚拟机栈"), say("thread {1} only", "线程{1}私有", d.Name))
		return
	}
	row.CutBottom(3)
	row.CutLeft(d.Write("stack title", row, picture.Left, d.Strong, say("Stack", "栈")) + 6)
	width := min(row.W/float64(len(all)), 90)
	for _, f := range all {
		chip, look, font := row.CutLeft(width).Inset(1.5, 0), picture.Look{Stroke: picture.TrayEdge, Weight: 1, Radius: 9}, d.Fine
		if f.stack == d.stack {
			look.Fill, look.Stroke, font.Ink, font.Bold = picture.Live, picture.LiveEdge, picture.Text, true
		}
		key := threadKey(f.Name)
		if _, taken := d.Find(key); !taken { // threads may share a name
			d.Box(key, chip, look, font.Fit(chip.W-6, f.Name))
			d.Targets = append(d.Targets, picture.Target{Key: key, Rect: chip})
		}
	}
}

// drawGauge sets the stack's use against -Xss. In a pause, the stack map matters more.
func (d *drawing) drawGauge(row picture.Rect) {
	bar := row.CutTop(8)
	bar.CutTop(3)
	full, ink := min(1, float64(d.stack.Used)/float64(d.stack.Limit)), picture.LiveEdge
	if full > 0.9 {
		ink = picture.Alarm
	}
	d.Box("gauge", bar, picture.Look{Fill: picture.Garbage, Radius: 2.5})
	d.Box("gauge used", bar.CutLeft(max(3, bar.W*full)), picture.Look{Fill: ink, Radius: 2.5})
	if d.Scene.Frame.Pause != nil {
		d.Write("gauge words", row, picture.Left, d.Fine.Inked(picture.Note), d.stackMap(d.open),
			d.Lang.Say("Ticked slots are roots", "打勾的槽位是 GC Roots"))
		return
	}
	used, limit := text.Size(d.stack.Used), text.Size(d.stack.Limit)
	d.Write("gauge words", row, picture.Left, d.Fine, d.use(d.focus), d.Lang.Say("{1} of {2}", "{1} / {2}", used, limit))
}

func (v View) use(f focus) string {
	return v.Lang.Say("Depth {1} · {2} of the {3} that -Xss{4}k leaves for frames", "深度{1} · 已用{2}，-Xss{4}k 可供栈帧使用的有{3}",
		text.Number(f.stack.Depth), text.Size(f.stack.Used), text.Size(f.stack.Limit), f.stack.Size>>10)
}

// stackMap names the slots of a frame that a collector would be told of.
func (v View) stackMap(frame *inspect.StackFrame) string {
	var roots []text.Rich
	for _, slot := range frame.Locals {
		if isReported(slot) {
			roots = append(roots, text.Code(v.slotName(slot)))
		}
	}
	if slices.ContainsFunc(frame.Operands, isReported) {
		roots = append(roots, v.Lang.Rich("an operand", "操作数"))
	}
	if len(roots) == 0 {
		return v.Lang.Say("The stack map of {1} has no references.", "{1}的 OopMap 中没有引用。", frame.Name())
	}
	return v.Lang.Say("The stack map of {1} reports {2}.", "{1}的 OopMap 记录了{2}。", frame.Name(), v.Lang.List(roots...))
}

func isReported(slot inspect.Slot) bool { return slot.Target.ID != 0 || slot.Value == "null" }

// Describe implements picture.View.
func (v View) Describe() (lines []string) {
	for _, f := range v.threads() {
		lines = append(lines, v.thread(f).String())
		for i := range slices.Backward(f.stack.Frames) {
			lines = append(lines, v.frame(&f.stack.Frames[i]).String())
		}
	}
	return lines
}

// Explain implements picture.View.
func (v View) Explain(target picture.Target) text.Rich {
	for _, f := range v.threads() {
		if target.Key == threadKey(f.Name) {
			return v.thread(f)
		}
		for i := range f.stack.Frames {
			if frame := &f.stack.Frames[i]; target.Key == frameKey(f.Name, frame) {
				return v.frame(frame)
			}
		}
	}
	return v.Lang.Rich("An object on the heap.", "堆上的一个对象。")
}

func (v View) thread(f focus) text.Rich {
	return v.Lang.Rich("Thread {1} is {2}. {3}.", "线程{1}：{2}。{3}。", text.Code(f.Name), narrate.StateName(v.Lang, f.State), v.use(f))
}

func (v View) frame(frame *inspect.StackFrame) text.Rich {
	name, rich := text.Code(frame.Name()), v.Lang.Rich
	switch {
	case frame.Library && !frame.Native:
		return rich("{1} is the JDK's own code, in frames of {2}.", "{1}是 JDK 自己的代码，栈帧共{2}。", name, text.Size(frame.Bytes))
	case frame.Native:
		return rich("{1} is native code. It has no bytecode, and reaches objects only through JNI handles, which are roots.",
			"{1}是本地方法：没有字节码，只能通过 JNI 引用访问对象，这些引用也是 GC Roots。", name)
	}
	list := func(slots []inspect.Slot, named bool) text.Rich {
		var items []text.Rich
		for _, slot := range slots {
			if value := v.slotValue(slot); named {
				items = append(items, text.Code(v.slotName(slot)+" = "+value))
			} else {
				items = append(items, text.Code(value))
			}
		}
		if len(items) == 0 {
			return rich("none", "无")
		}
		return v.Lang.List(items...)
	}
	at := frame.Instruction()
	return v.Lang.Sentences(
		rich("The frame of {1} takes {2}, and is at offset {3}, {4}, of line {5}.", "{1}的栈帧占{2}，执行到第{5}行、偏移{3}处的{4}。",
			name, text.Size(frame.Bytes), at.Offset, text.Code(at.String()), at.Line),
		rich("Variables: {1}. Operands: {2}.", "局部变量：{1}。操作数：{2}。", list(frame.Locals, true), list(frame.Operands, false)),
		rich("{1}", "{1}", v.stackMap(frame)))
}
