// Projector mode: one widget fills the screen.

import { button, say } from "./dom.js";

export const projecting = (root) => root.classList.contains("lg-projector");

export function projectorButton(row, root) {
  const made = button(row, "Projector", () => project(!projecting(root)));
  const focusable = root.hasAttribute("tabindex");
  function project(on) {
    root.classList.toggle("lg-projector", on);
    say(made, on ? "Leave" : "Projector");
    // A click on the background must leave the keys with the board.
    if (on || focusable) root.tabIndex = -1;
    else root.removeAttribute("tabindex");
    if (on) root.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  }
  root.addEventListener("fullscreenchange", () => document.fullscreenElement || project(false));
  root.addEventListener("keydown", ({ key }) => key === "Escape" && projecting(root) && project(false));
  return { button: made, leave: () => projecting(root) && project(false) };
}
