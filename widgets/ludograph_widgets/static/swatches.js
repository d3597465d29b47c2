// The discs with which a colour is picked.

import { button, element } from "./dom.js";

export function swatchRow(parent, onPick) {
  const box = element(parent, "div", { class: "lg-group lg-swatches", role: "group", "aria-label": "Colour to play" });
  let picked = 1, count, discs, typed;

  function pick(colour) {
    if (!(Number.isInteger(colour) && colour >= 1 && colour <= count)) return;
    if (colour !== picked) onPick(colour);
    picked = typed.value = colour;
    discs.forEach((disc, k) => (disc.ariaPressed = k + 1 === colour));
  }

  function update(colours, styles, idle = false) {
    box.hidden = !colours;
    box.classList.toggle("lg-idle", idle);
    if (colours === count) return;
    count = colours;
    box.replaceChildren();
    discs = styles.map((style, k) =>
      Object.assign(button(box, `${k + 1}`, () => pick(k + 1)), { className: "lg-swatch", ariaLabel: `Colour ${k + 1}`, style }),
    );
    typed = element(box, "input", { class: "lg-number", type: "number", min: 1, max: count, "aria-label": "Any colour" });
    typed.hidden = count === discs.length;
    typed.addEventListener("input", () => pick(typed.valueAsNumber));
    pick(1);
  }
  return { update, pick, colour: () => picked };
}
