package ui

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/player"
	"heaplab/lessons/lesson"
	"heaplab/sim/machine"
	"heaplab/sim/tools"
)

const (
	commandID    = "tool-command"
	transcriptID = "tool-output"
)

var toolCommands = []string{
	"jps -lv", "jstat -gc", "jstat -gcutil", "jstat -gccause", "jinfo -flags", "jmap -heap", "jmap -histo", "jmap -histo:live", "jmap -dump:file=heap.hprof", "jstack",
}

// toolTerminal runs the JDK's tools on the moment that is shown. The latest answer comes first.
func (b *bench) toolTerminal() app.UI {
	exchanges := b.Exchanges()
	return div("terminal",
		div("row", each(toolCommands, func(i int, command string) app.UI {
			label, _, _ := strings.Cut(command, ":file")
			return b.button(button{id: fmt.Sprint("tool-", i), class: "small", label: label, do: func() {
				command := command + flag(i > 0, fmt.Sprint(" ", machine.ProcessID))
				setValue(commandID, command)
				b.askTool(command)
			}})
		})...),
		codeInput(commandID, b.Say("A command", "命令"),
			b.Say("Or type a command, such as ", "也可以输入命令，例如 ")+fmt.Sprint("jstat -gcutil ", machine.ProcessID, " 10ms 5")).
			On(b.onEnter(commandID, func() { b.askTool(valueIn(commandID)) })),
		when(len(exchanges) == 0, func() app.UI {
			return note(b.Say("Press a command to run it on this JVM, as it is at this moment.", "点击一条命令，对此刻的这个 JVM 运行它。"))
		}),
		div("exchanges", each(exchanges, func(i int, _ *player.Exchange) app.UI { return b.exchange(exchanges[len(exchanges)-1-i]) })...).
			ID(transcriptID).TabIndex(0).Role("log").Aria("label", b.Say("The tools' output", "工具的输出")),
	)
}

func (b *bench) askTool(command string) {
	b.Ask(command)
	b.afterRender(func() { scrollToTop(transcriptID) })
}

func (b *bench) exchange(e *player.Exchange) app.UI {
	result := cmp.Or(e.Result, &tools.Result{})
	return div("exchange",
		app.P().Body(app.Code().Text("$ "+e.Command), app.Text(" "), span("aside", b.virtual(e.Elapsed))),
		when(result.Remark != tools.NoRemark, func() app.UI { return note(b.remark(result.Remark)) }),
		app.Pre().Text(result.Output),
		when(result.Dump != "", func() app.UI {
			return b.link(fmt.Sprint("open-dump-", e.Moment), b.Rich("Open it in the heap browser", "在堆浏览器中打开"), func() { b.browser.moment, b.view = e.Moment, lesson.HeapBrowser })
		}),
	).Aria("busy", e.Result == nil)
}

func (b *bench) remark(remark tools.Remark) string {
	switch remark {
	case tools.ProcessEnded:
		return b.Say("The process has ended. Go back to a moment at which it was running.", "进程已经结束。请回到它还在运行的时刻。")
	case tools.NoHotSpot:
		return b.Say("This reads HotSpot's generations, and a textbook collector has none.", "这个命令读取 HotSpot 各代的数据，而教科书收集器不分代。")
	case tools.NotCollected:
		return b.Say("On a real JVM this sets off a full collection. Here the run is left as it is.", "在真实 JVM 上，这个命令会触发一次 Full GC；这里不会影响运行。")
	case tools.SampledAhead:
		return b.Say("The samples are taken in virtual time, from this moment on.", "从当前时刻起，按虚拟时间采样。")
	case tools.UnknownDefault:
		return b.Say("That is a real flag, but it is not simulated.", "这是真实存在的参数，但没有被模拟。")
	case tools.DumpKept:
		return b.Say("No file is written: the moment is kept instead.", "不会写文件，而是记住这个时刻。")
	}
	return b.Say("HeapLab has the commands on the buttons above, and jinfo -flag NAME. All but jps need the process id, {1}; jstat also takes an interval and a count.",
		"HeapLab 支持上方按钮中的命令，以及 jinfo -flag 参数名。除 jps 外都要带进程号{1}；jstat 还可以带采样间隔和次数。", machine.ProcessID)
}
