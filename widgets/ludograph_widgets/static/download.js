// A button that saves the model's text as a file.

import { withLatest } from "./answers.js";
import { button, rootIn } from "./dom.js";
import { download } from "./files.js";

export function render({ model, el }) {
  function save() {
    // The page may hold answers that never reached the kernel.
    const isJson = model.get("name").endsWith(".json");
    const file = isJson ? JSON.parse(model.get("text")) : {};
    const text = file.ludograph_answers ? JSON.stringify(withLatest(file)) : model.get("text");
    download(model.get("name"), new Blob([text], { type: isJson ? "application/json" : "application/octet-stream" }));
  }
  button(rootIn(el, "lg-download"), model.get("label"), save);
}
