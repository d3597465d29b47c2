// A board: the drawing, its sentences and its controls.

import { playControls, setupBar } from "./controls.js";
import { element, follow, rootIn, say } from "./dom.js";
import { Drawing } from "./drawing.js";
import { projecting } from "./projector.js";
import { addTools } from "./tools.js";

const HEARTBEAT_MS = 2000;
const NOTES = ["complaint", "last", "reason", "caption", "hint", "verdict"];

// The game in the page's address, if this is the board that opens links.
function linkedGame(model) {
  const { home } = model.get("view");
  if (!home) return null;
  addEventListener("hashchange", () => location.hash.includes("game=") && location.reload());
  const code = new URLSearchParams(location.hash.slice(1)).get("game");
  // Once it is open it leaves the address, so that a reload brings back what was played since.
  const forget = () => history.replaceState(null, "", location.pathname + location.search);
  model.on("msg:custom", (reply) => reply.kind === "opened" && forget());
  return code && { do: "open_link", code };
}

// A page states a game's rules once, on the first board that has them.
async function unfoldIfNew(summary) {
  // A view is drawn just before it is put on the page.
  await new Promise(requestAnimationFrame);
  const all = [...(summary.closest(".jp-Notebook")?.querySelectorAll(".lg-summary") ?? [])];
  if (all.find((each) => each.textContent === summary.textContent) === summary) summary.parentNode.open = true;
}

export function render({ model, el }) {
  const send = (message) => model.send(message);
  const root = rootIn(el, "lg-board");
  const top = element(root, "div", { class: "lg-top" });
  const headline = element(top, "p", { class: "lg-headline", role: "status" });
  const rules = element(top, "details", { class: "lg-rules" });
  element(rules, "summary", {}, "Rules");
  const lines = { summary: element(rules, "p", { class: "lg-summary" }) };
  const token = element(headline, "span", { class: "lg-token" });
  lines.status = element(headline, "strong", { class: "lg-status" });
  lines.prompt = element(headline, "span", { class: "lg-prompt" });
  const searching = element(headline, "span", { class: "lg-searching" });
  const drawing = new Drawing(root, model, (id) => send({ do: "cell", id, colour: controls.colour() }));
  const [controls, showSetup] = [playControls(root, send), setupBar(root, send)];
  const notes = element(root, "div", { class: "lg-notes", "aria-live": "polite" });
  for (const kind of NOTES) lines[kind] = element(notes, "p", { class: `lg-line lg-${kind}-line` });
  addTools(root, model, controls.folded);

  root.addEventListener("keydown", (event) => {
    const typing = event.target.matches("select, input:not([type=range])");
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (controls.press(event.key, projecting(root))) event.preventDefault();
    event.stopPropagation();
  });

  follow(model, "view", (view) => {
    controls.update(view);
    showSetup(view.setup);
    drawing.showRefusal(view.complaint);
    for (const [kind, line] of Object.entries(lines)) say(line, view[kind]);
    say(searching, view.busy && !view.status.endsWith("…") ? "Searching…" : "");
    Object.assign(token, { hidden: !view.ink, style: `background: var(--${view.ink})` });
    Object.assign(root.dataset, { busy: view.busy, cursor: view.cursor, over: view.over });
  });

  if (!model.get("view").home) unfoldIfNew(lines.summary);

  // The kernel searches only while it hears from us, so closing the tab stops the search.
  send(linkedGame(model) || { do: "watching" });
  const heartbeat = setInterval(() => model.get("view").busy && send({ do: "watching" }), HEARTBEAT_MS);
  return () => clearInterval(heartbeat);
}
