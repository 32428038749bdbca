package ui

import (
	"strings"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/player"
	"heaplab/sim/java/syntax"
)

const sourceFilesID = "source-files"

// otherEncodings are offered for a file that is not UTF-8. Its bytes cannot tell which it is.
var otherEncodings = []string{"GBK", "Big5", "Shift_JIS", "windows-1252"}

// opening is the state of the Java files that were last opened or dropped.
type opening struct {
	files   app.Value // an array of File
	text    string    // of the editor, when the remark was made
	remark  string
	garbled bool
}

func (p *playground) openButton() app.UI {
	return div("",
		p.button(button{id: "open-file", class: "bare", icon: folderIcon, label: p.Say("Open Java files, or drop them here", "打开 Java 文件（也可以拖放到这里）"), do: func() {
			app.Window().GetElementByID(sourceFilesID).Call("click")
		}}),
		app.Input().ID(sourceFilesID).Type("file").Accept(".java,.txt,.md").Multiple(true).Hidden(true).
			On(p.on("change", sourceFilesID, func(e app.Event) {
				p.takeFiles(e.Get("target").Get("files"))
				e.Get("target").Set("value", "") // so that the same file can be chosen again
			})),
	)
}

// acceptDrops takes files that are dropped anywhere, which the browser would otherwise leave the page for.
func (p *playground) acceptDrops() {
	hasFiles := func(e app.Event) bool { return e.Get("dataTransfer").Get("types").Call("includes", "Files").Bool() }
	p.listen(app.Window(), "dragover", func(e app.Event) {
		if hasFiles(e) {
			e.PreventDefault()
		}
	})
	p.listen(app.Window(), "drop", func(e app.Event) {
		if hasFiles(e) {
			e.PreventDefault()
			e.Call("stopPropagation")
			p.takeFiles(e.Get("dataTransfer").Get("files"))
		}
	})
}

func (p *playground) takeFiles(list app.Value) {
	files, size := app.Window().Get("Array").Call("from", list), 0
	for i := range files.Length() {
		size += files.Index(i).Get("size").Int()
	}
	p.dispatch(func() {
		if p.opening = (opening{files: files, text: p.Program().Source}); size > syntax.MaxSize {
			p.opening.remark = p.Say("That was not opened: the limit for a source is {1} MB.", "没有打开：源文件的大小上限是{1} MB。", syntax.MaxSize>>20)
		} else if files.Length() > 0 {
			p.readFiles("UTF-8")
		}
	})
}

func (p *playground) readFiles(encoding string) {
	var done app.Func
	done = app.FuncOf(func(_ app.Value, args []app.Value) any {
		done.Release()
		source := args[0].String()
		p.dispatch(func() { p.showFiles(source, encoding) })
		return nil
	})
	app.Window().Call("heaplabRead", p.opening.files, encoding, done)
}

func (p *playground) showFiles(source, encoding string) {
	o, program := &p.opening, p.Program()
	if strings.TrimSpace(source) == "" || strings.Contains(source, "\x00") {
		o.remark = p.Say("That was not opened: it is empty, unreadable or not text. Choose a .java file.", "没有打开：文件为空、无法读取或不是文本。请选择 .java 文件。")
		return
	}
	if program.Source = strings.ReplaceAll(source, "\r\n", "\n"); o.garbled {
		p.shelf.Edit(program) // the same files, read in another way
	} else {
		p.shelf.Open(player.Program{Source: program.Source, JDK: program.JDK})
	}
	p.follow()
	if o.text, o.remark = program.Source, ""; strings.ContainsRune(source, utf8.RuneError) {
		o.garbled, o.remark = true, p.Say("The file is not {1}, so some characters are lost. Read it as:", "文件不是{1}编码，有些字符变成了乱码。改用：", encoding)
	}
}

func (p *playground) fileRemark() app.UI {
	return when(p.opening.remark != "" && p.opening.text == p.Program().Source, func() app.UI {
		choices := each(otherEncodings, func(_ int, encoding string) app.UI {
			return when(p.opening.garbled, func() app.UI {
				return p.button(button{id: "read-" + encoding, class: "small", label: encoding, do: func() { p.readFiles(encoding) }})
			})
		})
		return div("file-remark", append([]app.UI{note(p.opening.remark)}, choices...)...).ID("file-remark").Role("alert")
	})
}
