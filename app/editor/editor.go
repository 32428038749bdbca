// Package editor puts a Java editor into the page.
//
// The editor is CodeMirror, which web/js/editor.js sets up and which is
// downloaded only by pages that show it. Calls made before it has arrived are
// applied in order once it has. Outside a browser every call does nothing, so
// components that use an editor can be rendered and tested natively.
package editor

// Options describe a new editor.
type Options struct {
	Source string `json:"source"`
	// Label names the editor for screen readers.
	Label    string `json:"label"`
	ReadOnly bool   `json:"readOnly"`
	// Breakpoints lets the user mark lines. OnBreakpoints then receives them all after each change.
	Breakpoints   bool              `json:"breakpoints"`
	OnBreakpoints func(lines []int) `json:"-"`

	// OnChange receives the whole text after each edit by the user, and OnRun
	// is called for Ctrl+Enter or Cmd+Enter. Either may be nil. They are called
	// from a browser event, and must not block.
	OnChange func(source string) `json:"-"`
	OnRun    func()              `json:"-"`
}

// Diagnostic is an error shown in the text. Lines and columns count from 1,
// and a column counts characters. Column 0 marks no place in the line.
type Diagnostic struct {
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Message string `json:"message"`
}

// Editor is one mounted editor. The methods of a nil Editor do nothing.
type Editor struct {
	binding
}

// Mount appends an editor to the element with the given id. That element must
// stay in the page for as long as the editor does.
func Mount(id string, options Options) (*Editor, error) {
	b, err := bind(id, options)
	if err != nil {
		return nil, err
	}
	return &Editor{b}, nil
}

// SetSource replaces the text without calling OnChange. The user can undo it.
func (e *Editor) SetSource(source string) { e.send("setSource", source) }

// SetReadOnly forbids or allows editing.
func (e *Editor) SetReadOnly(readOnly bool) { e.send("setReadOnly", readOnly) }

// SetDiagnostics replaces the errors shown, and scrolls to the first.
func (e *Editor) SetDiagnostics(list []Diagnostic) { e.send("setDiagnostics", list) }

// SetCurrentLine highlights a line and scrolls the editor, never the page, to
// show it. Line 0 removes the highlight.
func (e *Editor) SetCurrentLine(line int) { e.send("setCurrentLine", line) }

// Focus moves the keyboard focus into the editor.
func (e *Editor) Focus() { e.send("focus", nil) }

func (e *Editor) send(command string, argument any) {
	if e != nil {
		e.call(command, argument)
	}
}
