package text

import (
	"strconv"
	"strings"

	"heaplab/sim/event"
)

var units = []string{"B", "KB", "MB", "GB"}

// Size writes a number of bytes as "24 B", "600 KB" or "1.5 MB". A KB is 1,024 bytes, as in the JVM.
func Size(bytes int) string {
	value, unit := float64(bytes), 0
	for ; value >= 1023.5 && unit < len(units)-1; unit++ {
		value /= 1024
	}
	decimals := 0
	if value < 10 || value < 100 && units[unit] != "KB" {
		decimals = 1
	}
	return strings.TrimSuffix(strconv.FormatFloat(value, 'f', decimals, 64), ".0") + " " + units[unit]
}

// Sizes writes two sizes that are being compared. If rounding would make different ones
// look the same, it uses a smaller unit.
func Sizes(a, b int) (string, string) {
	switch {
	case a == b || Size(a) != Size(b):
		return Size(a), Size(b)
	case a>>10 != b>>10:
		return Number(a>>10) + " KB", Number(b>>10) + " KB"
	}
	return Number(a) + " B", Number(b) + " B"
}

// Number writes a count with its thousands set apart: "200,000".
func Number(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Objects writes a number of objects: "1 object", "200,000 objects".
func (l Lang) Objects(n int) string {
	if n == 1 {
		return l.Say("1 object", "1 个对象")
	}
	return l.Say("{1} objects", "{1}个对象", Number(n))
}

// Title is Space for a heading.
func (l Lang) Title(space event.Space) string {
	if space.Kind == event.Heap && !space.Region {
		return l.Say("Heap", "堆")
	}
	if name := l.Space(space); l == English {
		return strings.ToUpper(name[:1]) + name[1:]
	}
	return l.Space(space)
}

// Space returns the name of a part of the heap, as a sentence has it.
func (l Lang) Space(space event.Space) string {
	if space.Region {
		return l.region(space)
	}
	switch space.Kind {
	case event.Eden:
		return l.Say("Eden", "Eden 区")
	case event.Survivor:
		return l.Say("Survivor {1}", "Survivor {1}区", space.Index)
	case event.Heap:
		return l.Say("the heap", "堆空间")
	case event.Semispace:
		return l.Say("Half {1}", "半区{1}", string(rune('A'+space.Index)))
	}
	return l.Say("Old", "老年代")
}

func (l Lang) region(space event.Space) string {
	switch space.Kind {
	case event.Eden:
		return l.Say("Eden region {1}", "{1}号 Eden Region", space.Index)
	case event.Survivor:
		return l.Say("survivor region {1}", "{1}号 Survivor Region", space.Index)
	case event.Old:
		return l.Say("old region {1}", "{1}号老年代 Region", space.Index)
	case event.Humongous:
		return l.Say("humongous region {1}", "{1}号 Humongous Region", space.Index)
	}
	return l.Say("region {1}", "{1}号 Region", space.Index)
}

// Regions writes a number of regions: "1 region", "2,048 regions".
func (l Lang) Regions(n int) string {
	if n == 1 {
		return l.Say("1 region", "1 个 Region")
	}
	return l.Say("{1} regions", "{1}个 Region", Number(n))
}
