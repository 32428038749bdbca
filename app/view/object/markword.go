package object

import (
	"fmt"

	"heaplab/app/picture"
	"heaplab/sim/event"
	"heaplab/sim/inspect"
)

// A band is a run of the mark word's bits with one meaning.
type band struct {
	width int
	names []string
	ink   picture.Ink // empty for bits that are not used
	bits  int
	// opaque marks an address outside the heap, whose bits the simulator does not have.
	opaque bool
}

// The two lowest bits.
const (
	thinLocked = 0b00
	unlocked   = 0b01
	inflated   = 0b10
	forwarded  = 0b11
)

func lockBits(o *inspect.Object) int {
	switch {
	case o.Header.Forwarded():
		return forwarded
	case o.Lock.Waiting > 0:
		return inflated
	case o.Lock.Owner != "":
		return thinLocked
	}
	return unlocked
}

// bands divides the mark word as HotSpot does, from the highest bit down.
func (v View) bands(o *inspect.Object) []band {
	say := v.Lang.Say
	unused := []string{say("unused", "未使用"), ""}
	hash := band{width: 31, names: []string{say("identity hash", "identity hash"), "hash"}, ink: picture.Live, bits: int(o.Header.Hash())}
	age := band{width: 4, names: []string{say("age", "年龄")}, ink: picture.Tenured, bits: o.Age}
	lock := band{width: 2, names: []string{say("lock", "锁"), ""}, ink: picture.Active, bits: lockBits(o)}
	pointer := func(english, chinese string) []band {
		return []band{{width: 62, names: []string{say(english, chinese), ""}, ink: picture.System, opaque: true}, lock}
	}
	switch compact := v.Scene.Frame.Layout.IsCompact(); {
	case lock.bits == forwarded:
		return pointer("the object's next address", "对象的新地址")
	case compact:
		class := band{width: 22, names: []string{say("class pointer", "类型指针")}, ink: picture.System, opaque: true}
		return []band{class, hash, {width: 4, names: unused}, age, {width: 1, names: []string{""}}, lock}
	case lock.bits == thinLocked:
		return pointer("address of a lock record, on the owner's stack", "指向栈上锁记录的指针")
	case lock.bits == inflated:
		return pointer("address of a monitor", "指向 Monitor 的指针")
	}
	return []band{{width: 25, names: unused}, hash, {width: 1, names: []string{""}}, age, {width: 1, names: []string{""}}, lock}
}

const bitsPerRow = 32

func (d *drawing) drawMarkWord(room picture.Rect) {
	say := d.Lang.Say
	if d.stage < event.HeaderSet {
		d.Box("no header", room.Inset(0, 2), picture.Look{Stroke: picture.TrayEdge, Weight: 1, Dash: picture.Dashed, Radius: 6},
			d.Plain.Inked(picture.Muted).Fit(room.W-8, say("No header yet: this is not an object so far.", "还没有对象头，它还算不上对象。")))
		return
	}
	d.Write("mark word", room.CutTop(d.Fine.Size+3), picture.Left, d.Fine, say("The mark word, from bit 63 down to bit 0", "Mark Word：从第 63 位到第 0 位"))
	pitch := d.row - 2 + d.Fine.Size + 4
	rows, at := room.CutTop(2*pitch), 0
	for _, b := range d.bands(d.object) {
		for end := at + b.width; at < end; {
			count := min(end-at, bitsPerRow-at%bitsPerRow)
			width := rows.W / bitsPerRow
			box := picture.Rect{X: rows.X + float64(at%bitsPerRow)*width, Y: rows.Y + float64(at/bitsPerRow)*pitch, W: float64(count) * width, H: pitch}
			if box.Bottom() <= rows.Bottom()+0.01 {
				d.drawBand(b, box, at, count, end-at-count)
			}
			at += count
		}
	}
	room.CutTop(min(6, room.H/12))
	facts := d.facts(d.object)
	for i, fact := range facts {
		row, key := room.CutTop(picture.Clamp(room.H/float64(len(facts)-i), d.Plain.Size+3, d.row)), picture.Key(fmt.Sprint("fact ", i))
		d.Write(key, row.CutLeft(4.6*d.Plain.Size), picture.Left, d.Strong, fact.title)
		d.Write(key+" words", row, picture.Left, d.Plain, fact.wordings...)
	}
}

// drawBand draws some of a band's bits, of which there are more below them.
func (d *drawing) drawBand(b band, box picture.Rect, at, count, below int) {
	key, cells := picture.Key(fmt.Sprint("band ", at)), box.CutTop(d.row-2)
	look := picture.Look{Fill: b.ink, Stroke: picture.GarbageEdge, Weight: 1, Radius: 2}
	if b.opaque {
		d.Box(key, cells, look, d.Plain.Fit(cells.W-4, b.names...))
		return
	}
	d.Box(key, cells, look)
	d.Write(key+" name", box, picture.Centred, d.Fine, b.names...)
	for i, width := 0, cells.W/float64(count); i < count; i++ {
		bit, font := b.bits>>(below+count-1-i)&1, d.Fine
		if bit == 1 {
			font = d.Strong
		}
		d.Write(picture.Key(fmt.Sprint("bit ", at+i)), cells.CutLeft(width), picture.Centred, font, fmt.Sprint(bit))
	}
}

// A fact is what one part of the header says.
type fact struct {
	title    string
	wordings []string
}

// keeper names where the hash and the age are while a lock's address is in their place.
func (v View) keeper(o *inspect.Object) string {
	switch bits := lockBits(o); {
	case v.Scene.Frame.Layout.IsCompact():
	case bits == thinLocked:
		return v.Lang.Say("the lock record", "锁记录")
	case bits == inflated:
		return v.Lang.Say("the monitor", "Monitor")
	}
	return ""
}

func (v View) facts(o *inspect.Object) []fact {
	say := v.Lang.Say
	lock := [...][]string{
		unlocked:   {say("01: nobody holds it", "01：无锁")},
		thinLocked: {say("00: thread {1} holds it", "00：轻量级锁，由线程{1}持有", o.Lock.Owner)},
		inflated:   {say("10: inflated, since threads wait for it", "10：有线程在等它，膨胀为重量级锁"), say("10: inflated", "10：重量级锁")},
		forwarded:  {say("11: the collector is moving the object", "11：收集器正在移动它")},
	}[lockBits(o)]
	hash := []string{say("none, until hashCode() is first called", "第一次调用 hashCode() 时才生成"), say("none yet", "尚未生成")}
	if !o.Header.Forwarded() && o.Header.Hash() != 0 {
		number := fmt.Sprintf("0x%x", o.Header.Hash())
		hash = []string{say("{1}, which stays when the object moves", "{1}，对象移动后也不变", number), number}
	}
	age := []string{say("{1}; four bits can count to 15", "{1}；4 位最多只能数到 15", o.Age)}
	if keeper := v.keeper(o); keeper != "" {
		age = []string{say("{1}, kept in {2} for now", "{1}，暂存在{2}里", o.Age, keeper), fmt.Sprint(o.Age)}
		if o.Header.Hash() != 0 {
			hash[0] = say("{1}, kept in {2} for now", "{1}，暂存在{2}里", hash[1], keeper)
		}
	}
	return []fact{
		{say("Lock", "锁"), lock},
		{say("Age", "年龄"), age},
		{say("Hash", "哈希"), hash},
		{say("Class", "类型"), []string{say("{1}, in the method area", "{1}，位于方法区", o.Class), o.Class}},
	}
}
