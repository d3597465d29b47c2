// One code cell of the page: what it shows, and its coming alive.

import { element } from "../../../static/dom.js";
import { Code } from "./code.js";

const NOT_REPEATED = "What you did while this was loading was not applied, as it has changed since. Please do it again.";
const LONGEST_THOUGHT_MS = 30000;

export class Cell {
  constructor(node, about, version, onRun) {
    Object.assign(this, about, { node, name: node.dataset.cell });
    this.stage = node.querySelector(".lg-stage");
    this.code = new Code(node.querySelector(".lg-code"), about, version, () => onRun(this));
    this.asides = element(node, "div", { class: "lg-output lg-asides" });
  }

  // Whether Python has to run it for the reader to see the right thing.
  get shows() {
    return Boolean(this.stage || this.code.working);
  }

  // After Python has been stopped, what is on the page is only a picture again.
  freeze() {
    this.coming?.remove();
    this.coming = null;
    if (!this.stage) return;
    const copy = this.stage.cloneNode(true);
    this.stage.replaceWith(copy);
    Object.assign((this.stage = copy).dataset, { waiting: "" });
  }

  // Where its outputs go, while it runs and afterwards.
  get outlet() {
    return this.coming ?? this.asides;
  }

  // Runs what was last known to work, and shows it only once it is drawn.
  async wake(python) {
    const own = this.code.working;
    const source = own ?? this.run;
    if (!source) return;
    if (this.shows) this.coming = this.#newStage("lg-coming");
    this.code.running = Boolean(own);
    const request = { kind: "run", cell: this.name, source, own: Boolean(own), quiet: !this.shows };
    const { failed, restored } = await python.ask(request);
    this.code.running = false;
    if (!this.coming) return;
    await python.manager.settled();
    const { deeds = [], focused } = this.stage ? globalThis.ludographEarly.handOver(this.stage, this.coming) : {};
    this.#reveal(python, failed && !own);
    focused?.focus({ preventScroll: true });
    if (deeds.length && !failed) this.#repeat(python, deeds, restored || location.hash.includes("="));
  }

  // Runs the learner's code, and shows each output as it comes. Returns whether it worked.
  async runOwn(python, source) {
    this.coming = this.#newStage();
    if (this.stage) python.manager.empty(this.stage);
    this.stage?.remove();
    this.stage = null;
    python.manager.empty(this.asides);
    this.node.classList.add("lg-run");
    const own = source !== this.source;
    const { failed } = await python.ask({ kind: "run", cell: this.name, source, own, quiet: false });
    this.#reveal(python, failed && !own);
    return !failed;
  }

  #newStage(className = "") {
    const stage = element(this.node, "div", { class: `lg-output lg-stage ${className}` });
    this.node.insertBefore(stage, this.node.querySelector(".lg-still") ?? this.asides);
    return stage;
  }

  // If the lesson's own code cannot run here, its picture is shown under the reason.
  #reveal(python, withStill) {
    if (this.stage) python.manager.empty(this.stage);
    this.stage?.remove();
    [this.stage, this.coming] = [this.coming, null];
    this.stage.classList.remove("lg-coming");
    this.node.classList.toggle("lg-run", !withStill);
    this.node.classList.toggle("lg-with-still", withStill);
  }

  async #repeat(python, deeds, changed) {
    for (const deed of deeds) {
      const deadline = Date.now() + LONGEST_THOUGHT_MS;
      do {
        await python.ask({ kind: "ping" });
        await python.manager.settled();
      } while (this.stage?.querySelector("[data-busy=true]") && Date.now() < deadline);
      if (changed || !deed()) return element(this.asides, "p", { class: "lg-prose lg-plainly", role: "status" }, NOT_REPEATED);
    }
  }
}
