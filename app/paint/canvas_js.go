package paint

import (
	"encoding/json"
	"fmt"
	"math"
	"unsafe"

	"github.com/hack-pad/safejs"

	"heaplab/app/picture"
)

// An element is a canvas in the page, by its id. web/js/canvas.js does the painting.
type element string

func (e element) measure() (s screen, err error) {
	answer, err := safejs.Global().Call("heaplabMeasure", string(e))
	if err != nil {
		return s, err
	}
	fields, err := answer.String()
	if err != nil {
		return s, err
	}
	_, err = fmt.Sscan(fields, &s.W, &s.H, &s.still, &s.look)
	return s, err
}

// A batch is marks as web/js/canvas.js reads them: numbers, some of which stand for words.
// Writing and parsing text instead would take most of a frame.
type batch struct {
	numbers []float64
	words   []string
	indexes map[string]int
}

// scratch is the memory of the last batch's numbers.
var scratch []float64

func (b *batch) word(word string) float64 {
	index, known := b.indexes[word]
	if !known {
		index, b.indexes[word], b.words = len(b.words), len(b.words), append(b.words, word)
	}
	return float64(index)
}

func (b *batch) add(m *mark) {
	body := m.Path
	if t := m.Text; t != nil {
		body = path{'T', b.word(t.Words), t.X, t.Y, t.Size, t.Room, float64(t.Align), 400, 0}
		if t.Bold {
			body[7] = 600
		}
		if t.Turned {
			body[8] = -math.Pi / 2
		}
	}
	b.numbers = append(b.numbers, b.word(string(m.Fill)), b.word(string(m.Stroke)), b.word(string(m.Dash)), m.Weight, m.Fade, float64(len(body)))
	b.numbers = append(b.numbers, body...)
}

func (e element) paint(p *picture.Picture) error {
	b := batch{numbers: scratch[:0], indexes: map[string]int{}}
	eachMark(p, b.add)
	scratch = b.numbers
	words, err := json.Marshal(b.words)
	if err != nil {
		return err
	}
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(b.numbers))), 8*len(b.numbers))
	numbers, err := safejs.Global().Call("heaplabBuffer", len(bytes))
	if err == nil {
		_, err = safejs.CopyBytesToJS(numbers, bytes)
	}
	if err == nil {
		_, err = safejs.Global().Call("heaplabPaint", string(e), len(b.numbers), string(words))
	}
	return err
}
