package ui

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/narrate"
	"heaplab/lessons/lesson"
	"heaplab/sim/event"
	"heaplab/sim/gc"
)

// threads lists the threads and their states, once two of them run the program's code.
func (b *bench) threads(run int) app.UI {
	p, frame := b.panes[run], b.Scenes()[run].Frame
	for _, thread := range frame.Threads[min(1, len(frame.Threads)):] {
		p.threaded = p.threaded || len(thread.Stack) > 0 // and stays, or the picture would jump
	}
	return when(p.threaded, func() app.UI {
		items := []app.UI{app.Li().Class("aside").Text(b.Say("Threads", "线程"))}
		for _, thread := range frame.Threads {
			state, runs := narrate.StateName(b.Lang, thread.State), thread.Current && thread.State == event.Runnable && frame.Pause == nil
			if runs {
				state = b.Say("running", "运行中")
			} else if frame.Pause != nil && thread.State == event.Runnable && !isAwaited(frame.Safepoint.Arrivals, thread.Name) {
				state = b.Say("at a safepoint", "停在安全点")
			}
			items = append(items, app.Li().Class(flag(runs, "current")).Body(app.Code().Text(thread.Name), app.Text(" "+state)))
		}
		return app.Ul().ID(p.id("threads")).Class("threads").TabIndex(0).Body(items...)
	})
}

func isAwaited(arrivals []event.Arrival, thread string) bool {
	return slices.ContainsFunc(arrivals, func(a event.Arrival) bool { return a.Thread == thread && a.Halt == event.StillRunning })
}

// phases shows how far a concurrent cycle has got. The object graph draws its own.
func (b *bench) phases(run int) app.UI {
	cycle := b.Scenes()[run].Frame.Cycle
	return when(cycle != nil && b.view == lesson.HeapMap, func() app.UI {
		return app.Ol().ID(b.panes[run].id("phases")).Class("phases").TabIndex(0).Aria("label", b.Say("Phases of a cycle", "并发收集的各个阶段")).
			Body(each(cycle.Stages, func(_ int, stage gc.Stage) app.UI {
				return app.Li().Class(flag(!stage.Concurrent, "stops")).Aria("current", flag(stage.Phase == cycle.Phase, "step")).
					Title(flag(!stage.Concurrent, b.Say("Stops the program", "程序暂停"))).
					Body(when(!stage.Concurrent, pauseIcon.render), span("", narrate.PhaseName(b.Lang, stage.Phase)))
			})...)
	})
}
