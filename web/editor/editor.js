// CodeMirror, set up for Java. It is a bundle of its own; see web/js/editors.js.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, isolateHistory } from "@codemirror/commands";
import { java } from "@codemirror/lang-java";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { breakpoints } from "./breakpoints.js";
import { currentLine, diagnostics, showCurrentLine, showDiagnostics } from "./marks.js";
import "./styles.js";

/** @typedef {(event: "change" | "run" | "breakpoints", source: string) => void} Listener */

/** Marks a change that the application made, which is not reported back to it. */
const fromApplication = Annotation.define();

/**
 * @param {HTMLElement} parent
 * @param {{source: string, label: string, readOnly: boolean, breakpoints: boolean}} options
 * @param {Listener} listener
 * @returns {Record<string, (argument: any) => void>} the commands of app/editor
 */
export function createEditor(parent, options, listener) {
  const access = new Compartment();
  const view = new EditorView({
    parent,
    doc: options.source,
    extensions: [
      reportTo(listener),
      access.of(EditorState.readOnly.of(options.readOnly)),
      EditorView.contentAttributes.of({ "aria-label": options.label, tabindex: "0" }),
      [keymap.of([...defaultKeymap, ...historyKeymap]), tabKey()],
      [options.breakpoints ? breakpoints(listener) : lineNumbers(), history(), currentLine, diagnostics],
      [java(), syntaxHighlighting(classHighlighter), bracketMatching(), indentOnInput(), indentUnit.of("    ")],
    ],
  });
  return {
    setSource: (source) => replaceText(view, source),
    setReadOnly: (on) => view.dispatch({ effects: access.reconfigure(EditorState.readOnly.of(on)) }),
    setDiagnostics: (list) => showDiagnostics(view, list ?? []),
    setCurrentLine: (line) => showCurrentLine(view, line),
    focus: () => view.focus(),
  };
}

/** Tab indents once the learner has set to work. While they are only passing through, and straight after Escape, it moves the focus on. */
function tabKey() {
  let working = false;
  return [
    EditorView.domEventObservers({ blur: () => { working = false; } }),
    EditorView.updateListener.of((update) => {
      working ||= update.transactions.some((change) => ["select", "input", "delete"].some((kind) => change.isUserEvent(kind)));
    }),
    keymap.of([{ key: "Tab", run: (view) => working && indentMore(view), shift: (view) => working && indentLess(view) }]),
  ];
}

/** @param {Listener} listener */
function reportTo(listener) {
  const run = () => {
    listener("run", "");
    return true;
  };
  return [
    keymap.of([{ key: "Mod-Enter", run }, { key: "Ctrl-Enter", run }]),
    EditorView.updateListener.of((update) => {
      if (update.transactions.some((change) => change.docChanged && !change.annotation(fromApplication))) {
        listener("change", update.state.doc.toString());
      }
    }),
  ];
}

/**
 * @param {EditorView} view
 * @param {string} source
 */
function replaceText(view, source) {
  const insert = view.state.toText(source);
  if (insert.eq(view.state.doc)) return;
  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert },
    selection: { anchor: 0 },
    annotations: [fromApplication.of(true), isolateHistory.of("full")],
  });
  view.scrollDOM.scrollTo(0, 0);
}
