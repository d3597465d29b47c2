// Keeps what is handed in up to date with the screen: the notebook's metadata, and the download.

import { withLatest } from "./answers.js";
import { element, follow, isSaveKey, rootIn, say } from "./dom.js";

const PATIENCE_MS = 2000;
const NOT_IN_NOTEBOOK = "Saving this notebook may not keep your answers. Hand in the file from Download answers.";
const NOT_RECORDED =
  "Your latest typing has not reached the server, and reloading this page may lose it. Download answers includes it.";

export function render({ model, el }) {
  const root = rootIn(el, "lg-receipt");
  const promise = element(root, "small");
  const warning = element(root, "p", { class: "lg-bad", role: "alert", hidden: "" });
  const notebook = model.widget_manager.context; // only JupyterLab has one
  const recorded = () => JSON.parse(model.get("text"));
  const { question, instance } = model.get("typed");
  let unconfirmed = null; // typing that the kernel has yet to record
  let timer = null;

  function keep(file) {
    const label = notebook?.model.getMetadata?.("ludograph");
    // A cell that was copied from another student's notebook must not take this one over.
    const writable = notebook?.model.setMetadata && (!label || label.token === file.token);
    if (writable && label) withLatest(label);
    const latest = withLatest(file);
    if (writable) notebook.model.setMetadata("ludograph", latest);
    say(promise, model.get("promise") && (writable ? model.get("promise") : NOT_IN_NOTEBOOK));
  }

  function keepTyping() {
    const file = recorded();
    // Just after the last answer that is known, whatever this computer's clock says.
    const times = [`${file.answers[question]?.time ?? ""}+`, withLatest(file).answers[question]?.time ?? ""];
    const value = unconfirmed.trim() ? unconfirmed : null;
    keep({ ...file, answers: { [question]: { value, instance, time: times.sort()[1] } } });
    timer ??= setInterval(insist, PATIENCE_MS);
  }

  function insist() {
    warning.hidden = false;
    say(warning, NOT_RECORDED);
    model.send({ text: unconfirmed });
  }

  function check() {
    if (unconfirmed !== null && unconfirmed.trim() !== String(recorded().answers[question]?.value ?? "").trim())
      return keepTyping();
    clearInterval(timer);
    unconfirmed = timer = null;
    warning.hidden = true;
  }

  const inOurBox = ({ target }) => target.matches("textarea") && target.closest(".lg-card")?.contains(el);
  const listening = new AbortController();
  const listen = (type, action) =>
    addEventListener(type, (event) => question && inOurBox(event) && action(event), { capture: true, signal: listening.signal });
  listen("input", ({ target }) => {
    unconfirmed = target.value;
    keepTyping();
    check();
  });
  // ipywidgets' box keeps every key from JupyterLab.
  listen("keydown", (event) => {
    if (!notebook || !isSaveKey(event)) return;
    event.preventDefault();
    notebook.save();
  });
  follow(model, "text", () => {
    keep(recorded());
    check();
  });
  const latest = withLatest(recorded());
  if (latest.answers[question]?.time !== recorded().answers[question]?.time) model.send({ answers: JSON.stringify(latest) });
  model.on("change:promise", () => keep(recorded()));
  return () => {
    listening.abort();
    clearInterval(timer);
  };
}
