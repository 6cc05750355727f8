// The code editor. It is downloaded only when a cell is first edited.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { say } from "../site/say.js";

// Pygments' classes, so that the code keeps the colours that it had in the page.
const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, class: "k" },
  { tag: [tags.bool, tags.null], class: "kc" },
  { tag: tags.string, class: "s2" },
  { tag: tags.number, class: "mi" },
  { tag: tags.comment, class: "c1" },
  { tag: tags.operator, class: "o" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "nf" },
]);
const NOT_TYPED = Annotation.define();

export class Editor {
  /**
   * @param {HTMLElement} parent
   * @param {string} source
   * @param {{change: (source: string) => void, run: () => void, leave: () => void}} on
   */
  constructor(parent, source, on) {
    /** @type {(key: string, action: () => void) => import("@codemirror/view").KeyBinding} */
    const bind = (key, action) => ({
      key,
      run: () => {
        action();
        return true;
      },
    });
    const keys = [bind("Shift-Enter", on.run), bind("Mod-Enter", on.run), bind("Escape", on.leave)];
    this.view = new EditorView({
      parent,
      doc: source,
      extensions: [
        keymap.of([...keys, indentWithTab, ...defaultKeymap, ...historyKeymap]),
        python(),
        indentUnit.of("    "),
        indentOnInput(),
        bracketMatching(),
        history(),
        syntaxHighlighting(COLOURS),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({
          "aria-label": say("Python code. Shift+Enter runs it. Escape leaves the editor."),
        }),
        // A phone's keyboard may curl the quotes, which Python refuses.
        EditorView.inputHandler.of((view, from, to, text) => {
          const insert = text.replace(/^[‘’]$/, "'").replace(/^(«\s?|\s?»|[“”])$/, '"');
          if (insert === text) return false;
          view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + 1 } });
          return true;
        }),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          const typed = docChanged && !transactions.some((each) => each.annotation(NOT_TYPED));
          if (typed) on.change(state.doc.toString());
        }),
      ],
    });
    // The theme has shortcuts of its own, such as the arrows that turn the page.
    parent.addEventListener("keydown", (event) => event.stopPropagation());
  }

  /** @param {string} source */
  show(source) {
    const { doc } = this.view.state;
    if (source === doc.toString()) return;
    const changes = { from: 0, to: doc.length, insert: source };
    this.view.dispatch({ changes, annotations: NOT_TYPED.of(true) });
  }

  /** @param {{x: number, y: number}} [point] Where the reader has touched the code. */
  focus(point) {
    const anchor = point && this.view.posAtCoords(point);
    if (anchor) this.view.dispatch({ selection: { anchor } });
    this.view.focus();
  }
}
