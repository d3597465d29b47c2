// The tools under a board: projector, files, links and exports.

import { Menu } from "./controls.js";
import { button, element, say } from "./dom.js";
import { download, filePicker } from "./files.js";

const LARGEST_GAME_BYTES = 2_000_000;

// The address of a dashboard that lies beside this notebook, from Voila or from JupyterLab.
function dashboardAddress(page) {
  const found = location.pathname.match(/^(.*?)\/(?:voila\/render|(?:lab|doc)(?:\/workspaces\/[^/]+)?(?:\/tree)?)(\/.*|$)/);
  const folder = (found?.[2] || "/").replace(/[^/]*$/, "").replace(/(dashboards|assignments)\/$/, "");
  return `${location.origin}${found?.[1] || ""}/voila/render${folder}dashboards/${page}.ipynb`;
}

export class Tools {
  constructor(root, model) {
    Object.assign(this, { root, model });
    const box = element(root, "details", { class: "lg-tools" });
    element(box, "summary", {}, "Tools");
    const row = element(box, "div", { class: "lg-group" });
    this.projector = button(row, "Projector", () => this.project(!this.projecting));
    root.addEventListener("fullscreenchange", () => document.fullscreenElement || this.project(false));
    const load = (_name, bytes) => model.send({ do: "load" }, undefined, [bytes]);
    const picker = filePicker(row, LARGEST_GAME_BYTES, (problem) => say(this.problem, problem), load);
    this.buttons = {
      set_up: button(row, "Set up", () => model.send({ do: "set_up" })),
      review: button(row, "Review", () => model.send({ do: "review" })),
      save: button(row, "Save game", () => model.send({ do: "save" })),
      load: button(row, "Load game", () => picker.click()),
      link: button(row, "Link", () => model.send({ do: "link" })),
    };
    this.encoding = new Menu(row, "Encoding", (choice) => model.send({ do: "encoding", choice }));
    this.notice = element(box, "p", { role: "status" });
    const formats = element(box, "div", { class: "lg-group" }, "Export:");
    for (const [choice, label] of Object.entries(model.get("view").formats)) {
      button(formats, label, () => {
        say(this.note, model.get("view").complaint ? "" : "Drawing…");
        model.send({ do: "export", choice });
      });
    }
    this.link = element(box, "input", { class: "lg-link", readonly: "", "aria-label": "A link to this position" });
    this.note = element(box, "p", { role: "status" });
    this.problem = element(box, "p", { class: "lg-complaint-line" });
    model.on("msg:custom", (reply, buffers) => root.isConnected && this.receive(reply, buffers));
  }

  update(view) {
    for (const [action, each] of Object.entries(this.buttons)) each.hidden = !view.tools.includes(action);
    this.encoding.offer(Object.entries(view.encodings), view.encoding);
    say(this.notice, view.notice);
    const shown = [view.cursor, view.moves, view.complaint, view.setup && [view.cells, view.styles]];
    const signature = JSON.stringify(shown) + this.model.get("saved_game");
    if (signature === this.signature) return;
    this.signature = signature;
    this.link.hidden = true;
    say(this.note);
  }

  project(on) {
    this.projecting = this.root.classList.toggle("lg-projector", on);
    say(this.projector, on ? "Leave" : "Projector");
    // A click on the background must leave the keys with the board.
    if (on) this.root.tabIndex = -1;
    else this.root.removeAttribute("tabindex");
    if (on) this.root.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  }

  receive(reply, buffers) {
    if (reply.kind === "download") {
      download(reply.name, new Blob(buffers));
      say(this.note);
      return;
    }
    const page = reply.kind === "review" ? "review" : "playground";
    const address = `${dashboardAddress(page)}#game=${reply.code}`;
    // If the new tab is blocked, the link is shown instead.
    if (reply.kind === "review" && window.open(address)) return;
    Object.assign(this.link, { value: address, hidden: false });
    this.link.select();
    navigator.clipboard?.writeText(address).then(() => say(this.note, "The link is copied."), () => {});
  }
}
