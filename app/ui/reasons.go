package ui

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/narrate"
	"heaplab/app/player"
	"heaplab/app/study"
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/timeline"
)

// reasonsSheet explains the pause that the run is in, or else the last before it, or else the first.
func (b *bench) reasonsSheet() app.UI {
	pauses := b.Pauses()
	if len(pauses) == 0 {
		return div("reasons", note(b.Say("There has been no collection so far. Press “Next GC” to find one.", "到目前为止还没有发生 GC。点“下次 GC”找一找。")), b.realCommands())
	}
	after, _ := slices.BinarySearch(pauses, b.Scene().Moment+1)
	index := max(0, after-1)
	run, r := player.Run{Program: b.ProgramOf(b.Focus()), Acts: b.Acts()}, &b.reasons
	if !b.Playing() && (r.Began != pauses[index] || r.Run.Program != run.Program || !slices.Equal(r.Run.Acts, run.Acts)) {
		run.Acts = slices.Clone(run.Acts)
		r.Explain(run, pauses[index])
	}
	turn := func(id, label string, icon icon, to int) app.UI {
		return b.button(button{id: fmt.Sprint(id, "-", to), class: "bare small", label: label, icon: icon, off: to < 0 || to >= len(pauses), do: func() {
			b.Seek(b.Pauses()[to])
			b.afterRender(func() { focus("reasons") })
		}})
	}
	return div("reasons",
		div("sheet-head",
			turn("earlier", b.Say("The pause before", "上一次停顿"), backIcon, index-1),
			app.H2().Text(b.Say("Pause {1} of {2}", "第{1}次停顿（共{2}次）", index+1, text.Number(len(pauses)))),
			turn("later", b.Say("The pause after", "下一次停顿"), forwardIcon, index+1)),
		app.Ol().ID("decisions").Body(each(r.Decisions[:len(r.Decisions)*min(r.Done, 1)], b.decision)...),
		when(r.Done > 0, b.promotions),
		app.P().ID("noise").Body(rich(b.noise())),
		b.realCommands(),
	).ID("reasons").TabIndex(-1).Aria("busy", r.Busy())
}

func (b *bench) decision(i int, scene *timeline.Scene) app.UI {
	told := narrate.Step(b.Lang, scene)
	return app.Li().Class(toneClasses[told.Tone]).Aria("current", flag(scene.Moment == b.Scene().Moment, "time")).Body(
		b.link(fmt.Sprint("decision-", i), told.Headline, func() { b.Seek(b.reasons.Decisions[i].Moment) }), app.Text(" "), rich(told.Why))
}

func (b *bench) promotions() app.UI {
	var parts []text.Rich
	for why, bytes := range b.reasons.Promotions {
		switch size := text.Size(bytes); {
		case bytes == 0:
		case event.Promotion(why) == event.OldEnough:
			parts = append(parts, b.Rich("{1} for being old enough", "{1}因为年龄达到阈值", size))
		default:
			parts = append(parts, b.Rich("{1} for lack of room in a survivor space", "{1}因为 Survivor 区放不下", size))
		}
	}
	return when(len(parts) > 0, func() app.UI {
		return fact(b.Say("Promoted:", "晋升："), b.Rich("{1}.", "{1}。", b.List(parts...)))
	})
}

func (b *bench) noise() text.Rich {
	noise := b.reasons.Noise
	switch {
	case b.reasons.Busy():
		return b.Rich("Running the program again to find out…", "正在重新运行程序…")
	case !b.reasons.Checked:
		return nil
	case noise == nil:
		return b.Rich("{1} It goes the same way with 8 KB less, or up to 480 KB more, allocated before {2}.",
			"{1}{2}之前少分配 8 KB，或者多分配至 480 KB，结果都一样。", text.Strong(b.Say("Not a close call.", "结果是稳定的。")), text.Code("main"))
	}
	change := b.Say("{1} more", "多分配{1}", text.Size(int(noise.Live+noise.Garbage)))
	if noise.Live < 0 {
		change = b.Say("{1} less", "少分配{1}", text.Size(int(-noise.Live)))
	}
	return b.Rich("{1} With {2} allocated before {3}, {4}. JDK builds, class paths and IDE agents differ by that much.",
		"{1}如果{3}之前{2}，{4}。不同的 JDK 构建、类路径和 IDE 代理就会带来这么大的差别。",
		text.Strong(b.Say("Your JVM may go the other way.", "在你的 JVM 上结果可能不同。")), change, text.Code("main"), b.otherOutcome(noise.Is, noise.Was))
}

func (b *bench) otherOutcome(is, was study.Outcome) string {
	switch {
	case is == study.Outcome{}:
		return b.Say("this pause never comes", "就不会有这次停顿")
	case is.Failed && !was.Failed:
		return b.Say("this pause ends in an OutOfMemoryError", "这次停顿会以 OutOfMemoryError 结束")
	case was.Failed && !is.Failed:
		return b.Say("this pause finds room", "这次停顿能腾出空间")
	case is.Full && !was.Full:
		return b.Say("this pause has a full collection", "这次停顿会包含一次 Full GC")
	case was.Full && !is.Full:
		return b.Say("this pause has no full collection", "这次停顿就不会有 Full GC")
	case is.Young != was.Young:
		return b.Say("this pause is of another kind", "这次停顿会是另一种类型")
	case is.Line != was.Line:
		return b.Say("it is line {1} that sets this pause off, not line {2}", "触发这次停顿的会是第{1}行，而不是第{2}行", is.Line, was.Line)
	}
	return b.Say("the tenuring threshold becomes {1}, not {2}", "晋升阈值会变成{1}，而不是{2}", is.Threshold, was.Threshold)
}

func (b *bench) realCommands() app.UI {
	options := b.Options(b.Focus())
	commands := study.Commands(b.ProgramOf(b.Focus()), options, b.MainClass())
	if commands == "" {
		return aside(b.Say("No real JVM has these options.", "真实的 JVM 没有这些选项。"))
	}
	return div("",
		fact(b.Say("To try it on a real JDK {1}:", "在真实的 JDK {1}上试一试：", options.Profile.Release), nil),
		app.Pre().ID("real-commands").Class("commands").TabIndex(0).Text(commands))
}
