package picture

import (
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/inspect"
)

// The looks that mean the same in every view.
var (
	LiveLook    = Look{Fill: Live, Stroke: LiveEdge, Weight: 1}
	GarbageLook = Look{Fill: Live, Stroke: GarbageEdge, Weight: 1}
	ActiveLook  = Look{Fill: Active, Stroke: ActiveEdge, Weight: 2.4}
)

// RootLook returns the look of a kind of root.
func RootLook(kind inspect.RootKind) Look {
	look := Look{Fill: Paper, Stroke: Text, Weight: 1, Radius: 5}
	switch kind {
	case inspect.Static:
		look.Radius, look.Weight = 0, 1.8
	case inspect.StaleSlot, inspect.Operand:
		look.Dash = Dashed
	case inspect.Learners:
		look.Fill, look.Stroke = Tenured, TenuredEdge
	case inspect.ThreadObject:
		look.Radius = 14
	case inspect.JNILocal, inspect.JNIGlobal:
		look.Fill, look.Stroke = System, SystemEdge
	}
	return look
}

// HandleName returns what to call a root that native code holds.
func HandleName(lang text.Lang, kind inspect.RootKind) string {
	if kind == inspect.JNIGlobal {
		return lang.Say("JNI global", "JNI 全局引用")
	}
	return lang.Say("JNI local", "JNI 局部引用")
}

// DashOf returns the line for a reference: the weaker it is, the less ink it has.
func DashOf(strength event.Strength) Dash {
	return [...]Dash{event.Soft: "10 3", event.Weak: "4 4", event.Final: "8 3 2 3", event.Phantom: Dotted}[strength]
}

// StrengthName returns the one word for a kind of reference.
func StrengthName(lang text.Lang, strength event.Strength) string {
	return lang.Say(
		[...]string{"strong", "soft", "weak", "finalizer", "phantom"}[strength],
		[...]string{"强引用", "软引用", "弱引用", "终结器引用", "虚引用"}[strength])
}

// Marking returns the look of an object of that colour, and the ink that can be read on it.
// Black is black and white is white in either theme, since lessons call them so.
func Marking(colour gc.Colour) (Look, Ink) {
	switch colour {
	case gc.Black:
		return Look{Fill: Black, Stroke: Muted, Weight: 1.2, Hatch: BlackHatch}, White
	case gc.Grey:
		return Look{Fill: Grey, Stroke: Muted, Weight: 1.2, Hatch: GreyHatch}, Black
	}
	return Look{Fill: White, Stroke: Muted, Weight: 1.2, Hatch: WhiteHatch}, Black
}

// ColourName says what a colour means.
func ColourName(lang text.Lang, colour gc.Colour) string {
	switch colour {
	case gc.Black:
		return lang.Say("scanned", "已扫描")
	case gc.Grey:
		return lang.Say("to scan", "待扫描")
	}
	return lang.Say("not seen", "未访问")
}
