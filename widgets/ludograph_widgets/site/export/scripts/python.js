// The page's end of worker.js.

import { Manager } from "./manager.js";

const PING_MS = 700;
const BUSY_AFTER_MS = 2000;

export class Python {
  #worker;
  #waiting = new Map();
  #count = 0;
  #timer;

  // `on` has a function for each of output, progress, busy and failed.
  constructor(settings, on) {
    this.manager = new Manager((request) => this.ask(request));
    this.#worker = new Worker(new URL(settings.files.worker, settings.root), { type: "module" });
    this.#worker.onerror = (event) => on.failed(event.message ?? "its script could not be fetched");
    this.ready = new Promise((resolve) => this.#waiting.set("ready", resolve));
    this.#worker.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      const { kind, id = kind } = message;
      if (kind.startsWith("comm_")) this.manager.receive(message);
      else if (kind === "output") on.output(message);
      else if (kind === "progress") on.progress(message.share);
      else if (kind === "failed") on.failed(message.why);
      else {
        this.#waiting.get(id)(message);
        this.#waiting.delete(id);
      }
    };
    this.#worker.postMessage(settings);
    this.ready.then(() => this.#watch(on.busy));
  }

  // Requests are done in order. One made after `stop` is never answered.
  async ask(request) {
    const id = ++this.#count;
    await this.ready;
    this.#worker.postMessage(JSON.stringify({ ...request, id }));
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  // A search in slices answers between them. Code that does not answer may never end.
  #watch(onBusy) {
    let asked = null;
    this.#timer = setInterval(() => {
      if (asked) return Date.now() - asked > BUSY_AFTER_MS && onBusy(true);
      asked = Date.now();
      this.ask({ kind: "ping" }).then(() => onBusy((asked = false)));
    }, PING_MS);
  }

  // Interrupting Python in place would take headers that a static host does not send.
  stop() {
    clearInterval(this.#timer);
    this.#worker.onmessage = null;
    this.#worker.terminate();
  }
}
