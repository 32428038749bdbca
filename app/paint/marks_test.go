package paint

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"heaplab/app/picture"
)

func TestASqueezedBoxHasNoNegativeRadius(t *testing.T) {
	assert.Equal(t, path{'R', 0, 0, 10, -1, 0, 0}, roundRect(picture.Rect{W: 10, H: -1}, -0.2, 4))
	assert.Equal(t, path{'R', 0, 0, 10, 6, 0, 3}, roundRect(picture.Rect{W: 10, H: 6}, -0.2, 4))
}
