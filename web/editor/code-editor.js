// CodeMirror, set up for this site. web/src/platform/code_editor.rs is its other side. Its colours are in
// web/styles/editor.css.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @typedef {[line: number, className: string]} Mark */

/** @type {import("@codemirror/state").StateEffectType<Mark[]>} */
const setMarks = StateEffect.define();

/** The lit lines. They move with the text as it is edited. */
const marks = StateField.define({
  create: () => Decoration.none,
  update(current, { changes, effects, state }) {
    const wanted = effects.find((effect) => effect.is(setMarks))?.value;
    /** @param {Mark} mark */
    const decoration = ([line, className]) => Decoration.line({ class: className }).range(state.doc.line(line).from);
    return wanted ? Decoration.set(wanted.map(decoration), true) : current.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * @param {Element} parent
 * @param {string} language "cpp" or "python"
 * @param {string} text
 * @param {(event: "change" | "run" | "line", value?: string | number) => void} tell
 */
export function createEditor(parent, language, text, tell) {
  const label = new Compartment();
  let isSettingText = false;
  /** @type {(event: "run" | "line", value?: number) => true} */
  const handle = (event, value) => {
    tell(event, value);
    return true;
  };
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      lineNumbers({
        domEventHandlers: { click: ({ state }, { from }) => handle("line", state.doc.lineAt(from).number) },
      }),
      // Escape and then Tab leaves the editor.
      keymap.of([
        { key: "Mod-Enter", run: () => handle("run") },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      language === "cpp" ? cpp() : python(),
      syntaxHighlighting(classHighlighter),
      indentUnit.of("    "),
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      marks,
      label.of([]),
      // A dropped file opens as a program of its own, which the page sees to.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !isSettingText) {
          tell("change", state.doc.toString());
        }
      }),
    ],
  });

  /** Scrolls the editor alone. CodeMirror's own way would also scroll the page, away from the panel in use. */
  const reveal = (/** @type {number} */ line) =>
    view.requestMeasure({
      read: () => view.lineBlockAt(view.state.doc.line(Math.min(line, view.state.doc.lines)).from),
      write({ top, bottom }) {
        const pane = view.scrollDOM;
        if (top < pane.scrollTop || bottom + 8 > pane.scrollTop + pane.clientHeight) {
          pane.scrollTop = top - pane.clientHeight / 2;
        }
      },
    });

  return {
    /** @param {string} text */
    setText(text) {
      isSettingText = true;
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
      isSettingText = false;
    },
    /** @param {string} text its name for a screen reader */
    setLabel(text) {
      view.dispatch({
        effects: label.reconfigure(EditorView.contentAttributes.of({ "aria-label": text, tabindex: "0" })),
      });
    },
    /** @param {Mark[]} wanted the first is brought into view */
    mark(wanted) {
      const existing = wanted.filter(([line]) => line >= 1 && line <= view.state.doc.lines);
      view.dispatch({ effects: setMarks.of(existing) });
      if (existing.length > 0) {
        reveal(existing[0][0]);
      }
    },
    destroy: () => view.destroy(),
  };
}
