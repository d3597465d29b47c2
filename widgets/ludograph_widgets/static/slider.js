// A labelled slider.

import { element, follow, rootIn, say } from "./dom.js";

export function render({ model, el }) {
  const label = element(rootIn(el, "lg-slider"), "label", { class: "lg-history" }, model.get("description"));
  const input = element(label, "input", { type: "range", min: model.get("min"), max: model.get("max") });
  const shown = element(label, "span");
  input.addEventListener("input", () => say(shown, input.value));
  input.addEventListener("change", () => {
    model.set("value", input.valueAsNumber);
    model.save_changes();
  });
  follow(model, "value", (value) => say(shown, `${(input.value = value)}`));
}
