// Keeps a copy of the answers in the browser's storage.

import { element, rootIn, say } from "./dom.js";

export function render({ model, el }) {
  const key = model.get("name");
  const line = element(rootIn(el, "lg-browser-copy"), "p", { class: "lg-plainly" });
  const using = (action) => {
    try {
      action();
      say(line, "Only this browser keeps your answers. To hand in, download them at the end of the page.");
    } catch {
      say(line, "This browser will not keep your answers. Download them, at the end of the page, before you leave.");
    }
  };
  const load = () => using(() => localStorage.getItem(key) && model.send({ text: localStorage.getItem(key) }));
  const changedElsewhere = (event) => event.key === key && load();
  load();
  model.on("change:text", () => using(() => localStorage.setItem(key, model.get("text"))));
  addEventListener("storage", changedElsewhere);
  return () => removeEventListener("storage", changedElsewhere);
}
