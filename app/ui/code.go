package ui

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/editor"
	"heaplab/app/player"
	"heaplab/sim/event"
	"heaplab/sim/java/syntax"
)

const (
	editorID = "editor"
	flagsID  = "flags"
	besideID = "beside"
)

// editorState is what the editor and the flags field have been told. go-app renders neither's contents.
type editorState struct {
	program    player.Program
	editable   bool
	line       int
	firstError *syntax.Error // stands for the whole list
	uncaught   *event.Threw  // at the line
}

func (b *bench) codeCard() app.UI {
	return app.Section().Class("card code", flag(b.editable, "editable")).Aria("labelledby", "code-title").Body(
		div("card-head", app.H2().ID("code-title").Text(b.shownProgram().FileName()),
			span("aside", flag(b.editable, b.Say("You can edit this", "可以编辑"))),
			when(b.comparesPrograms(), func() app.UI { return b.runChoice("code-of-") }),
			b.button(button{id: "show-flags", class: "small", label: b.Say("Flags", "JVM 参数"), do: func() { b.flagsShown = !b.flagsShown }}).
				Aria("expanded", b.flagsShown),
		),
		b.editorPane(),
		when(b.flagsShown, func() app.UI { return para(b.shownFlags()).Class("command") }),
	)
}

// shownProgram is the one in the editor. A lesson can put different ones side by side, and then it follows the focus.
func (b *bench) shownProgram() player.Program {
	if b.Focus() > 0 && b.comparesPrograms() {
		return b.ProgramOf(b.Focus())
	}
	return b.Program()
}

func (b *bench) comparesPrograms() bool {
	for run := 1; run < len(b.Scenes()) && !b.editable; run++ {
		if b.ProgramOf(run).Source != b.ProgramOf(0).Source {
			return true
		}
	}
	return false
}

// shownFlags are those of the run in focus.
func (b *bench) shownFlags() string {
	if b.Focus() > 0 {
		return b.ProgramOf(b.Focus()).Flags
	}
	return b.Program().Flags
}

func (b *bench) editorPane() app.UI {
	return div("editor", app.Pre().Text(flag(b.editor == nil, b.Program().Source))).ID(editorID).
		DataSet("keys", flag(b.editable, b.Say("Ctrl Enter runs · Esc, then Tab, leaves", "Ctrl Enter 运行 · 先按 Esc 再按 Tab 离开")))
}

// A flagsLine picks one of a program's two lines of flags.
type flagsLine func(*player.Program) *string

func firstFlags(p *player.Program) *string  { return &p.Flags }
func besideFlags(p *player.Program) *string { return &p.Beside }

func (b *bench) flagsField() app.UI {
	return b.lineField(flagsID, b.Say("JVM flags, or a whole java command line", "JVM 参数（也可以粘贴整条 java 命令）"), firstFlags)
}

func (b *bench) lineField(id, label string, line flagsLine) app.UI {
	program := b.Program()
	return labelled(label,
		app.Textarea().ID(id).Rows(2).Spellcheck(false).Attr("autocapitalize", "off").Attr("autocorrect", "off").
			Placeholder(b.Say("For example: ", "例如：")+"-Xmx20m -Xmn10m -XX:+PrintGCDetails").
			Body(app.Text(player.FlagLines(*line(&program)))). // only its first value: Text would rewrite it at each keystroke
			On(b.on("input", id, func(e app.Event) {
				*line(&b.inEditor.program) = valueOf(e)
				b.edit(func(p *player.Program) { *line(p) = valueOf(e) })
			})).
			On(b.onEnter(id, func() { b.onRun() })),
	)
}

func (b *bench) edit(change func(*player.Program)) {
	program := b.Program()
	change(&program)
	if len(program.Source) < 64<<10 { // a longer link would slow each keystroke, and is made when the program is run
		b.prepareReport(program)
	}
	b.Edit(program)
	if b.onEdit != nil {
		b.onEdit(program)
	}
}

func (b *bench) mountEditor() {
	var err error
	b.inEditor = editorState{program: b.Program(), editable: b.editable}
	setValue(flagsID, player.FlagLines(b.Program().Flags))
	b.editor, err = editor.Mount(editorID, editor.Options{
		Source:   b.Program().Source,
		Label:    b.Say("Java source. Press Escape and then Tab to leave.", "Java 源代码。先按 Esc 再按 Tab 可离开编辑器。"),
		ReadOnly: !b.editable,
		OnChange: func(source string) {
			b.dispatch(func() {
				b.inEditor.program.Source = source
				b.edit(func(p *player.Program) { p.Source = source })
			})
		},
		OnRun:         func() { b.dispatch(b.onRun) },
		Breakpoints:   b.debugs,
		OnBreakpoints: func(lines []int) { b.dispatch(func() { b.Breakpoints = lines }) },
	})
	if err != nil {
		b.fail(err)
	}
}

// wantedInEditor leaves out the line and the errors once the text is no longer theirs.
func (b *bench) wantedInEditor() editorState {
	wanted := editorState{program: b.shownProgram(), editable: b.editable}
	if list := b.compileErrors(); len(list) > 0 && !b.Stale() {
		wanted.firstError = list[0]
	}
	if scene := b.Scene(); scene != nil && !b.Stale() && !b.Racing() {
		if wanted.line = scene.Line; scene.End != nil {
			wanted.line, wanted.uncaught = scene.End.Line, scene.End.Uncaught
		} else if halted := scene.Halted(); halted.Line > 0 {
			wanted.line = halted.Line
		}
	}
	return wanted
}

func (b *bench) editorIsBehind() bool { return b.inEditor != b.wantedInEditor() }

func (b *bench) updateEditor() {
	had, wanted := b.inEditor, b.wantedInEditor()
	b.inEditor = wanted
	newText := had.program.Source != wanted.program.Source
	if newText {
		b.editor.SetSource(wanted.program.Source)
	}
	if had.editable != wanted.editable {
		b.editor.SetReadOnly(!wanted.editable)
	}
	if newText || had.line != wanted.line || had.firstError != wanted.firstError {
		b.editor.SetCurrentLine(wanted.line)
	}
	if had.firstError != wanted.firstError || had.uncaught != wanted.uncaught {
		var diagnostics []editor.Diagnostic
		if thrown := wanted.uncaught; thrown != nil && wanted.line > 0 {
			message, _, _ := strings.Cut(thrown.Class+flag(thrown.Message != "", ": ")+thrown.Message, "\n")
			diagnostics = append(diagnostics, editor.Diagnostic{Line: wanted.line, Message: fmt.Sprintf("%.200s", message)})
		}
		for _, err := range b.compileErrors() {
			if wanted.firstError != nil {
				diagnostics = append(diagnostics, editor.Diagnostic{Line: err.Line, Column: err.Column, Message: b.inlineMessage(err)})
			}
		}
		b.editor.SetDiagnostics(diagnostics)
	}
	if had.program.Flags != wanted.program.Flags {
		setValue(flagsID, player.FlagLines(wanted.program.Flags))
	}
	if had.program.Beside != wanted.program.Beside {
		setValue(besideID, player.FlagLines(wanted.program.Beside))
	}
}
