package paint

import (
	"encoding/json"
	"fmt"

	"github.com/hack-pad/safejs"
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

func (e element) paint(marks []mark) error {
	batch, err := json.Marshal(marks)
	if err != nil {
		return err
	}
	_, err = safejs.Global().Call("heaplabPaint", string(e), string(batch))
	return err
}
