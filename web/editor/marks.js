// What the lab draws over the text: the line being run, and compile errors.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";

/** @typedef {import("@codemirror/view").DecorationSet} DecorationSet */
/** @typedef {{line: number, column: number, message: string}} Diagnostic */

/** @type {import("@codemirror/state").StateEffectType<{field: unknown, marks: DecorationSet}>} */
const replaceMarks = StateEffect.define();

/** A set of decorations that follows the text as it is edited. */
function markField() {
  /** @type {StateField<DecorationSet>} */
  const field = StateField.define({
    create: () => Decoration.none,
    update(marks, change) {
      const effect = change.effects.find((e) => e.is(replaceMarks) && e.value.field === field);
      return effect ? effect.value.marks : marks.map(change.changes);
    },
    provide: (self) => EditorView.decorations.from(self),
  });
  return field;
}

export const currentLine = markField();
export const diagnostics = markField();

const currentLineMark = Decoration.line({ class: "cm-current-line" });
const errorMark = Decoration.mark({ class: "cm-error-mark" });

/** An error's message, under its line, where it is read without a pointer. */
class ErrorNote extends WidgetType {
  /** @param {string} message */
  constructor(message) {
    super();
    this.message = message;
  }

  /** @param {ErrorNote} other */
  eq(other) {
    return other.message === this.message;
  }

  toDOM() {
    return Object.assign(document.createElement("div"), { className: "cm-error-note", textContent: this.message });
  }
}

/**
 * @param {EditorView} view
 * @param {number} number counted from 1; any other value removes the highlight
 */
export function showCurrentLine(view, number) {
  const { doc } = view.state;
  const exists = number >= 1 && number <= doc.lines;
  show(view, currentLine, exists ? [currentLineMark.range(doc.line(number).from)] : []);
}

/**
 * @param {EditorView} view
 * @param {Diagnostic[]} list
 */
export function showDiagnostics(view, list) {
  const { state } = view;
  const ranges = list.flatMap(({ line: number, column, message }) => {
    const line = state.doc.line(Math.min(Math.max(number, 1), state.doc.lines));
    const note = Decoration.widget({ widget: new ErrorNote(message), block: true, side: 1 }).range(line.to);
    if (line.length === 0 || column === 0) return [note];
    const before = [...line.text].slice(0, Math.max(column - 1, 0)).join("");
    const from = Math.min(line.from + before.length, line.to - 1);
    return [errorMark.range(from, Math.max(state.wordAt(from)?.to ?? 0, from + 1)), note];
  });
  show(view, diagnostics, ranges);
}

/**
 * Replaces a field's marks and, if the first has moved, brings it into view.
 * @param {EditorView} view
 * @param {StateField<DecorationSet>} field
 * @param {import("@codemirror/state").Range<Decoration>[]} ranges
 */
function show(view, field, ranges) {
  const marks = Decoration.set(ranges, true);
  const [before, after] = [view.state.field(field).iter(), marks.iter()];
  view.dispatch({ effects: replaceMarks.of({ field, marks }) });
  if (after.value && !(before.value && before.from === after.from)) reveal(view, after.from);
}

/** What runs next is as much a part of the story as the marked line. */
const linesAhead = 2;

/**
 * CodeMirror's own scrollIntoView would scroll the page as well.
 * @param {EditorView} view
 * @param {number} position
 */
function reveal(view, position) {
  const scroller = view.scrollDOM;
  view.requestMeasure({
    key: reveal,
    read() {
      const line = view.lineBlockAt(Math.min(position, view.state.doc.length));
      const top = line.top + view.documentPadding.top;
      const { scrollTop, clientHeight } = scroller;
      const ahead = linesAhead * view.defaultLineHeight;
      const visible = top >= scrollTop && top + line.height + ahead <= scrollTop + clientHeight;
      return visible ? scrollTop : top - Math.max(clientHeight - line.height, 0) / 2;
    },
    write(top) {
      scroller.scrollTop = top;
    },
  });
}
