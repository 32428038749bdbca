package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/player"
	"heaplab/sim/flags"
)

func (b *bench) collectorName(collector flags.Collector) string {
	switch collector {
	case flags.RefCount:
		return b.Say("Reference counting", "引用计数")
	case flags.MarkSweep:
		return b.Say("Mark-sweep", "标记-清除")
	case flags.Copying:
		return b.Say("Copying", "复制")
	case flags.MarkCompact:
		return b.Say("Mark-compact", "标记-整理")
	case flags.ConcurrentCompact:
		return b.Say("Concurrent compactor (model)", "并发整理（模型）")
	default:
		return string(collector)
	}
}

// collectorMenu writes a collector's flag into a line of flags, and shows the one that is there.
func (b *bench) collectorMenu(id, label string, line flagsLine) app.UI {
	program := b.Program()
	return menu(b, id, label, flags.Collectors(), player.CollectorIn(*line(&program), program.JDK), b.collectorName, func(collector flags.Collector) {
		b.edit(func(p *player.Program) { *line(p) = player.WithCollector(*line(p), collector) })
		b.open(b.Program())
	})
}

// compareButton opens a second run, under another collector to begin with, or closes it.
func (b *bench) compareButton() app.UI {
	return b.button(button{id: "compare", icon: pairIcon, label: b.Say("Side by side", "并排对比"), do: func() {
		b.edit(func(p *player.Program) {
			if p.Compare = !p.Compare; p.Beside == "" {
				p.Beside = player.Rival(p.Flags)
			}
		})
		b.open(b.Program())
	}}).Aria("pressed", b.Program().Compare).Title(b.Say("Run the program twice, side by side", "并排运行同一个程序两次"))
}
