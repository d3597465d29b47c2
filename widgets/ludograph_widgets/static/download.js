// A button that saves the model's text as a file.

import { button, rootIn } from "./dom.js";
import { download } from "./files.js";

export function render({ model, el }) {
  const save = () => download(model.get("name"), new Blob([model.get("text")], { type: "application/json" }));
  button(rootIn(el, "lg-download"), model.get("label"), save);
}
