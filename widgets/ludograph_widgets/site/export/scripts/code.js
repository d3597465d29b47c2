// A cell's code, which a learner may change. It is kept here, as Python may be too busy to ask.

import { button, element, say } from "../../../static/dom.js";
import { place } from "../../../static/place.js";
import { keyOf, NOT_KEPT, parsed } from "../../../static/storage.js";

const UNUSED = "Your changes are kept, but are not in use until they run without an error.";

export class Code {
  #draft;
  #working = null;
  #editor;
  #note;
  #reset;
  running = false;

  constructor(details, { source, work }, version, onRun) {
    if (!details) return;
    const { course, page } = place();
    Object.assign(this, { source, key: keyOf(version, course, page, work) });
    const { draft = source, working = null } = this.#stored();
    [this.#draft, this.#working] = [String(draft), working];
    const row = element(details, "div", { class: "lg lg-code-row" });
    const buttons = element(row, "div", { class: "lg-group" });
    button(buttons, "Run", onRun, "Shift+Enter").classList.add("lg-primary");
    this.#reset = button(buttons, "Restore the lesson's code", async () => {
      (await this.#editor).replace(source); // which Ctrl+Z undoes
      onRun();
    });
    this.#note = element(row, "p", { role: "status" });
    const shown = details.querySelector("pre");
    say(shown, this.#draft);
    details.open ||= this.#draft !== source;
    const edit = () => {
      if (!details.open) return;
      this.#editor ??= import("./editor.js").then(({ editor }) => editor(shown, (text) => this.#change(text), onRun));
      this.#editor.catch(() => say(this.#note, "The editor could not be fetched. Reload the page to try again."));
    };
    details.addEventListener("toggle", edit);
    edit();
    this.#describe();
  }

  get draft() {
    return this.#draft;
  }

  // The learner's last version that ran to its end. Only that runs by itself, as another might loop.
  get working() {
    return this.#working;
  }

  set working(text) {
    this.#working = text === this.source ? null : text;
    this.#change(this.#draft);
  }

  #stored() {
    try {
      return parsed(localStorage.getItem(this.key))?.state ?? {};
    } catch {
      return {};
    }
  }

  #change(text) {
    this.#draft = text;
    this.#describe();
    const entry = { state: { draft: text, working: this.#working }, done: false, changed: Date.now() / 1000 };
    try {
      if (text === this.source && !this.#working) localStorage.removeItem(this.key);
      else localStorage.setItem(this.key, JSON.stringify(entry));
    } catch {
      say(this.#note, NOT_KEPT);
    }
  }

  #describe() {
    this.#reset.hidden = this.#draft === this.source && !this.#working;
    say(this.#note, this.#draft === (this.#working ?? this.source) ? "" : UNUSED);
  }
}
