package vm

import (
	"slices"

	"heaplab/sim/event"
)

// input is standard input, as far as it has arrived.
type input struct {
	unread string
	ended  bool
}

// Type adds text to standard input, or ends it, and wakes the threads that wait for it.
func (vm *VM) Type(text string, end bool) {
	vm.input, vm.Starved = input{vm.input.unread + text, end}, false
	for _, t := range vm.threads {
		if t.awaitsInput {
			t.wake()
			vm.shareTurns()
		}
	}
}

// AwaitsInput reports whether some thread is waiting for standard input.
func (vm *VM) AwaitsInput() bool {
	return slices.ContainsFunc(vm.threads, func(t *thread) bool { return t.awaitsInput })
}

// InputIsReady reports whether a read would return at once. If not, the thread waits until something is typed.
func (c *Call) InputIsReady() bool {
	ready := c.input.unread != "" || c.input.ended
	if !ready {
		c.park(event.Waiting, Forever)
		c.thread.awaitsInput = true
	}
	return ready
}

// UnreadInput returns how many bytes of standard input can be taken.
func (c *Call) UnreadInput() int { return len(c.input.unread) }

// TakeInput returns the next byte of standard input, or -1 if there is none.
func (c *Call) TakeInput() int {
	if c.input.unread == "" {
		return -1
	}
	next := c.input.unread[0]
	c.input.unread = c.input.unread[1:]
	return int(next)
}
