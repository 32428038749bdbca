// Breakpoints: set by a click beside a line or by F9, and carried along as the text is edited.
import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { EditorView, GutterMarker, gutter, keymap, lineNumbers } from "@codemirror/view";

/** @type {import("@codemirror/state").StateEffectType<number>} the start of a line */
const toggle = StateEffect.define();

class Dot extends GutterMarker {
  toDOM() {
    return Object.assign(document.createElement("div"), { className: "cm-breakpoint" });
  }
}

const dot = new Dot();

/** @type {StateField<number[]>} where each marked line starts */
const marked = StateField.define({
  create: () => /** @type {number[]} */ ([]),
  update(starts, change) {
    const moved = new Set(starts.map((start) => change.newDoc.lineAt(change.changes.mapPos(start, 1)).from));
    if (change.changes.touchesRange(0) && change.changes.touchesRange(change.startState.doc.length)) moved.clear();
    for (const effect of change.effects) {
      if (effect.is(toggle) && !moved.delete(effect.value)) moved.add(effect.value);
    }
    return [...moved];
  },
});

/**
 * @param {EditorView} view
 * @param {{from: number}} line
 */
function toggleAt(view, line) {
  view.dispatch({ effects: toggle.of(line.from) });
  return true;
}

/** @param {EditorState} state */
const linesOf = (state) => JSON.stringify(state.field(marked).map((start) => state.doc.lineAt(start).number));

/** @typedef {import("@codemirror/state").EditorState} EditorState */

/** @param {import("./editor.js").Listener} listener */
export function breakpoints(listener) {
  const domEventHandlers = { mousedown: toggleAt };
  return [
    marked,
    gutter({ class: "cm-breakpoints", markers: (view) => RangeSet.of(view.state.field(marked).map((start) => dot.range(start)), true), domEventHandlers }),
    lineNumbers({ domEventHandlers }),
    keymap.of([{ key: "F9", run: (view) => toggleAt(view, view.state.doc.lineAt(view.state.selection.main.head)) }]),
    EditorView.updateListener.of(({ state, startState }) => {
      if (linesOf(state) !== linesOf(startState)) listener("breakpoints", linesOf(state));
    }),
  ];
}
