package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/sim/coroutine"
)

// The page has one thread, so long work is done in slices, with the browser's own tasks between them.
const (
	workSlice    = 4 * time.Millisecond  // beside an animation
	hurriedSlice = 12 * time.Millisecond // while the learner waits
	firstSlice   = 35 * time.Millisecond // in which most of what a click asks for is done, without a frame in between
)

// within returns a function that is true until some time has passed.
func within(limit time.Duration) func() bool {
	began := time.Now()
	return func() bool { return time.Since(began) < limit }
}

// A pump calls a function as soon as the browser has seen to what else is waiting. A timer would idle for 4 ms first.
type pump struct {
	port    app.Value
	pending bool
}

func newPump(call func()) *pump {
	channel := app.Window().Get("MessageChannel").New()
	p := &pump{port: channel.Get("port2")}
	channel.Get("port1").Set("onmessage", app.FuncOf(func(app.Value, []app.Value) any {
		p.pending = false
		call()
		return nil
	}))
	return p
}

func (p *pump) request() {
	if !p.pending {
		p.pending = true
		p.port.Call("postMessage", nil)
	}
}

// A chore is one piece of long work at a time, written as plain loops. The zero chore has none.
type chore struct {
	task *coroutine.Coroutine
	done func()
	pump *pump
}

// start drops what a chore was doing. The new work must call breathe often, and once it is over, done is called as an act.
func (b *bench) start(c *chore, work func(breathe func()), done func()) {
	if c.drop(); c.pump == nil {
		c.pump = newPump(func() { b.guard(func() { b.goOn(c) }) })
	}
	var task *coroutine.Coroutine
	task = coroutine.New(func() { work(task.Park) })
	c.task, c.done = task, done
	b.goOn(c)
}

func (b *bench) goOn(c *chore) {
	for inTime := within(hurriedSlice); c.task != nil; {
		if !c.task.Resume() {
			c.task = nil
			b.dispatch(c.done)
		} else if !inTime() {
			c.pump.request()
			return
		}
	}
}

func (c *chore) drop() {
	if c.task != nil {
		c.task.Stop()
	}
	c.task, c.done = nil, nil
}
