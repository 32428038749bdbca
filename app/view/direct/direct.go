// Package direct draws the memory that a program has taken outside the heap.
//
// Two gauges show the trouble with it: native memory can be full while the heap, which alone
// brings collections about, is nearly empty. Below them, each row is a block and the two small
// objects that it hangs on: the buffer, and the Cleaner that waits for the buffer to die.
package direct

import (
	"cmp"
	"slices"
	"strconv"

	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/inspect"
)

// A View is the native memory of a scene.
type View picture.Subject

const gaugeKey picture.Key = "native memory"

var (
	blockLook   = picture.Look{Fill: picture.Tenured, Stroke: picture.TenuredEdge, Weight: 1}
	cleanerLook = picture.Look{Fill: picture.System, Stroke: picture.SystemEdge, Weight: 1}
)

func keyOf(block inspect.NativeBlock) picture.Key {
	return picture.Key("block " + strconv.FormatInt(int64(block.Addr), 16))
}

func (v View) direct() *inspect.Direct { return &v.Scene.Frame.Direct }

type drawing struct {
	View
	*picture.Sketch
}

// Draw implements picture.Drawing.
func (v View) Draw(size picture.Size) *picture.Picture {
	d := drawing{v, picture.NewSketch(size)}
	say, room := v.Lang.Say, d.Room
	left := room.CutLeft(max(0.42*room.W, min(0.52*room.W, 190)))
	room.CutLeft(0.04 * size.W)
	d.heapGauge(left.CutTop(d.GaugeHeight()))
	d.nativeGauge(room.CutTop(d.GaugeHeight()))
	objects := d.Panel("heap", left, say("Heap: what the collector sees", "堆：收集器看得见的部分"), say("Heap", "堆"))
	blocks := d.Panel("native", room, say("Native memory: no collector looks here", "本地内存：收集器不管这里"), say("Native memory", "本地内存"))

	all, count := v.direct().Blocks, 0
	for _, each := range v.direct().Count {
		count += each
	}
	if count == 0 {
		d.Write("empty", blocks, picture.Centred, d.Plain.Inked(picture.Muted), say("The program has no memory outside the heap.", "程序没有占用堆外内存。"), say("None taken.", "尚未占用。"))
		return d.Picture
	}
	fit, height := picture.Rows(blocks.H, len(all), 21, 44)
	if fit < count {
		footer := blocks.CutBottom(d.Fine.Size*picture.Leading + 2)
		fit, height = picture.Rows(blocks.H, len(all), 21, 44)
		d.Write("others", footer, picture.Left, d.Fine, say("and {1} older blocks", "另有{1}个更早的内存块", text.Number(count-fit)), "+ "+text.Number(count-fit))
	}
	largest := slices.MaxFunc(all, func(a, b inspect.NativeBlock) int { return a.Size - b.Size }).Size
	for _, block := range all[len(all)-fit:] {
		box := blocks.CutTop(height).Inset(0, 2)
		box.W *= max(0.4, float64(block.Size)/float64(max(largest, 1)))
		d.row(block, objects.CutTop(height).Inset(0, 2), box)
	}
	return d.Picture
}

func (v View) heap() (used, capacity int) {
	for _, space := range v.Scene.Frame.Spaces {
		used, capacity = used+space.Used, capacity+space.Capacity
	}
	return used, capacity
}

func (d drawing) heapGauge(room picture.Rect) {
	used, capacity := d.heap()
	d.Gauge("heap gauge", room,
		[]picture.Portion{{Key: "heap used", Bytes: used, Look: picture.LiveLook, Wordings: []string{d.Lang.Say("{1} in use", "已用{1}", text.Size(used))}}},
		picture.Limit{Key: "heap size", Bytes: capacity, Ink: picture.Muted, Wordings: []string{d.Lang.Say("heap {1}", "堆{1}", text.Size(capacity))}})
}

func (d drawing) nativeGauge(room picture.Rect) {
	say, bytes := d.Lang.Say, d.direct().Bytes
	held, dead := bytes[inspect.InUse], bytes[inspect.Abandoned]+bytes[inspect.AboutToGo]
	if d.HideGarbage {
		held, dead = held+dead, 0
	}
	portions := []picture.Portion{
		{Key: "held", Bytes: held, Look: blockLook, Wordings: []string{say("{1} of buffers", "缓冲区{1}", text.Size(held)), text.Size(held)}},
		{Key: "dead", Bytes: dead, Look: picture.GarbageLook, Dead: true, Wordings: []string{say("{1} of dead buffers", "已死的缓冲区{1}", text.Size(dead)), say("{1} dead", "已死{1}", text.Size(dead))}},
		{Key: "unowned", Bytes: bytes[inspect.Unowned], Look: cleanerLook, Wordings: []string{
			say("{1} by Unsafe, outside the limit", "Unsafe 申请的{1}，不受上限约束", text.Size(bytes[inspect.Unowned])), "Unsafe " + text.Size(bytes[inspect.Unowned]),
		}},
	}
	var limits []picture.Limit
	if limit := d.direct().Limit; limit > 0 {
		limits = append(limits, picture.Limit{Key: "limit", Bytes: limit, Ink: picture.Alarm, Wordings: []string{
			"MaxDirectMemorySize " + text.Size(limit), say("limit {1}", "上限{1}", text.Size(limit)),
		}})
	}
	d.Gauge(gaugeKey, room, portions, limits...)
	d.Offer(gaugeKey, room, d.Selected)
}

func (d drawing) row(block inspect.NativeBlock, objects, box picture.Rect) {
	say, key := d.Lang.Say, keyOf(block)
	dead := block.Fate == inspect.Abandoned && !d.HideGarbage
	look, notes := blockLook, []string{say("freed when its buffer has been collected", "缓冲区对象被回收之后才释放")}
	switch {
	case block.Fate == inspect.Unowned:
		look, notes = cleanerLook, []string{say("no owner: only freeMemory frees it", "没有主人：只能用 freeMemory 释放"), say("no owner", "没有主人")}
	case block.Fate == inspect.AboutToGo:
		look, notes = picture.ActiveLook, []string{say("its Cleaner is about to free it", "Cleaner 即将释放它"), say("going", "即将释放")}
	case d.HideGarbage:
		notes = nil
	case dead:
		notes = []string{say("still taken: waiting for a collection", "仍被占用：等待一次垃圾收集"), say("waiting for a GC", "等待 GC")}
	}
	d.Thing(key, box, look, dead, text.Size(block.Size), notes...)
	d.Offer(key, box, d.Selected)
	if block.Fate == inspect.Unowned {
		return
	}
	cleaner, buffer := objects.CutLeft(0.38*objects.W), objects.CutRight(0.8*objects.W)
	if block.Fate == inspect.AboutToGo {
		d.cleaner(key, cleaner, picture.ActiveLook)
		d.Arrow(key+" frees", picture.Look{Stroke: picture.ActiveEdge, Weight: 1.6}, cleaner.East(), box.West())
		return
	}
	size := text.Size(block.Buffer.Size)
	d.cleaner(key, cleaner, cleanerLook)
	d.Thing(key+" buffer", buffer, picture.LiveLook, dead, d.name(block), size+" · "+d.Lang.Space(block.Buffer.Space), size)
	d.Arrow(key+" watches", picture.Look{Stroke: picture.Muted, Weight: 1.3, Dash: picture.DashOf(event.Phantom)}, cleaner.East(), buffer.West())
	d.Arrow(key+" owns", picture.Look{Stroke: picture.TenuredEdge, Weight: 1.3}, buffer.East(), box.West())
}

func (d drawing) cleaner(block picture.Key, box picture.Rect, look picture.Look) {
	look.Radius = 4
	d.Box(block+" cleaner", box, look, d.Plain.Shortened(box.W-4, "Cleaner"))
}

func (v View) name(block inspect.NativeBlock) string {
	if block.Buffer.Name == "" && block.Part != "" {
		return v.Lang.Say("held by {1}", "被{1}引用", block.Part)
	}
	return cmp.Or(block.Buffer.Name, v.Lang.Say("a buffer", "缓冲区"))
}

// Explain implements picture.View.
func (v View) Explain(target picture.Target) text.Rich {
	for _, block := range v.direct().Blocks {
		if keyOf(block) == target.Key {
			return v.explain(block)
		}
	}
	bytes := v.direct().Bytes
	used, capacity := v.heap()
	sentences := []text.Rich{v.Lang.Rich("Direct buffers hold {1} outside the heap, while the heap itself holds {2} of {3}.",
		"直接缓冲区在堆外占了{1}，而堆本身共{3}，只用了{2}。",
		text.Size(bytes[inspect.InUse]+bytes[inspect.Abandoned]+bytes[inspect.AboutToGo]), text.Size(used), text.Size(capacity))}
	if limit := v.direct().Limit; limit > 0 {
		sentences = append(sentences, v.Lang.Rich("They may hold {1}.", "它们的上限是{1}。", text.Size(limit)))
	}
	if bytes[inspect.Unowned] > 0 {
		sentences = append(sentences, v.Lang.Rich("Another {1} came straight from Unsafe.", "另有{1}是直接通过 Unsafe 申请的。", text.Size(bytes[inspect.Unowned])))
	}
	return v.Lang.Sentences(sentences...)
}

func (v View) explain(block inspect.NativeBlock) text.Rich {
	rich, size := v.Lang.Rich, text.Size(block.Size)
	switch block.Fate {
	case inspect.Unowned:
		return rich("{1} from Unsafe.allocateMemory. No object owns it and no limit counts it; it stays until freeMemory is called.",
			"{1}，来自 Unsafe.allocateMemory。它不属于任何对象，也不计入任何上限，调用 freeMemory 之前一直占着。", size)
	case inspect.AboutToGo:
		return rich("{1} whose buffer has been collected. The Reference Handler thread is about to run its Cleaner.",
			"{1}，它的缓冲区对象已被回收，Reference Handler 线程即将运行它的 Cleaner。", size)
	}
	owner := rich("{1}, owned by {2}, an object of {3} in {4}.", "{1}，属于{2}，后者只是{4}里一个{3}的对象。",
		size, text.Code(v.name(block)), text.Size(block.Buffer.Size), v.Lang.Space(block.Buffer.Space))
	if block.Fate == inspect.InUse || v.HideGarbage {
		return v.Lang.Sentences(owner, rich("A Cleaner watches that through a phantom reference.", "一个 Cleaner 通过虚引用盯着这个对象。"))
	}
	return v.Lang.Sentences(owner, rich("That is garbage, but the block stays until a collection of {1} finds out.",
		"这个对象已是垃圾，但要等{1}被收集时才会发现，在那之前内存块一直占着。", v.Lang.Space(block.Buffer.Space)))
}

// Describe implements picture.View.
func (v View) Describe() []string {
	paragraphs := []string{v.Explain(picture.Target{Key: gaugeKey}).String()}
	for _, block := range v.direct().Blocks {
		paragraphs = append(paragraphs, v.explain(block).String())
	}
	return paragraphs
}
