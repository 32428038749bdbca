package gc_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"heaplab/sim/event"
)

// firstBuffer is a fiftieth of an 8 MB Eden.
const firstBuffer = 167768

func TestABufferIsGivenUpOnlyWhenLittleIsLeft(t *testing.T) {
	l := newLab(t, textbook+"-XX:+UseTLAB")
	route := func(size int) event.Route {
		l.data(0, size)
		return last[event.Allocated](l).Route
	}
	assert.Equal(t, event.InNewBuffer, route(32))
	assert.EqualValues(t, firstBuffer+32, l.Summary().Eden.Used)
	assert.Equal(t, event.Shared, route(200*kb))
	assert.Equal(t, event.InBuffer, route(162*kb))
	assert.Equal(t, event.InNewBuffer, route(200*kb))
	assert.Len(t, l.Spaces()[0].Gaps, 1, "the first buffer's rest became a filler")
}

func TestAnObjectInANewBufferIsNotPretenured(t *testing.T) {
	l := newLab(t, textbook+"-XX:+UseTLAB -XX:PretenureSizeThreshold=1m")
	l.data(0, 2*mb)
	l.data(1, 2*mb)
	assert.Equal(t, event.Eden, l.where(0))
	assert.Equal(t, event.Old, l.where(1))
}

func TestBuffersFollowEachThreadsShareOfAllocation(t *testing.T) {
	l := newLab(t, textbook+"-XX:+UseTLAB")
	l.Allocate(1, 32)
	for len(l.log) == 0 {
		l.data(0, kb)
	}
	room := func(thread int) int {
		l.Allocate(thread, 32)
		return l.Buffer(thread).End - l.Buffer(thread).Top
	}
	assert.InEpsilon(t, firstBuffer, room(0), 0.03)
	assert.InEpsilon(t, firstBuffer/2, room(1), 0.03)
}
