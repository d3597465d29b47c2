// A board: the drawing, its sentences and its controls.

import { Controls, SetupBar } from "./controls.js";
import { element, follow, rootIn, say } from "./dom.js";
import { Drawing } from "./drawing.js";
import { keepInTab } from "./tab_copy.js";
import { Tools } from "./tools.js";

const HEARTBEAT_MS = 2000;

export function render({ model, el }) {
  const send = (message) => model.send(message);
  const root = rootIn(el, "lg-board");
  const summary = element(root, "p", { class: "lg-summary" });
  const headline = element(root, "p", { class: "lg-headline", role: "status" });
  const token = element(headline, "span", { class: "lg-token" });
  const status = element(headline, "strong", { class: "lg-status" });
  const prompt = element(headline, "span", { class: "lg-prompt" });
  const searching = element(headline, "span", { class: "lg-searching" });
  new Drawing(root, model, (id) => send({ do: "cell", id, colour: controls.swatches.colour }));
  const [controls, setup] = [new Controls(root, send), new SetupBar(root, send)];
  const notes = element(root, "div", { class: "lg-notes", "aria-live": "polite" });
  const kinds = ["complaint", "last", "reason", "caption", "hint", "verdict"];
  const lines = kinds.map((kind) => element(notes, "p", { class: `lg-line lg-${kind}-line` }));
  const tools = new Tools(root, model);

  root.addEventListener("keydown", (event) => {
    const typing = event.target.matches("select, input:not([type=range])");
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (tools.projecting && event.key === "Escape") tools.project(false);
    if (controls.press(event.key, tools.projecting)) event.preventDefault();
    event.stopPropagation();
  });

  follow(model, "view", (view) => {
    for (const part of [controls, setup, tools]) part.update(view);
    say(summary, view.summary);
    say(status, view.status);
    say(prompt, view.prompt);
    say(searching, view.busy && !view.status.endsWith("…") ? "Searching…" : "");
    Object.assign(token, { hidden: !view.ink, style: `background: var(--${view.ink})` });
    kinds.forEach((kind, k) => say(lines[k], view[kind]));
    root.classList.toggle("lg-over", view.over);
    Object.assign(root.dataset, { busy: view.busy, cursor: view.cursor });
  });

  // The kernel searches only while it hears from us, so closing the tab stops the search.
  send(keepInTab(model) || { do: "watching" });
  const heartbeat = setInterval(() => model.get("view").busy && send({ do: "watching" }), HEARTBEAT_MS);
  return () => clearInterval(heartbeat);
}
