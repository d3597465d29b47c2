// The tools under a board: projector, files, links and exports.

import { menu } from "./controls.js";
import { button, element, follow, say } from "./dom.js";
import { download, filePicker } from "./files.js";
import { dashboardAddress } from "./place.js";
import { projectorButton } from "./projector.js";

const LARGEST_FILE_BYTES = 8_000_000; // a certificate can be that large

// `rare` holds the board's own rare controls, and the button that unfolds it all goes in `beside`.
export function addTools(root, model, { rare, beside }) {
  const box = element(root, "div", { class: "lg-tools", role: "group", "aria-label": "More controls", hidden: "" });
  const opener = button(beside, "Tools", () => {
    box.hidden = !box.hidden;
    opener.ariaExpanded = !box.hidden;
  });
  Object.assign(opener, { ariaExpanded: false }).dataset.icon = "tools";
  const row = element(box, "div", { class: "lg-group" });
  box.append(rare);
  projectorButton(row, root);
  const load = (_name, bytes) => model.send({ do: "load" }, undefined, [bytes]);
  const picker = filePicker(row, LARGEST_FILE_BYTES, (words) => say(problem, words), load);
  const buttons = {
    set_up: button(row, "Set up", () => model.send({ do: "set_up" })),
    review: button(row, "Review", () => model.send({ do: "review" })),
    save: button(row, "Save game", () => model.send({ do: "save" })),
    load: button(row, "Load game", () => picker.click()),
    link: button(row, "Link", () => model.send({ do: "link" })),
    prove: button(row, "Certificate", () => model.send({ do: "prove" })),
    checker: button(row, "Checker", () => model.send({ do: "checker" })),
  };
  buttons.prove.title = "Save a proof of who wins from this position, for anyone to check";
  buttons.checker.title = "Save the Python program that checks a certificate";
  const showEncodings = menu(row, "Encoding", (choice) => model.send({ do: "encoding", choice }));
  const notice = element(box, "p", { role: "status" });
  const formats = element(box, "div", { class: "lg-group" }, "Export:");
  for (const [choice, label] of Object.entries(model.get("view").formats)) {
    button(formats, label, () => {
      say(note, model.get("view").complaint ? "" : "Drawing…"); // the same refusal would not clear it
      model.send({ do: "export", choice });
    });
  }
  const link = element(box, "input", { class: "lg-link", readonly: "", "aria-label": "A link to this position" });
  const note = element(box, "p", { role: "status" });
  const problem = element(box, "p", { class: "lg-complaint-line" });
  let shown;

  follow(model, "view", (view) => {
    for (const [action, each] of Object.entries(buttons)) each.hidden = !view.tools[action];
    buttons.prove.textContent = view.certifying ? "Stop" : "Certificate";
    showEncodings(Object.entries(view.encodings), view.encoding);
    say(notice, view.notice);
    // A link or a note holds only for the position that it was made for.
    const position = [view.cursor, view.moves, view.setup && [view.cells, view.styles]];
    const signature = JSON.stringify(position) + model.get("saved_game");
    if (view.complaint) say(note);
    if (signature === shown) return;
    shown = signature;
    link.hidden = true;
    say(note);
  });

  model.on("msg:custom", (reply, buffers) => {
    if (!root.isConnected || reply.kind === "opened") return;
    say(note);
    if (reply.kind === "download") return download(reply.name, new Blob(buffers));
    const address = `${dashboardAddress(reply.kind === "review" ? "review" : "playground")}#game=${reply.code}`;
    // If the new tab is blocked, the link is shown instead.
    if (reply.kind === "review" && window.open(address)) return;
    Object.assign(link, { value: address, hidden: false }).select();
    navigator.clipboard?.writeText(address).then(() => say(note, "The link is copied."), () => {});
  });
}
