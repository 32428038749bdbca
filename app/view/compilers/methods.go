package compilers

import (
	"strconv"

	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/sim/jit"
	"heaplab/sim/vm"
)

var (
	aheadLook  = picture.Look{Stroke: picture.TrayEdge, Weight: 1, Dash: picture.Dashed, Radius: 3}
	behindLook = picture.Look{Fill: picture.System, Stroke: picture.SystemEdge, Weight: 1, Radius: 3}
	hereLook   = picture.Look{Stroke: picture.ActiveEdge, Weight: 2, Radius: 3}
)

func (d drawing) methods(room picture.Rect) {
	methods := d.compilers().Methods
	counts := make([]int64, len(methods))
	for i, m := range methods {
		counts[i] = m.Calls + m.Loops
	}
	d.rows("methods", room, counts, 2*d.line()+5, 3.6*d.line(), func(i int, row picture.Rect) {
		m, key := methods[i], methodKey(i)
		d.Offer(key, row, d.Selected)
		row = row.Inset(2, 1)
		title := row.CutTop(d.line())
		title.CutRight(6 + d.Write(key+" count", title, picture.Right, d.Fine, d.counter(m, title.W/2)))
		d.Write(key+" name", title, picture.Left, d.Strong, m.Name)
		if row.H >= 2*d.line()+2 && m.Deoptimizations > 0 {
			note := row.CutBottom(max(d.line(), row.H-1.35*d.line()))
			d.Write(key+" note", note, picture.Left, d.Fine.Inked(picture.Alarm), d.Lang.Say("deoptimized ×{1}", "逆优化 ×{1}", m.Deoptimizations))
		}
		d.ladder(key, row.CutTop(1.35*d.line()).Inset(0, 1), m)
	})
}

// ladder draws a rung for each tier. The one that runs the method fills as its counters near the next.
func (d drawing) ladder(key picture.Key, row picture.Rect, m vm.HotMethod) {
	policy, here := jit.Policy{Compiler: d.compilers().Compiler}, max(m.Tier, m.InlinedTier)
	tiers := []jit.Tier{jit.Interpreter}
	for last := jit.Interpreter; policy.After(last) != last; last = policy.After(last) {
		tiers = append(tiers, policy.After(last))
	}
	if here == jit.C1Plain {
		tiers = []jit.Tier{jit.Interpreter, here}
	}
	width := row.W / float64(len(tiers))
	for _, tier := range tiers {
		rung, rungKey, look, font := row.CutLeft(width).Inset(1.5, 0), key+picture.Key(" tier "+strconv.Itoa(int(tier))), aheadLook, d.Fine
		if tier < here {
			look = behindLook
		} else if tier == here {
			filled := rung
			filled.W *= d.progress(m)
			d.Box(key+" progress", filled, picture.Look{Fill: picture.Active, Radius: 3})
			look, font = hereLook, picture.Font{Size: d.Fine.Size, Bold: true, Ink: picture.Text}
		}
		d.Box(rungKey, rung, look, font.Fit(rung.W-4, d.rungNames(tier, tier == here && m.LoopTier == here && here != jit.Interpreter)...))
	}
}

func (v View) rungNames(tier jit.Tier, replaced bool) []string {
	switch {
	case tier == jit.Interpreter:
		return []string{v.Lang.Say("interpreter", "解释器"), "0"}
	case replaced:
		return []string{tier.Compiler() + " · OSR", tier.Compiler()}
	}
	return []string{v.Lang.Say("{1} · tier {2}", "{1} · 第{2}层", tier.Compiler(), int(tier)), tier.Compiler()}
}

// climbing reports whether a method's own counters still decide how it is run.
func climbing(m vm.HotMethod) bool { return !m.Final && !carried(m) }

// carried reports whether it is as good as part of a caller's code. Nobody looks at its counters there.
func carried(m vm.HotMethod) bool {
	return m.InlinedInto != "" && m.InlinedTier >= m.Tier && (!m.Final || m.InlinedTier > m.Tier)
}

// A climb is one of a method's two counters on its way to the next tier.
type climb struct {
	count, goal int64
	left, every int64 // until the JVM next looks at it, and from one look to the next
	unit        string
}

// nearest returns the counter that is closest to its threshold.
func (v View) nearest(m vm.HotMethod) climb {
	if m.Progress.Loops*m.Goal.Calls > m.Progress.Calls*m.Goal.Loops {
		return climb{m.Progress.Loops, m.Goal.Loops, m.Next.Loops - m.Loops, m.Goal.LoopsEvery, v.Lang.Say("iterations", "圈循环")}
	}
	return climb{m.Progress.Calls, m.Goal.Calls, m.Next.Calls - m.Calls, m.Goal.CallsEvery, v.Lang.Say("calls", "次调用")}
}

// waits reports whether the counter is high enough, and the JVM has yet to look.
func (c climb) waits() bool { return c.count >= c.goal && c.left <= c.every }

// progress is how full a method's rung is. Deoptimizing leaves the counters high, so it is the wait that is shown then.
func (v View) progress(m vm.HotMethod) float64 {
	switch c := v.nearest(m); {
	case !climbing(m):
	case c.count < c.goal:
		return float64(c.count) / float64(c.goal)
	case c.waits() && m.Deoptimizations > 0 && m.Queued == jit.Interpreter:
		return 1 - float64(max(c.left, 1))/float64(c.every)
	}
	return 1
}

func (d drawing) counter(m vm.HotMethod, width float64) string {
	say, c := d.Lang.Say, d.nearest(m)
	figures := number(min(c.count, c.goal)) + " / " + number(c.goal)
	wordings := []string{say("{1} {2}", "{1}{2}", figures, c.unit), figures}
	switch {
	case m.Queued != jit.Interpreter:
		wordings = []string{say("compiling…", "编译中…")}
	case carried(m):
		wordings = []string{say("inlined into {1}", "已内联进{1}", m.InlinedInto), say("inlined", "已内联")}
	case m.Final:
		wordings = []string{say("at its last tier", "已到最高一级")}
	case c.waits() && c.left <= 1:
		wordings = []string{say("due for the next tier", "即将升级"), say("due", "待升级")}
	case c.waits():
		wordings = []string{say("next check in {1} {2}", "再过{1}{2}检查", number(c.left), c.unit), say("check in {1}", "再过{1}次", number(c.left))}
	}
	return d.Fine.Fit(width, wordings...).Text
}

func (v View) explainMethod(m vm.HotMethod) text.Rich {
	rich, name := v.Lang.Rich, text.Code(m.Name)
	sentences := []text.Rich{
		rich("{1} is interpreted.", "{1}正在解释执行。", name),
		rich("Calls counted: {1}. Loop iterations: {2}.", "已计数的调用有{1}次，循环{2}圈。", number(m.Calls), number(m.Loops)),
	}
	if m.Tier != jit.Interpreter {
		sentences[0] = rich("{1} has been compiled by {2}, at tier {3}.", "{1}已由{2}编译到第{3}层。", name, m.Tier.Compiler(), int(m.Tier))
	}
	if m.LoopTier != jit.Interpreter {
		sentences = append(sentences, rich("Its code can be entered in the middle of a loop, by on-stack replacement (OSR).", "它的代码可以从循环中间进入，即栈上替换（OSR）。"))
	}
	if m.InlinedInto != "" {
		sentences = append(sentences, rich("{1} has inlined it into {2}.", "{1}把它内联进了{2}。", m.InlinedTier.Compiler(), text.Code(m.InlinedInto)))
	}
	if climbing(m) {
		sentences = append(sentences, rich("The next step takes {1} calls or {2} iterations, of which it has {3} and {4}; the JVM looks every {5} calls or {6} iterations.",
			"再升一级需要{1}次调用或{2}圈循环，现在分别是{3}和{4}；JVM 每{5}次调用或{6}圈循环才检查一次。",
			number(m.Goal.Calls), number(m.Goal.Loops), number(m.Progress.Calls), number(m.Progress.Loops), number(m.Goal.CallsEvery), number(m.Goal.LoopsEvery)))
	}
	if m.Deoptimizations > 0 {
		sentences = append(sentences, rich("Times deoptimized: {1}.", "它被逆优化过{1}次。", m.Deoptimizations))
	}
	return v.Lang.Sentences(sentences...)
}
