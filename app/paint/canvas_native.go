//go:build !js

package paint

// An element is a canvas in the page. Outside a browser it has no size.
type element string

func (element) measure() (screen, error) { return screen{}, nil }

func (element) paint([]mark) error { return nil }
