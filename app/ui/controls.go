package ui

import (
	"fmt"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/picture"
	"heaplab/app/player"
	"heaplab/sim/timeline"
)

const (
	scrubberID = "scrubber"
	positionID = "position"
)

var (
	strides = []timeline.Stride{timeline.ByInstruction, timeline.ByStep, timeline.ByLine, timeline.ByCollection}
	speeds  = []player.Speed{player.Slow, player.Normal, player.Brisk, player.Fast, player.VeryFast, player.FullSpeed}
)

func (b *bench) controls() app.UI {
	first, last := !b.CanGoBack(), !b.CanGoOn() && !b.Stale()
	play := button{id: "play", class: "primary", label: b.Say("Play", "播放"), icon: playIcon, keys: "K", off: b.Scene() == nil && !b.Stale(), do: b.Toggle}
	if b.Playing() {
		play.label, play.icon = b.Say("Pause", "暂停"), pauseIcon
	} else if last && !first {
		play.label = b.Say("Replay", "重播")
	}
	caption, end := b.clock(), b.Say("Run to the end", "运行到结束")
	if len(b.Breakpoints) > 0 {
		end = b.Say("Run to the next breakpoint", "运行到下一个断点")
	}
	if b.AtBreakpoint() {
		caption = b.Say("Breakpoint · {1}", "断点 · {1}", caption)
	}
	if b.Held() {
		caption, play.class = b.Say("Answer to go on", "作答后继续"), ""
	}
	return app.Section().Class("card controls", flag(b.Playing(), "playing")).Aria("label", b.Say("Controls", "播放控制")).
		Aria("busy", b.Busy()).DataSet("moments", fmt.Sprint(b.Sight())).Body(
		div("buttons",
			b.button(button{id: "start", class: "bare", label: b.Say("To the start", "回到开头"), icon: startIcon, off: first, do: func() { b.Seek(0) }}),
			b.button(button{id: "back", label: b.Say("Back", "后退"), icon: backIcon, keys: "←", off: first, do: b.StepBack}),
			b.button(play),
			b.button(button{id: "step", class: "trailing", label: b.Say("Step", "单步"), icon: forwardIcon, keys: "→", off: last, do: b.Step}),
			b.button(button{id: "next-gc", class: "trailing", label: b.Say("Next GC", "下次 GC"), icon: leapIcon, keys: "Shift →", off: last,
				do: func() { b.Forward(timeline.ByCollection) }}),
			b.button(button{id: "end", class: "bare", label: end, icon: endIcon, off: last, do: b.Race}),
		),
		div("pace",
			menu(b, "stride", b.Say("What Step and Back move by", "单步与后退的幅度"), strides, b.Stride, b.strideName, func(s timeline.Stride) { b.Stride = s }),
			menu(b, "speed", b.Say("Speed", "速度"), speeds, b.Speed, b.speedName, b.SetSpeed),
		),
		div("scrubber",
			app.Canvas().ID(scrubberID).Class("picture").Aria("hidden", true),
			app.Input().ID(positionID).Type("range").Aria("label", b.Say("Position in the run", "运行进度")).
				Aria("valuetext", b.clock()).On(b.on("input", positionID, b.scrub)),
		),
		div("caption", when(b.signpost != nil, b.signpost), span(flag(b.Held(), "held"), caption).ID("clock")),
	)
}

func (b *bench) strideName(stride timeline.Stride) string {
	switch stride {
	case timeline.ByInstruction:
		return b.Say("By bytecode", "按字节码")
	case timeline.ByLine:
		return b.Say("By line", "按行")
	case timeline.ByCollection:
		return b.Say("By GC", "按 GC")
	default:
		return b.Say("By step", "按步")
	}
}

func (b *bench) speedName(speed player.Speed) string {
	if speed == player.FullSpeed {
		return b.Say("Full", "全速")
	}
	return fmt.Sprint(speed.Factor(), "×")
}

func (b *bench) clock() string {
	if b.Scene() == nil {
		return ""
	}
	return b.virtual(b.Scene().Frame.Elapsed)
}

func (b *bench) virtual(elapsed time.Duration) string {
	amount := strconv.FormatFloat(elapsed.Seconds(), 'f', 2, 64) + " s"
	if elapsed < time.Second {
		amount = strconv.FormatFloat(elapsed.Seconds()*1000, 'f', 2, 64) + " ms"
	}
	return b.Say("{1} virtual", "虚拟时间{1}", amount)
}

// showScrubber draws the scrubber, and lines up the transparent range input that lies over it.
func (b *bench) showScrubber(drawing picture.Scrubber) {
	b.scrubber.Show(drawing)
	if input, ok := element(positionID); ok {
		input.Set("max", max(0, len(drawing.Survey.Samples)-1))
		if !b.Busy() {
			input.Set("value", drawing.Notch(drawing.Now))
		}
	}
}

func (b *bench) scrub(e app.Event) {
	if samples := b.Survey().Samples; len(samples) > 0 {
		b.Seek(samples[min(e.Get("target").Get("valueAsNumber").Int(), len(samples)-1)].Moment)
	}
}
