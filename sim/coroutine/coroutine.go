// Package coroutine lets work that is written as plain loops be put down anywhere, and taken up again or dropped.
package coroutine

import "iter"

// A Coroutine is a function that runs only while it is being resumed.
type Coroutine struct {
	resume func() (struct{}, bool)
	stop   func()
	yield  func(struct{}) bool
}

// dropped is the panic that unwinds a coroutine that has been stopped.
type dropped struct{ *Coroutine }

// New returns a coroutine that has not begun.
func New(body func()) *Coroutine {
	c := &Coroutine{}
	c.resume, c.stop = iter.Pull(func(yield func(struct{}) bool) {
		defer func() {
			if reason := recover(); reason != nil && reason != (dropped{c}) {
				panic(reason)
			}
		}()
		c.yield = yield
		body()
	})
	return c
}

// Resume runs the body until it parks or returns, and reports whether it parked.
func (c *Coroutine) Resume() bool {
	_, parked := c.resume()
	return parked
}

// Park is for the body to call, or for another coroutine that it has resumed. It returns at the next Resume, and never after Stop.
func (c *Coroutine) Park() {
	if !c.yield(struct{}{}) {
		panic(dropped{c})
	}
}

// Stop unwinds a parked body, which would otherwise keep all that it refers to alive.
func (c *Coroutine) Stop() { c.stop() }
