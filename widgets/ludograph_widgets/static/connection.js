// Says so on a kernel's widgets when they cannot reach it, and reconnects if it is still there.

import { button, element } from "./dom.js";

const CHECK_MS = 3000;
const PATIENCE_MS = 15000;
const CONTROLS = "button, select, input, textarea, [role=listbox], .lg-drawing:has(.lg-clickable), .lg-editor";
const NEED_NO_KERNEL = ".lg-download *, .lg-projector .lg-tools *";
const LOST = "The connection to the server is lost. Trying to reconnect…";
const ENDED_IN_VOILA = "This page's session has ended. Reload the page to go on.";
const ENDED_IN_LAB = "The kernel has stopped or restarted. To go on, choose Run ▸ Run All Cells.";

export async function watch(library, views) {
  const manager = library.widget_manager;
  if (!("kernel" in manager)) return; // not one of Jupyter's own front ends
  const ended = document.body.dataset.voila ? ENDED_IN_VOILA : ENDED_IN_LAB;
  const marked = new Map();
  let gone = false;
  // Voila ends its kernel at the click on a link, while the page still shows.
  let quietUntil = 0;
  addEventListener("beforeunload", () => (quietUntil = Date.now() + PATIENCE_MS));

  // The server is asked, and not the kernel: a busy kernel answers nothing.
  async function trouble() {
    const { kernel } = manager;
    // A restart forgets every widget.
    if (gone || !kernel?.hasComm(library.model_id) || kernel.status === "dead") return ended;
    const status = await statusOf(kernel);
    gone = status === 404;
    if ([401, 403, 404].includes(status)) return ended;
    if (status !== 200) return LOST;
    // Jupyter's own tries grow minutes apart, and then stop.
    if (kernel.connectionStatus !== "connected") await Promise.race([kernel.reconnect().catch(() => {}), pause()]);
    return kernel.connectionStatus === "connected" ? "" : LOST;
  }

  for (let words = ""; !manager.isDisposed && (views.size || words !== ended); ) {
    await pause();
    if (document.hidden || Date.now() < quietUntil) continue;
    words = await trouble();
    const frames = new Set(words ? [...views].map(frameOf) : []);
    for (const [frame, mark] of marked) {
      if (frames.has(frame) && mark.words === words) continue;
      mark.undo();
      marked.delete(frame);
    }
    for (const frame of frames) if (!marked.has(frame)) marked.set(frame, { words, undo: suspend(frame, words) });
  }
}

const pause = () => new Promise((resume) => setTimeout(resume, CHECK_MS));

async function statusOf({ id, serverSettings: { baseUrl, token, init, fetch } }) {
  const headers = token ? { Authorization: `token ${token}` } : {};
  try {
    // Asking must not keep an idle server on Binder alive.
    const address = `${baseUrl}api/kernels/${id}?no_track_activity=1`;
    return (await fetch(address, { ...init, headers, signal: AbortSignal.timeout(PATIENCE_MS) })).status;
  } catch {
    return 0;
  }
}

// What the reader sees as one thing: the outermost panel, or a board on its own.
function frameOf(view) {
  let frame = view.querySelector(".lg") ?? view;
  if (frame.matches(".lg-projector")) return frame;
  for (let outer = view; outer; outer = outer.parentElement) if (outer.matches(".lg-panel")) frame = outer;
  return frame;
}

// Returns the function that undoes it.
function suspend(frame, words) {
  const controls = [...frame.querySelectorAll(CONTROLS)].filter((each) => !each.matches(NEED_NO_KERNEL));
  if (!controls.length) return () => {};
  // What was typed must stay there to be copied.
  const set = (off) => {
    for (const each of controls) {
      each[each.matches("textarea") ? "readOnly" : "inert"] = off;
      each.classList.toggle("lg-suspended", off);
    }
  };
  set(true);
  const notice = element(frame, "div", { class: "lg lg-offline", role: "status" });
  element(notice, "span", {}, words);
  if (words === ENDED_IN_VOILA) button(notice, "Reload", () => location.reload());
  // A panel counts its children from the front, so there the style sheet moves the notice up.
  if (!frame.matches(".lg-panel")) frame.prepend(notice);
  // On a phone the notice may be out of sight, so a tap that does nothing leads to it.
  const explain = ({ target }) =>
    target.closest("textarea, summary, a, .lg-download") || notice.scrollIntoView({ block: "nearest" });
  frame.addEventListener("click", explain);
  return () => {
    frame.removeEventListener("click", explain);
    set(false);
    notice.remove();
  };
}
