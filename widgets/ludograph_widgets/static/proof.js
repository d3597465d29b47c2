// A played proof: its drawing, its words, its cases and its buttons.

import { button, element, follow, onKey, rootIn, say } from "./dom.js";
import { Drawing } from "./drawing.js";
import { animateChanges } from "./morph.js";
import { linkNames } from "./pointing.js";
import { projecting, projectorButton } from "./projector.js";
import { swatchRow } from "./swatches.js";

// A clicker sends Page Down and Page Up.
const FORWARD = ["ArrowRight", "PageDown"];
const BACKWARD = ["ArrowLeft", "PageUp"];

// The markup was made and escaped by the kernel's templates.
function fill(target, markup) {
  if (target.markup !== markup) target.innerHTML = target.markup = markup;
}

function rebuild(parent, data, build) {
  const signature = JSON.stringify(data);
  if (parent.signature === signature) return;
  parent.signature = signature;
  parent.replaceChildren();
  data.forEach(build);
}

export function render({ model, el }) {
  const send = (message) => model.send(message);
  const root = rootIn(el, "lg-proof");
  Object.assign(root, { tabIndex: -1, role: "group" });
  const head = element(root, "div", { class: "lg-proof-head" });
  const kind = element(head, "span", { class: "lg-kicker" });
  const title = element(head, "span", { class: "lg-proof-title" });
  const modes = element(head, "div", { class: "lg-group lg-proof-modes" });
  const read = button(modes, "", () => send({ do: "read" }));
  const projector = projectorButton(modes, root);
  const whole = element(root, "div", { class: "lg-terms" });
  const detour = element(root, "div", { class: "lg-group lg-proof-detour" });
  const comeBack = button(detour, "← Back to the proof", () => send({ do: "play" }));

  const body = element(root, "div", { class: "lg-proof-body" });
  const trail = element(body, "div", { class: "lg-proof-trail" });
  const stage = element(body, "div", { class: "lg-proof-stage" });
  const onCell = (id) => send({ do: "cell", id, colour: swatches.colour() });
  const drawing = animateChanges(model, () => new Drawing(stage, model, onCell, true));
  const example = element(stage, "p", { class: "lg-proof-example" }, "An example. The argument is general.");
  const caption = element(body, "p", { class: "lg-caption" });
  const text = element(body, "div", { class: "lg-proof-text" });
  const words = element(text, "div", { class: "lg-proof-words lg-terms", "aria-live": "polite" });
  const opened = element(text, "div");
  const task = element(text, "div", { class: "lg-proof-task" });
  const instruction = element(task, "p", { role: "status" });
  const swatches = swatchRow(task, () => {});
  const choices = element(task, "div", { class: "lg-group lg-proof-choices" });
  const feedback = element(text, "div", { class: "lg-proof-feedback", "aria-live": "polite" });
  const aids = element(text, "div", { class: "lg-group lg-proof-aids" });
  const foot = element(body, "div", { class: "lg-proof-foot" });
  const buttons = {
    hint: button(aids, "Hint", () => send({ do: "hint" })),
    retry: button(aids, "Try again", () => send({ do: "retry" })),
    tell: button(aids, "Show me", () => send({ do: "tell" })),
    play: button(aids, "Play on from here", () => send({ do: "play" })),
    restart: button(aids, "Start again", () => send({ do: "restart" })),
  };
  const back = button(foot, "Back", () => send({ do: "back" }), "←");
  const dots = element(foot, "div", { class: "lg-proof-dots" });
  const count = element(foot, "span", { class: "lg-proof-count" });
  const next = button(foot, "Next", () => send({ do: "next" }), "→");
  next.classList.add("lg-primary");
  const relink = linkNames(text, drawing);

  function showCases(parent, splits) {
    rebuild(parent, splits, (cases) => {
      const row = element(parent, "div", { class: "lg-group lg-proof-cases", role: "group", "aria-label": "Cases" });
      for (const { label, number, closed, current } of cases) {
        const made = button(row, "", () => send({ do: "step", number }));
        fill(made, label);
        element(made, "span", { class: "lg-proof-tick", role: "img", "aria-label": closed ? "closed" : "open" }, closed ? "✓" : "");
        made.ariaCurrent = current;
      }
    });
  }

  onKey(root, ({ key, target, ctrlKey, metaKey, altKey }) => {
    const view = model.get("view");
    if (ctrlKey || metaKey || altKey || view.whole || view.playing || target.matches("input")) return null;
    if (BACKWARD.includes(key)) return () => send({ do: "back" });
    if (/^[1-9]$/.test(key) && view.colours) return () => swatches.pick(+key);
    if (!FORWARD.includes(key)) return null;
    // A lecturer has only the clicker, so there it gives the answer first.
    const stuck = projecting(root) && !view.offers.includes("next") && view.offers.includes("tell");
    return () => send(stuck ? { do: "tell" } : { do: "next" });
  });

  let focused;
  root.addEventListener("focusin", ({ target }) => (focused = target));
  root.addEventListener("focusout", ({ relatedTarget }) => relatedTarget && (focused = null));
  follow(model, "view", (view) => {
    const { offers, splits, number, playing } = view;
    fill(title, view.title);
    say(kind, view.sound ? "Proof" : "Find the fault");
    root.ariaLabel = `${kind.textContent}: ${title.textContent}`;
    fill(whole, view.whole);
    say(read, view.whole ? "Step through" : "Read it all");
    if (playing || view.whole) projector.leave();
    body.hidden = projector.button.hidden = Boolean(playing || view.whole);
    [modes.hidden, detour.hidden] = [playing, !playing];
    const inside = splits.filter((cases) => cases.some(({ current }) => current));
    showCases(trail, inside);
    showCases(opened, splits.slice(inside.length));
    trail.hidden = !view.dots.some((dot) => dot.includes("lg-opens"));
    example.style.visibility = view.example ? "" : "hidden"; // it keeps its room, so Next stays put
    say(caption, view.caption);
    fill(words, view.words);
    say(instruction, view.instruction);
    swatches.update(view.colours, view.swatches);
    rebuild(choices, view.choices, (label, number) => fill(button(choices, "", () => send({ do: "choose", number })), label));
    task.hidden = !view.instruction && !view.choices.length;
    fill(feedback, view.feedback);
    for (const [action, each] of Object.entries(buttons)) each.hidden = !offers.includes(action);
    buttons.retry.classList.toggle("lg-primary", task.hidden && offers.includes("tell"));
    const last = number === view.dots.length - 1;
    buttons.restart.hidden ||= !last;
    back.ariaDisabled = !offers.includes("back");
    next.ariaDisabled = !offers.includes("next");
    const ending = view.sound ? "Proved ∎" : "Found";
    say(next, last && view.done ? ending : "Next");
    say(count, `${number + 1} / ${view.dots.length}`);
    rebuild(dots, view.dots, (kinds, number) => {
      const dot = button(dots, "", () => send({ do: "step", number }));
      Object.assign(dot, { className: `lg-dot ${kinds}`, ariaLabel: `Step ${number + 1}`, tabIndex: -1 });
    });
    [...dots.children].forEach((dot, k) => (dot.ariaCurrent = k === number));
    Object.assign(root.dataset, { step: number, done: view.done, asking: !task.hidden });
    relink();
    // The control that had the keyboard may have gone, and the arrow keys must go on working.
    const lost = focused && !(focused.checkVisibility() && focused.matches("button, input, a, [tabindex]"));
    if (lost) (playing ? comeBack : root).focus({ preventScroll: true });
  });
}
