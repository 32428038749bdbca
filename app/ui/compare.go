package ui

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/player"
	"heaplab/app/study"
	"heaplab/sim/flags"
)

// A comparer is the state of the view that compares runs. The first run is always the bench's own.
type comparer struct {
	study.Comparison
	others   []rival
	sweeping bool
	sweep    [3]string // the flag and its bounds
	badRange bool
	plotted  int // which measure
}

// A rival is a run to compare with the bench's.
type rival struct {
	entry string // the id of another program, if it is not the bench's
	jdk   int
	flags string
}

const (
	comparisonID = "comparison"
	sweepFlagsID = "sweep-flags"
)

var sweepSuggestions = []string{
	"-Xmn", "-Xmx", "-XX:SurvivorRatio", "-XX:MaxTenuringThreshold", "-XX:PretenureSizeThreshold", "-XX:ParallelGCThreads",
	"-XX:MaxGCPauseMillis", "-XX:GCTimeRatio", "-XX:CMSInitiatingOccupancyFraction", "-XX:InitiatingHeapOccupancyPercent",
}

func (b *bench) compareSheet() app.UI {
	c := &b.comparer
	if c.others == nil {
		b.addRival()
		c.sweep = [3]string{"-Xmn", "2m", "10m"}
	}
	b.afterRender(b.fillCompareFields)
	form := b.rivalsForm
	if c.sweeping {
		form = b.sweepForm
	}
	start := button{id: "start-comparing", class: "small primary", icon: playIcon, label: b.Say("Run them", "开始运行"), do: b.startComparing}
	if c.Busy() {
		start = button{id: "cancel-comparing", class: "small primary", icon: stopIcon, label: b.Say("Cancel", "取消"), do: c.Cancel}
	}
	names := []string{b.Say("Several runs", "对比几次运行"), b.Say("Sweep a flag", "扫描一个参数")}
	return div("comparer",
		div("sheet-head",
			tabs(b, "comparing", comparisonID, []bool{false, true}, names, c.sweeping, func(sweeping bool) { c.sweeping = sweeping }),
			when(c.Busy(), func() app.UI {
				return app.Progress().Max(c.Total).Attr("value", c.Done).Aria("label", b.Say("Runs finished", "已完成的运行"))
			}),
			b.button(start)),
		div("", form(), when(len(c.Trials) > 0 && c.sweeping == (c.Swept != ""), b.findings)).ID(comparisonID).Role("tabpanel").Aria("busy", c.Busy()),
	)
}

// addRival proposes the same flags under a collector that is not being compared yet.
func (b *bench) addRival() {
	c, own := &b.comparer, b.Program()
	taken := []flags.Collector{b.Options(0).Collector}
	for _, other := range c.others {
		taken = append(taken, player.CollectorIn(other.flags, other.jdk))
	}
	fresh := slices.DeleteFunc([]flags.Collector{flags.Serial, flags.Parallel, flags.G1, flags.CMS}, func(each flags.Collector) bool { return slices.Contains(taken, each) })
	c.others = append(c.others, rival{jdk: own.JDK, flags: player.WithCollector(flags.Join(flags.Split(own.Flags)), append(fresh, flags.Serial)[0])})
}

func rivalID(i int) string { return fmt.Sprint("rival-flags-", i) }

func sweepID(i int) string { return fmt.Sprint("sweep-", i) }

// fillCompareFields is needed because go-app renders no field's contents.
func (b *bench) fillCompareFields() {
	fill := func(id, value string) {
		if field, ok := element(id); ok && field.Get("value").String() != value && !field.Call("matches", ":focus").Bool() {
			field.Set("value", value)
		}
	}
	for i, other := range b.comparer.others {
		fill(rivalID(i), other.flags)
	}
	for i, value := range b.comparer.sweep {
		fill(sweepID(i), value)
	}
}

func (b *bench) compareField(id, label string, set func(string)) app.HTMLInput {
	return codeInput(id, label, "").Title(label).
		On(b.on("input", id, func(e app.Event) { set(valueOf(e)) })).On(b.onEnter(id, b.startComparing))
}

func (b *bench) rivalsForm() app.UI {
	c, own := &b.comparer, b.Program()
	rows := []app.UI{div("rival", app.Strong().Text("1"), span("own", fmt.Sprint(own.FileName(), " · JDK ", own.JDK, " · ", flags.Join(flags.Split(own.Flags)))))}
	for i, other := range c.others {
		id := strconv.Itoa(i)
		rows = append(rows, div("rival",
			app.Strong().Text(i+2),
			when(b.shelved != nil, func() app.UI { return b.rivalProgram(i) }),
			menu(b, "rival-jdk-"+id, b.Say("JDK of run {1}", "运行{1}的 JDK", i+2), player.JDKs, other.jdk, jdkName, func(jdk int) { c.others[i].jdk = jdk }),
			menu(b, "rival-collector-"+id, b.Say("Collector of run {1}", "运行{1}的收集器", i+2), flags.Collectors(), player.CollectorIn(other.flags, other.jdk), b.collectorName,
				func(collector flags.Collector) {
					c.others[i].flags = player.WithCollector(c.others[i].flags, collector)
				}),
			b.compareField(rivalID(i), b.Say("Flags of run {1}", "运行{1}的参数", i+2), func(line string) { c.others[i].flags = line }),
			b.button(button{id: "drop-rival-" + id, class: "bare small quiet", icon: wrongIcon, label: b.Say("Remove run {1}", "移除运行{1}", i+2), off: len(c.others) == 1,
				do: func() { c.others = slices.Delete(c.others, i, i+1) }}),
		))
	}
	return div("rivals", append(rows, when(len(c.others)+1 < study.MaxRuns, func() app.UI {
		return b.link("add-rival", b.Rich("Add a run", "再加一次运行"), b.addRival)
	}))...)
}

func jdkName(jdk int) string { return "JDK " + strconv.Itoa(jdk) }

// rivalProgram chooses another program, which then runs under the bench's own flags.
func (b *bench) rivalProgram(i int) app.UI {
	other := &b.comparer.others[i]
	entries := slices.Concat([]player.Entry{{Title: b.Say("Same program", "同一个程序")}}, b.shelved())
	id := fmt.Sprint("rival-program-", i)
	return app.Select().ID(id).Aria("label", b.Say("Program of run {1}", "运行{1}的程序", i+2)).Body(each(entries, func(_ int, entry player.Entry) app.UI {
		return app.Option().Attr("value", entry.ID).Selected(entry.ID == other.entry).Text(entry.Title)
	})...).On(b.on("change", id, func(e app.Event) {
		chosen := rival{jdk: b.Program().JDK, flags: flags.Join(flags.Split(b.Program().Flags))}
		if e.Get("target").Get("selectedIndex").Int() > 0 {
			chosen.entry = valueOf(e)
		}
		b.comparer.others[i] = chosen
	}))
}

func (b *bench) sweepForm() app.UI {
	field := func(i int, label string) app.HTMLInput {
		return b.compareField(sweepID(i), label, func(value string) { b.comparer.sweep[i] = value })
	}
	return div("rivals",
		div("rival sweep",
			field(0, b.Say("The flag", "参数")).List(sweepFlagsID),
			span("", b.Say("from", "从")), field(1, b.Say("Its first value", "起始值")), span("", b.Say("to", "到")), field(2, b.Say("Its last value", "终止值")),
			app.DataList().ID(sweepFlagsID).Body(each(sweepSuggestions, func(_ int, name string) app.UI { return app.Option().Value(name) })...)),
		when(b.comparer.badRange, func() app.UI {
			return note(b.Say("Each value must be a whole number, or a size such as 8m.", "取值必须是整数，或者 8m 这样的大小。"))
		}),
	)
}

func (b *bench) startComparing() {
	c, own := &b.comparer, b.Program()
	own.Compare, own.Beside = false, ""
	if c.sweeping {
		c.badRange = !c.Sweep(own, c.sweep[0], c.sweep[1], c.sweep[2])
		return
	}
	programs := []player.Program{own}
	for _, other := range c.others {
		program := player.Program{Source: own.Source, Flags: other.flags, JDK: other.jdk}
		if other.entry != "" {
			entries := b.shelved()
			if i := slices.IndexFunc(entries, func(e player.Entry) bool { return e.ID == other.entry }); i >= 0 {
				program.Source = entries[i].Source
			}
		}
		programs = append(programs, program)
	}
	c.Compare(programs)
}
