// A list box with a title and a few lines for each entry.

import { element, follow, onKey, rootIn } from "./dom.js";

export function render({ model, el }) {
  const box = element(rootIn(el, "lg-listing"), "div", { role: "listbox", tabindex: 0, "aria-label": model.get("description") });
  const prefix = `lg-${Math.random().toString(36).slice(2)}`;
  const chosen = () => model.get("entries").findIndex(({ key }) => key === model.get("value"));

  function choose(k) {
    const entry = model.get("entries")[k];
    if (!entry) return;
    model.set("value", entry.key);
    model.save_changes();
  }

  function mark() {
    const option = box.children[chosen()];
    for (const each of box.children) each.ariaSelected = each === option;
    if (!option) return box.removeAttribute("aria-activedescendant");
    box.setAttribute("aria-activedescendant", option.id);
    // Not scrollIntoView, which would move the whole page too.
    const lowest = option.offsetTop + option.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, lowest), option.offsetTop);
  }

  onKey(box, ({ key }) => {
    const to = { ArrowDown: chosen() + 1, ArrowUp: chosen() - 1, Home: 0, End: box.children.length - 1 }[key];
    return to !== undefined && (() => choose(to));
  });
  model.on("change:value", mark);
  follow(model, "entries", (entries) => {
    box.replaceChildren();
    box.hidden = !entries.length;
    entries.forEach(({ title, group, tag, text }, k) => {
      const option = element(box, "div", { id: `${prefix}-${k}`, role: "option" });
      option.addEventListener("click", () => choose(k));
      element(option, "b", {}, title);
      element(option, "small", {}, group);
      element(option, "span", { class: `lg-tag lg-tag-${tag}` }, tag);
      element(option, "p", {}, text);
    });
    mark();
  });
}
