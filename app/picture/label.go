package picture

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Leading is the distance between lines, as a multiple of the font's size.
const Leading = 1.22

// Width returns a width that the words do not exceed in the usual interface fonts.
// Measuring here, not in the browser, lets the same picture be made anywhere.
func (w Words) Width() float64 {
	ems := 0.0
	for _, r := range w.Text {
		ems += advance(r)
	}
	if w.Bold {
		ems *= 1.07
	}
	return ems * w.Size
}

// advance is a character's width, as a multiple of the font's size.
func advance(r rune) float64 {
	switch r {
	case ' ', '.', ',', ':', 'i', 'j', 'l', 'I':
		return 0.29
	case '[', ']', '(', ')', '/', '-', 'f', 'r', 't':
		return 0.39
	case 'm', 'w', 'M', 'W', '%':
		return 0.92
	}
	switch {
	case r >= 'A' && r <= 'Z':
		return 0.71
	case r < utf8.RuneSelf:
		return 0.59
	}
	return 1
}

// Size returns the room that the label takes.
func (l Label) Size() Size {
	var size Size
	for _, line := range l.Lines {
		size = Size{max(size.W, line.Width()), size.H + line.Size*Leading}
	}
	if l.Turned {
		return Size{size.H, size.W}
	}
	return size
}

// Fits reports whether the label fits in a box.
func (l Label) Fits(box Rect) bool {
	const rounding = 0.01
	size := l.Size()
	return size.W <= box.W+rounding && size.H <= box.H+rounding
}

// choose returns the index of the first of the wordings that fits a width, or -1.
func (f Font) choose(width float64, wordings []string) int {
	return slices.IndexFunc(wordings, func(wording string) bool { return wording != "" && Words{wording, f}.Width() <= width })
}

// First returns the first of the wordings that fits a width, or no words.
func (f Font) First(width float64, wordings ...string) Words {
	if i := f.choose(width, wordings); i >= 0 {
		return Words{wordings[i], f}
	}
	return Words{}
}

// Shortened fits a name to a width by cutting out its middle, since names tend to differ
// at their ends: allocation1, allocation2. It returns no words if too little would be left.
func (f Font) Shortened(width float64, name string) Words {
	const longest, shortest = 120, 3
	if words := f.First(width, name); words.Text != "" {
		return words
	}
	letters := []rune(name)
	for keep := min(len(letters)-1, longest); keep >= shortest; keep-- {
		tail := max(1, keep/3)
		if strings.HasSuffix(name, "]") {
			tail = min(max(tail, 3), keep-1)
		}
		if words := f.First(width, string(letters[:keep-tail])+"…"+string(letters[len(letters)-tail:])); words.Text != "" {
			return words
		}
	}
	return Words{}
}

// LabelOf makes a label of as many of the lines as fit a height, leaving out empty ones.
func LabelOf(height float64, lines ...Words) Label {
	var label Label
	for _, line := range lines {
		if height -= line.Size * Leading; height >= 0 && line.Text != "" {
			label.Lines = append(label.Lines, line)
		}
	}
	return label
}

// Caption returns words that stand by themselves, starting at x and centred on y.
func Caption(key Key, x, y float64, words Words) Shape {
	height := words.Size * Leading
	return Shape{Key: key, Rect: Rect{x, y - height/2, words.Width(), height}, Label: Label{Lines: []Words{words}, Align: Left}}
}
