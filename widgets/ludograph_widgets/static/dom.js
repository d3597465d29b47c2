// Small helpers for every script. Users' text only ever goes in through textContent.

export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function element(parent, tag, attributes = {}, text = "") {
  const space = tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI;
  const made = parent.appendChild(document.createElementNS(space, tag));
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.textContent = text;
  return made;
}

export function say(line, text = "") {
  if (line.textContent !== text) line.textContent = text;
}

export function button(parent, label, onClick, key) {
  const made = element(parent, "button", { class: "lg-button", type: "button" }, label);
  if (key) made.title = `${label} (${key})`;
  // aria-disabled, unlike disabled, lets a button keep the keyboard's focus.
  made.addEventListener("click", () => made.ariaDisabled !== "true" && onClick());
  return made;
}

export const isSaveKey = (event) => (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s";

export function rootIn(el, className) {
  // JupyterLab would take letters and arrows as notebook commands.
  const root = element(el, "div", { class: `lg ${className}`, "data-lm-suppress-shortcuts": true });
  // Saving must still work just after a click on a board.
  root.addEventListener("keydown", (event) => root.toggleAttribute("data-lm-suppress-shortcuts", !isSaveKey(event)), true);
  return root;
}

// `actionFor` gives a function for a key that it takes. Neither the page nor Jupyter sees that key.
export function onKey(target, actionFor) {
  target.addEventListener("keydown", (event) => {
    const action = actionFor(event);
    if (!action) return;
    action();
    event.preventDefault();
    event.stopPropagation();
  });
}

export function follow(model, trait, show) {
  model.on(`change:${trait}`, () => show(model.get(trait)));
  show(model.get(trait));
}

export function pointIn(svg, event) {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
}
