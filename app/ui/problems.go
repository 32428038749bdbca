package ui

import (
	"errors"
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/narrate"
	"heaplab/sim/flags"
	"heaplab/sim/java/syntax"
)

// problems stands where the picture would be, and says why there is none.
func (b *bench) problems() app.UI {
	var refusal *flags.Refusal
	switch err := b.Err(); {
	case b.failure != "":
		return b.failureNotice()
	case b.Launching():
		return div("invitation", app.H3().Text(b.Say("Compiling…", "正在编译……"))).Role("status")
	case len(b.compileErrors()) > 0:
		return problem(b.Say("The program does not compile", "程序无法通过编译"), b.remedy(),
			app.Ol().Body(each(b.compileErrors(), b.compileError)...))
	case errors.As(err, &refusal) && refusal.Notice != nil:
		return problem(b.Say("HeapLab cannot use these flags", "HeapLab 无法使用这些参数"),
			app.P().Text(narrate.Notice(b.Lang, *refusal.Notice)), b.remedy())
	case refusal != nil:
		return problem(b.Say("The JVM refuses to start", "JVM 拒绝启动"), quoted(refusal.Error()), b.remedy(),
			app.P().Text(b.Say("Exit status {1}. Change the flags and run again.", "退出状态 {1}。请修改参数后重新运行。", refusal.Exit)))
	case err != nil:
		return problem(b.Say("The program cannot start", "程序无法启动"), quoted(err.Error()))
	}
	return div("invitation",
		app.H3().Text(b.Say("Paste a Java program, then press Run", "粘贴一段 Java 程序，然后点击“运行”")),
		app.P().Text(b.Say("Its heap will be drawn here. Nothing leaves your browser.", "它的堆会画在这里。所有内容都不会离开你的浏览器。")),
	)
}

func problem(title string, details ...app.UI) app.UI {
	return app.Section().ID("problems").Class("problems").Role("alert").TabIndex(0).
		Body(append([]app.UI{app.H3().Text(title)}, details...)...)
}

// quoted shows what the JVM or javac prints, which is never translated.
func quoted(output string) app.UI { return app.Pre().Lang("en").Text(output) }

func (b *bench) compileErrors() syntax.Errors {
	var list syntax.Errors
	errors.As(b.Err(), &list)
	return list
}

func (b *bench) compileError(i int, err *syntax.Error) app.UI {
	return app.Li().Body(
		b.button(button{id: fmt.Sprint("error-", i, "-", err.Line), class: "small", label: b.Say("Line {1}", "第{1}行", err.Line), do: func() {
			b.editor.SetCurrentLine(err.Line)
			scrollTo(editorID)
		}}),
		div("", quoted(err.Error()), app.P().Text(narrate.CompileError(b.Lang, err)), when(err.Code == "internal", b.reproduction)),
	)
}

// inlineMessage is the one line that the editor shows under an error.
func (b *bench) inlineMessage(err *syntax.Error) string {
	summary, _, _ := strings.Cut(err.Message, "\n")
	if err.Code == "cant.resolve" {
		summary += ": " + err.Args[1]
	}
	return strings.TrimSpace(summary + "\n" + narrate.CompileError(b.Lang, err))
}

// notices are HeapLab's remarks on the flags of a run that did start.
func (b *bench) notices() app.UI {
	var notes []string
	if b.Stale() && b.Scene() != nil {
		notes = append(notes, b.Say("Edited. The picture shows the last run until you run or step again.", "已修改。再次运行或单步之前，图中仍是上一次运行。"))
	} else {
		for run := range b.Scenes() {
			for _, notice := range b.Options(run).Notices {
				notes = append(notes, narrate.Notice(b.Lang, notice))
			}
		}
	}
	return div("notices", each(notes, func(_ int, words string) app.UI { return note(words) })...).ID("notices").Role("status")
}

func note(words string) app.UI { return app.P().Class("note").Body(noteIcon.render(), span("", words)) }
