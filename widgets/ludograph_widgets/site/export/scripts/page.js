// Brings a page alive: starts Python, and runs its cells in order, as far as the reader has come.

import "@jupyter-widgets/controls/css/widgets.css";

import { Cell } from "./cell.js";
import { keepForOffline } from "./keeping.js";
import { Python } from "./python.js";
import { showStatus } from "./status.js";

const STOPPED = "Python was stopped. Your code and your games are kept.";
const { files, version, drawn, cells: about } = JSON.parse(document.getElementById("lg-settings").textContent);
const root = new URL(document.body.dataset.root, location).href;
const live = document.body.matches(".lg-live");
const cells = live ? [...document.querySelectorAll(".lg-code-cell")].map((node) => new Cell(node, about[node.dataset.cell], version, run)) : [];
const cellAround = (target) => cells.find(({ node }) => node.contains(target));
// Holds the widget that keeps the work, which shows only its complaints.
const pageOutlet = document.createElement("div");
const offline = live && keepForOffline(root, files.all);

let session = null;
let touched = null;
let lastOwn = null;
const near = new Set();

function begin(words = "Loading the boards…") {
  const own = { awake: 0, passedOver: [], jobs: Promise.resolve() };
  const on = {
    output: (output) => own.python.manager.show(output, (cells.find(({ name }) => name === output.cell) ?? (own.ready ? touched : null))?.outlet ?? pageOutlet),
    progress: (share) => showStatus(words, { share }),
    busy: (busy) => showStatus(busy ? "Python is working…" : "", { label: "Stop", onClick: stop }),
    failed(why) {
      own.python.stop();
      showStatus(`Python ${own.ready ? "has crashed" : "could not start"}: ${why}`, { label: "Try again", onClick: stop });
      if (own.ready) cells.forEach((cell) => cell.freeze());
      else globalThis.ludographEarly.readOnly("Python could not start.");
    },
  };
  showStatus(words, { share: 0 });
  own.jobs = offline.ready.then(async () => {
    own.python = new Python({ files, root, page: { notebook: document.body.dataset.notebook, drawn } }, on);
    await own.python.ready;
    await own.python.manager.settled(); // the saved work is now on its way, ahead of any cell
    own.ready = true;
    showStatus();
  });
  return own;
}

// Jobs run one at a time, and each waits for those before it.
function queue(job) {
  const own = (session ??= begin());
  own.jobs = own.jobs.then(() => job(own)).catch((error) => showStatus(`This page has a fault: ${error.message}`));
}

async function wakeBefore(own, end) {
  while (own.awake < end) {
    const cell = cells[own.awake++];
    if (cell.code.working) await prepareFor(own, cell.code.working);
    else if (!cell.run) own.passedOver.push(cell);
    await cell.wake(own.python);
  }
}

// A learner's code may need a name from a cell that only prints, and so has not been run.
async function prepareFor(own, source) {
  const words = new Set(source.match(/[\p{ID_Continue}]+/gu));
  const last = own.passedOver.findLastIndex(({ defines }) => defines.some((name) => words.has(name)));
  for (const { name, source } of own.passedOver.splice(0, last + 1)) await own.python.ask({ kind: "prepare", cell: name, source });
}

const wakeUpTo = (cell) => queue((own) => wakeBefore(own, cells.indexOf(cell) + 1));

function run(cell) {
  const [source, place] = [cell.code.draft, cells.indexOf(cell)];
  cell.node.classList.add("lg-running");
  queue(async (own) => {
    await wakeBefore(own, place);
    await prepareFor(own, source);
    own.awake = Math.max(own.awake, place + 1);
    lastOwn = cell;
    if (await cell.runOwn(own.python, source)) cell.code.working = source;
    cell.node.classList.remove("lg-running");
  });
}

function stop() {
  session.python.stop();
  // Rules that a learner wrote may have been what was looping, so they wait to be run again.
  const suspect = cells.find(({ code }) => code.running) ?? (lastOwn?.coming ? null : cells.findLast(({ code }) => code.working));
  if (suspect) suspect.code.working = null;
  for (const cell of cells) {
    cell.freeze();
    cell.node.classList.remove("lg-running");
  }
  pageOutlet.replaceChildren();
  document.querySelector(".lg-notice")?.remove();
  document.body.classList.add("lg-live");
  const wasRunning = session.ready;
  session = begin(wasRunning ? STOPPED : undefined);
  near.forEach(wakeUpTo);
}

if (live) {
  document.querySelector("main").before(pageOutlet);
  const nearness = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      const cell = cellAround(target);
      near[isIntersecting ? "add" : "delete"](cell);
      if (isIntersecting && cell.shows) wakeUpTo(cell);
    }
  }, { rootMargin: "60% 0px" });
  for (const { node } of cells) nearness.observe(node);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, ({ target }) => (touched = cellAround(target) ?? touched), true);
  addEventListener("lg-wanted", ({ target }) => wakeUpTo(cellAround(target)));
  // The first board brings the contents' progress and the terms' definitions.
  const first = cells.find(({ shows }) => shows);
  if (first) wakeUpTo(first);
  (session?.jobs ?? offline.ready).then(() => offline.keep(Boolean(session)));
}
