// Jupyter's widget manager, for the messages of page_kernel.py.

import * as base from "@jupyter-widgets/base";
import { base64ToBuffer, bufferToBase64, ManagerBase } from "@jupyter-widgets/base-manager";
import * as controls from "@jupyter-widgets/controls";
import { Widget } from "@lumino/widgets";
import anywidgetOn from "anywidget";

import { element } from "../../../static/dom.js";

// A script that fails never says that it has drawn, and the page must not wait for ever.
const PATIENCE_MS = 20000;

class OutputView extends base.DOMWidgetView {
  render() {
    const show = () => {
      this.el.replaceChildren();
      for (const output of this.model.get("outputs")) this.model.widget_manager.show(output, this.el);
    };
    this.listenTo(this.model, "change:outputs", show);
    show();
  }
}

class UnknownView extends base.DOMWidgetView {
  render() {
    const words = `This widget is from ${this.model.get("_view_module")}, which works only in Jupyter.`;
    element(this.el, "p", { class: "lg-plainly" }, words);
  }
}

const MODULES = {
  "@jupyter-widgets/base": base,
  "@jupyter-widgets/controls": controls,
  "@jupyter-widgets/output": { OutputView },
  anywidget: anywidgetOn(base),
};

export class Manager extends ManagerBase {
  #comms = new Map();
  #drawing = new Set();
  #views = new Set();

  // `ask` sends a request to Python, and resolves when that is done.
  constructor(ask) {
    super();
    this.ask = ask;
  }

  async loadClass(name, module) {
    return MODULES[module]?.[name] ?? (name.endsWith("Model") ? base.DOMWidgetModel : UnknownView);
  }

  receive({ kind, comm_id, data, metadata, buffers }) {
    const message = { content: { comm_id, data }, metadata, buffers: buffers.map((each) => new DataView(base64ToBuffer(each))) };
    if (kind === "comm_open") this.handle_comm_open(this.#open(comm_id), message);
    // Only a model that has been made is listening.
    else if (this.has_model(comm_id)) this.get_model(comm_id).then(() => this.#comms.get(comm_id)[kind](message));
  }

  #open(comm_id) {
    const listeners = {};
    this.#comms.set(comm_id, listeners);
    const send = (data, callbacks, _metadata, buffers) => {
      const encoded = (buffers ?? []).map((each) => bufferToBase64(each));
      // A model holds back its next change until the last one is done.
      this.ask({ kind: "comm_msg", comm_id, data, buffers: encoded })
        .then(() => callbacks?.iopub?.status?.({ content: { execution_state: "idle" } }));
    };
    const listen = (kind) => (listener) => (listeners[kind] = listener);
    return { comm_id, send, close() {}, on_msg: listen("comm_msg"), on_close: listen("comm_close") };
  }

  #await(promise) {
    const ended = Promise.race([promise, new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS))]);
    this.#drawing.add(ended);
    ended.finally(() => this.#drawing.delete(ended));
  }

  create_view(model, options) {
    const view = super.create_view(model, options);
    const drawn = (made) => new Promise((done) => made.el.addEventListener("lg-drawn", done));
    this.#await(model.has("_library") ? view.then(drawn) : view);
    return view;
  }

  // Resolves when every view that has been begun is drawn.
  async settled() {
    do {
      await Promise.allSettled(this.#drawing);
      await new Promise((resume) => setTimeout(resume));
    } while (this.#drawing.size);
  }

  // Adds one of shell.py's outputs to an element on the page.
  show({ widget, html, text, clear }, parent) {
    if (clear) this.empty(parent);
    else if (widget) this.#await(this.#attach(widget, element(parent, "div")));
    else if (html) element(parent, "div", { class: "lg-prose" }).innerHTML = html; // from the notebook's own code
    else if (text) (parent.lastElementChild?.matches("pre") ? parent.lastElementChild : element(parent, "pre")).append(text);
  }

  async #attach(id, holder) {
    if (!this.has_model(id)) return; // it was closed
    const view = await this.create_view(await this.get_model(id));
    if (!holder.isConnected) return view.remove();
    this.#views.add(view);
    Widget.attach(view.luminoWidget, holder);
  }

  // Removing a view, and not only its element, ends its timers.
  empty(parent) {
    for (const view of this.#views) if (parent.contains(view.el) && this.#views.delete(view)) view.remove();
    parent.replaceChildren();
  }
}
