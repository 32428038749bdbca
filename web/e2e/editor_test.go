//go:build !js

package e2e

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/web/browsertest"
)

// openEditor mounts an editor as app/editor does, far down an otherwise empty page.
func openEditor(t *testing.T, source string) *browsertest.Tab {
	t.Helper()
	tab := browsertest.Open(t, "")
	tab.MustEval(`source => {
		document.body.firstElementChild.style.display = "none";
		const host = Object.assign(document.createElement("div"), { id: "host", className: "editor" });
		host.style.cssText = "height: 200px; margin-top: 2000px";
		document.body.append(host, Object.assign(document.createElement("button"), { id: "after" }));
		window.heard = {};
		window.send = heaplabMountEditor("host", JSON.stringify({ source, label: "Source", readOnly: false }),
			(event, text) => { heard[event] = text; });
	}`, source)
	require.NoError(t, tab.WaitFor("#host .cm-content"))
	return tab
}

func commandEditor(tab *browsertest.Tab, command string, argument any) {
	tab.MustEval(`async (command, argument) => {
		send(command, JSON.stringify(argument));
		await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
	}`, command, argument)
}

func TestEditorFromTheKeyboard(t *testing.T) {
	tab := openEditor(t, "int a;")
	changed := func() string { return tab.MustEval(`() => heard.change`).Str() }
	commandEditor(tab, "setSource", "int b;")
	assert.Equal(t, "int", tab.Text("#host .tok-typeName"))
	assert.False(t, tab.MustEval(`() => "change" in heard`).Bool(), "the application's own change")

	commandEditor(tab, "focus", nil)
	tab.MustInsertText("/* 堆 */")
	assert.Equal(t, "/* 堆 */", tab.Text("#host .tok-comment"))
	assert.Equal(t, "/* 堆 */int b;", changed())
	tab.KeyActions().Press(input.ControlLeft).Type(input.Enter).MustDo()
	assert.True(t, tab.MustEval(`() => "run" in heard`).Bool())
	tab.KeyActions().Press(input.ControlLeft).Type(input.KeyZ).MustDo()
	assert.Equal(t, "int b;", changed())
	tab.Keyboard.MustType(input.Tab)
	assert.Equal(t, "    int b;", changed())

	commandEditor(tab, "setReadOnly", true)
	tab.Keyboard.MustType(input.KeyX, input.Backspace, input.Backspace)
	assert.Equal(t, "    int b;", changed())

	commandEditor(tab, "setReadOnly", false)
	tab.Keyboard.MustType(input.Escape, input.Tab)
	assert.Equal(t, "after", tab.MustEval(`() => document.activeElement.id`).Str())
}

func TestEditorShowsTheCurrentLineWithoutScrollingThePage(t *testing.T) {
	tab := openEditor(t, strings.Repeat("a();\n", 399)+"here();\n"+strings.Repeat("b();\n", 100))
	commandEditor(tab, "setCurrentLine", 400)
	assert.Zero(t, tab.MustEval(`() => scrollY`).Int())

	tab.MustEval(`() => host.scrollIntoView()`)
	assert.Equal(t, "here();", tab.Text("#host .cm-current-line"))
	assert.True(t, tab.MustEval(`() => {
		const line = host.querySelector(".cm-current-line").getBoundingClientRect();
		const frame = host.getBoundingClientRect();
		return line.top >= frame.top && line.bottom <= frame.bottom;
	}`).Bool())

	commandEditor(tab, "setCurrentLine", 0)
	assert.False(t, tab.MustHas("#host .cm-current-line"))
}

func TestEditorShowsErrorsAsText(t *testing.T) {
	tab := openEditor(t, "f(\"😀\", cuont);\r\n")
	commandEditor(tab, "setDiagnostics", []map[string]any{
		{"line": 1, "column": 8, "message": "cannot find <b>symbol</b>"},
		{"line": 99, "column": 99, "message": "reached end of file"},
	})
	assert.Equal(t, "cuont", tab.Text("#host .cm-error-mark"))
	assert.Equal(t, "cannot find <b>symbol</b>", tab.Text("#host .cm-error-note"))
	assert.Len(t, tab.MustElements("#host .cm-error-note"), 2)

	commandEditor(tab, "setDiagnostics", nil)
	assert.False(t, tab.MustHas("#host .cm-error-note"))
}
