// Pointing at a name in the text, or at its cells in the drawing, lights both.

import { element } from "./dom.js";

// Returns the function to call whenever the text or the drawing has changed.
export function linkNames(text, drawing) {
  const names = () => [...text.querySelectorAll('.lg-name:not([data-cells=""])')];
  const cellsOf = (name) => name.dataset.cells.split(" ");
  let layer;

  function light(chosen) {
    layer?.remove();
    for (const name of names()) name.classList.toggle("lg-pointed", chosen.includes(name));
    if (!chosen.length) return;
    layer = element(drawing.svg, "g", { class: "lg-pointer", "aria-hidden": true });
    if (drawing.svg.querySelector(".lg-tiled")) drawing.svg.append(layer);
    else drawing.svg.prepend(layer);
    for (const name of chosen) {
      for (const cell of cellsOf(name).map((id) => drawing.cells.get(id)).filter(Boolean)) {
        element(layer, "path", { d: cell.parts[1].getAttribute("d"), style: name.getAttribute("style") ?? "" });
      }
    }
  }

  const atName = ({ target }) => light(names().filter((name) => name.contains(target)));
  for (const kind of ["pointerover", "focusin"]) text.addEventListener(kind, atName);
  text.addEventListener("focusout", () => light([]));
  drawing.frame.addEventListener("pointerover", ({ target }) => {
    const id = target.closest("[data-id]")?.dataset.id;
    light(names().filter((name) => cellsOf(name).includes(id)));
  });
  // A finger leaves as soon as it lifts, and what it touched should stay lit.
  for (const area of [text, drawing.frame]) {
    area.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || light([]));
  }

  return () => {
    light([]);
    for (const name of names()) name.tabIndex = 0;
  };
}
