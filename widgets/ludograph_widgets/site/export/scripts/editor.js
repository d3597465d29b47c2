// CodeMirror, fetched when a cell's code is first opened.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

// Takes the place of `shown`, and starts with its text.
export function editor(shown, onChange, onRun) {
  const run = ["Shift-Enter", "Mod-Enter"].map((key) => ({ key, run: () => (onRun(), true) }));
  const view = new EditorView({
    doc: shown.textContent,
    extensions: [
      [python(), indentUnit.of("    "), indentOnInput(), syntaxHighlighting(classHighlighter), lineNumbers(), history()],
      keymap.of([...run, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": "Python code. Press Escape and then Tab to leave." }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
    ],
  });
  shown.replaceWith(view.dom);
  return { replace: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }) };
}
