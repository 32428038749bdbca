package ui

import (
	"errors"
	"io"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/logview"
	"heaplab/app/player"
	"heaplab/sim/gclog/reader"
	"heaplab/sim/launcher"
)

const (
	pastedID   = "log-text"
	fileID     = "log-file"
	progressID = "log-progress"
)

// A loading is a log on its way in. It has been cancelled once it is no longer the page's.
type loading struct {
	*logview.Loader
	name   string
	sample *player.Entry
}

func (l *logsPage) intake() app.HTMLSection {
	return app.Section().Class("intake").Body(
		app.H1().Text(l.Say("Read a GC log", "解读 GC 日志")),
		para(l.Say("Paste a log, open it, or drop it on this page. It is read here in your browser, and is sent nowhere.",
			"粘贴日志、打开文件，或把文件拖到本页。日志只在你的浏览器里读取，不会发送到任何地方。")),
		labelled(l.Say("Serial, Parallel, CMS, G1, ZGC or Shenandoah, from JDK 6 to 25, up to 200 MB", "支持 JDK 6 至 25 的 Serial、Parallel、CMS、G1、ZGC 和 Shenandoah，最大 200 MB"),
			app.Textarea().ID(pastedID).Rows(7).Spellcheck(false).Wrap("off").Placeholder(l.Say("Paste here", "在此粘贴"))),
		div("row",
			l.button(button{id: "read", class: "primary", label: l.Say("Read it", "开始解读"), do: func() { l.readText(app.Window().GetElementByID(pastedID).Get("value")) }}),
			l.button(button{id: "open", label: l.Say("Open a file…", "打开文件…"), do: func() { app.Window().GetElementByID(fileID).Call("click") }}),
			app.Input().ID(fileID).Type("file").Hidden(true).On(l.on("change", fileID, func(e app.Event) {
				l.readFiles(e.Get("target").Get("files"))
				e.Get("target").Set("value", "") // so that the same file can be chosen again
			})),
			when(l.log != nil, func() app.UI {
				return l.button(button{id: "keep", label: l.Say("Back to the open log", "返回已打开的日志"), do: func() { l.choosing, l.loading, l.problem = false, nil, "" }})
			}),
		),
		div("row",
			app.Progress().ID(progressID).Aria("label", l.Say("Reading the log", "正在读取日志")),
			l.button(button{id: "cancel", class: "small", label: l.Say("Cancel", "取消"), do: func() { l.loading = nil }}),
		).Hidden(l.loading == nil),
		app.P().ID("problem").Class("refusal").Role("alert").Hidden(l.problem == "").Text(l.problem),
		app.H2().Text(l.Say("No log at hand? Have the simulator make one", "手头没有日志？让模拟器生成一份")),
		div("row", each(l.data.Samples, func(i int, sample player.Entry) app.UI {
			return l.button(button{id: "sample-" + sample.ID, label: sample.Title, do: func() { l.simulate(&l.data.Samples[i]) }})
		})...),
		app.H2().Text(l.Say("How to get one from your JVM", "如何让你的 JVM 输出日志")),
		app.Dl().Body(
			app.Dt().Text(l.Say("JDK 9 and later", "JDK 9 及以后")), app.Dd().Body(app.Code().Body(plain("-Xlog:gc*,gc+age=trace:file=gc.log")...)),
			app.Dt().Text(l.Say("Up to JDK 8", "JDK 8 及以前")), app.Dd().Body(app.Code().Body(plain("-Xloggc:gc.log -XX:+PrintGCDetails -XX:+PrintTenuringDistribution")...)),
		),
	)
}

func (l *logsPage) listenForLogs() {
	l.listen(app.Window(), "dragover", func(e app.Event) { e.PreventDefault() })
	take := func(e app.Event, transfer app.Value) {
		const largestShown = 100_000 // characters: a text field is slow with more
		if files := transfer.Get("files"); files.Length() > 0 {
			e.PreventDefault()
			l.readFiles(files)
		} else if text := transfer.Call("getData", "text/plain"); text.Truthy() {
			if e.Get("type").String() == "drop" || blobOf(text).Get("size").Int() > largestShown {
				e.PreventDefault()
			}
			l.readText(text)
		}
		l.dispatch(func() {})
	}
	l.listen(app.Window(), "drop", func(e app.Event) { take(e, e.Get("dataTransfer")) })
	l.listen(app.Window(), "paste", func(e app.Event) { take(e, e.Get("clipboardData")) })
}

// blobOf lets a text be read in slices, like a file, without a copy of the whole in Go's memory.
func blobOf(text app.Value) app.Value {
	return app.Window().Get("Blob").New(app.Window().Get("Array").Call("of", text))
}

func (l *logsPage) readText(text app.Value) {
	l.read(blobOf(text), l.Say("Pasted log", "粘贴的日志"))
}

func (l *logsPage) readFiles(files app.Value) {
	if files.Length() > 1 {
		l.refuse(l.Say("One file at a time, please. Rotated logs can be joined in order first.", "一次只能读取一个文件。轮转的日志可以先按顺序合并。"))
	} else if files.Length() == 1 {
		l.read(files.Index(0), files.Index(0).Get("name").String())
	}
}

func (l *logsPage) refuse(problem string) { l.loading, l.choosing, l.problem = nil, true, problem }

func (l *logsPage) begin(name string, sample *player.Entry) *loading {
	l.loading, l.problem = &loading{logview.NewLoader(), name, sample}, ""
	app.Window().GetElementByID(progressID).Call("removeAttribute", "value")
	return l.loading
}

// read takes a file a slice at a time. The browser gets its turn while it fetches the next.
func (l *logsPage) read(blob app.Value, name string) {
	const slice = 128 << 10
	job, size := l.begin(name, nil), blob.Get("size").Int()
	if size > reader.MaxBytes {
		l.end(job, reader.ErrTooLarge)
		return
	}
	job.Size = int64(size)
	buffer := make([]byte, slice)
	var from func(offset int)
	from = func(offset int) {
		l.await(blob.Call("slice", offset, offset+slice).Call("arrayBuffer"), func(bytes app.Value, err error) {
			if err == nil && job == l.loading {
				_, err = job.Write(buffer[:app.CopyBytesToGo(buffer, app.Window().Get("Uint8Array").New(bytes))])
			}
			if err != nil || offset+slice >= size || job != l.loading {
				l.dispatch(func() { l.end(job, err) })
				return
			}
			app.Window().GetElementByID(progressID).Set("value", float64(offset+slice)/float64(size))
			from(offset + slice)
		})
	}
	from(0)
}

// simulate runs a sample's program, and reads what it prints.
func (l *logsPage) simulate(sample *player.Entry) {
	job := l.begin(sample.Title, sample)
	l.start(&l.reading, func(breathe func()) {
		spec := sample.Spec()
		spec.Breathe = breathe
		process := launcher.Start(spec, job, io.Discard)
		defer process.Stop(0)
		for job == l.loading && process.Advance(2000) {
			breathe()
		}
	}, func() { l.end(job, nil) })
}

// end opens a log that has been read, unless it was cancelled. If it is refused, the last one stays.
func (l *logsPage) end(job *loading, err error) {
	if job != l.loading {
		return
	}
	var log *logview.View
	l.start(&l.reading, func(breathe func()) {
		if err == nil {
			log, err = job.Open(l.Lang, breathe)
		}
	}, func() { l.show(job, log, err) })
}

func (l *logsPage) show(job *loading, log *logview.View, err error) {
	switch {
	case job != l.loading:
	case errors.Is(err, reader.ErrTooLarge):
		l.refuse(l.Say("This log is larger than the limit of 200 MB. Cut out the hours that matter.", "这份日志超过了 200 MB 的上限。请截取需要的时间段。"))
	case errors.Is(err, reader.ErrNotALog):
		l.refuse(l.Say("This is not a GC log: no line of it is a record of a HotSpot collector. If it is compressed, unpack it first.",
			"这不是 GC 日志：其中没有任何一行是 HotSpot 收集器的记录。如果文件是压缩过的，请先解压。"))
	case err != nil:
		l.refuse(l.Say("The file could not be read: {1}", "无法读取文件：{1}", err))
	default:
		l.log, l.name, l.sample, l.loading, l.choosing, l.chartZoom = log, job.name, job.sample, nil, false, 0
		l.plot.forget()
		setValue(pastedID, "")
		l.afterRender(func() { focus("log-name") })
	}
}
