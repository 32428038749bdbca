//go:build !js

package paint

import "heaplab/app/picture"

// An element is a canvas in the page. Outside a browser it has no size.
type element string

func (element) measure() (screen, error) { return screen{}, nil }

func (element) paint(*picture.Picture) error { return nil }
