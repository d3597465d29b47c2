// A button that sends a file to the kernel.

import { button, rootIn } from "./dom.js";
import { filePicker } from "./files.js";

export function render({ model, el }) {
  const root = rootIn(el, "lg-upload");
  const refuse = (problem) => problem && model.send({ problem });
  const picker = filePicker(root, model.get("most_bytes"), refuse, (name, bytes) => model.send({ name }, undefined, [bytes]));
  button(root, model.get("label"), () => picker.click());
}
