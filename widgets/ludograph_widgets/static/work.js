// Keeps a learner's work in the browser: an item for each widget, so that tabs never undo each other.

import { element, follow, say } from "./dom.js";
import { place } from "./place.js";
import { keyOf, NOT_KEPT, parsed, prefixOf } from "./storage.js";

export function render({ model, el }) {
  const [{ course, page }, version] = [place(), model.get("version")];
  const itemOf = (where, name) => keyOf(version, model.get("apart").includes(where) ? "" : course, where, name);
  const prefix = prefixOf(version, course);
  const warning = element(el, "p", { class: "lg-complaint-line", role: "alert", hidden: "" });
  const keys = () => Object.keys(localStorage).filter((key) => key.startsWith(prefix));

  function using(action) {
    try {
      action();
    } catch {
      warning.hidden = false;
      say(warning, NOT_KEPT);
    }
  }

  function report() {
    const pages = {};
    using(() => {
      for (const key of keys()) {
        const [where, name] = parsed(key.slice(prefix.length)) ?? [];
        if (name) (pages[where] ??= {})[name] = parsed(localStorage.getItem(key));
      }
      for (const where of model.get("apart")) {
        // Earlier releases kept the bare answers, with the page's name for a key.
        const earlier = { state: parsed(localStorage.getItem(where)), done: false, changed: 0 };
        pages[where] = { earlier, answers: parsed(localStorage.getItem(itemOf(where, "answers"))) };
      }
    });
    model.send({ page, pages });
  }

  model.on("msg:custom", (order) =>
    using(() => {
      if (order.clear) keys().forEach((key) => localStorage.removeItem(key));
      for (const [name, entry] of Object.entries(order.entries ?? {})) {
        const key = itemOf(order.page, name);
        const done = entry.done || parsed(localStorage.getItem(key))?.done === true;
        localStorage.setItem(key, JSON.stringify({ ...entry, done }));
      }
    }),
  );
  const changedElsewhere = ({ key }) => model.get("apart").some((where) => key === itemOf(where, "answers")) && report();
  addEventListener("storage", changedElsewhere);
  follow(model, "apart", report); // homework adds to it when a paper is opened
  return () => removeEventListener("storage", changedElsewhere);
}
