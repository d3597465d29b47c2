// A drawing with its caption.

import { element, follow, rootIn, say } from "./dom.js";
import { Drawing } from "./drawing.js";

export function render({ model, el }) {
  const root = rootIn(el, "lg-picture");
  new Drawing(root, model, (id) => model.send({ do: "cell", id }));
  const caption = element(root, "p", { class: "lg-caption", "aria-live": "polite" });
  follow(model, "view", (view) => say(caption, view.caption));
}
