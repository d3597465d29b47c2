// Keeps a learner's work in the browser: an item for each widget, so that tabs never undo each other.

import { element, say } from "./dom.js";

export function render({ model, el }) {
  const [, course, page] = decodeURIComponent(location.pathname).match(/^(.*?\/)((?:dashboards\/)?[^/]*)$/);
  const prefix = `ludograph work ${model.get("version")} ${JSON.stringify(course)} `;
  const warning = element(el, "p", { class: "lg-complaint-line", role: "alert", hidden: "" });
  const keys = () => Object.keys(localStorage).filter((key) => key.startsWith(prefix));

  function using(action) {
    try {
      action();
    } catch {
      warning.hidden = false;
      say(warning, "This browser is not keeping your work: its storage is full or switched off.");
    }
  }

  function parsed(text) {
    try {
      return JSON.parse(text);
    } catch {
      return null; // one damaged item must not cost the others
    }
  }

  const pages = {};
  using(() => {
    for (const key of keys()) {
      const [where, name] = parsed(key.slice(prefix.length)) ?? [];
      if (name) (pages[where] ??= {})[name] = parsed(localStorage.getItem(key));
    }
  });
  model.on("msg:custom", (order) =>
    using(() => {
      if (order.clear) keys().forEach((key) => localStorage.removeItem(key));
      for (const [name, entry] of Object.entries(order.entries ?? {})) {
        const key = prefix + JSON.stringify([order.page, name]);
        const done = entry.done || parsed(localStorage.getItem(key))?.done === true;
        localStorage.setItem(key, JSON.stringify({ ...entry, done }));
      }
    }),
  );
  model.send({ page, pages });
}
