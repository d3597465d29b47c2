// The drawing that pictures and boards share. The kernel decides how each cell looks.

import { ARROWS, button, element, follow, onKey, pointIn, say } from "./dom.js";

// Below this scale a label cannot be read, nor an edge be hit, and a drawing offers to zoom.
const SMALLEST_SCALE = 0.62;
const PAGE_WIDTH = 900;
// In pixels on the screen: a pointer cannot tell apart lines that are no farther apart than this.
const TIE = 3;
const MOST_CELLS_TO_ASK = 100;
const REMARK_MS = 5000;

function distanceTo(path, { x, y }) {
  const distance = (length) => {
    const point = path.getPointAtLength(length);
    return Math.hypot(point.x - x, point.y - y);
  };
  let [low, high] = [0, path.getTotalLength()];
  while (high - low > 0.1) {
    const middle = (low + high) / 2;
    if (distance(middle) < distance(middle + 0.05)) high = middle;
    else low = middle;
  }
  return distance(low);
}

export class Drawing {
  // A drawing that is `studied` must be legible even when nothing on it can be clicked.
  constructor(parent, model, onCell, studied = false) {
    this.studied = studied;
    this.zoomer = button(element(parent, "div", { class: "lg-zoom" }), "Zoom in", () => this.zoom(!this.zoomed));
    this.frame = element(parent, "div", { class: "lg-drawing" });
    this.tip = element(this.frame, "div", { class: "lg-tip", hidden: "" });
    this.remark = element(this.frame, "div", { class: "lg-tip lg-remark", hidden: "", "aria-hidden": true });
    this.cells = new Map();
    this.zoomer.hidden = true;
    new ResizeObserver(() => requestAnimationFrame(() => this.offerZoom())).observe(this.frame);
    const cellAt = (event) => this.cells.get(event.target.closest("[data-id]")?.dataset.id);
    const choose = (cell) => {
      // A second refusal in the same words changes nothing in the view, so it is repeated here.
      const again = cell === this.chosen;
      this.chosen = cell;
      this.showRefusal(again ? this.refusal : "");
      onCell(cell.id);
    };
    parent.addEventListener("click", ({ target }) => this.frame.contains(target) || (this.chosen = null), true);
    this.frame.addEventListener("click", (event) => {
      const [cell, ...rivals] = this.meant(cellAt(event), event);
      if (!cell?.clickable) return;
      this.showTip(); // it would hide the reply
      if (!rivals.length) return choose(cell);
      const names = [cell, ...rivals].map(({ name }) => name).sort().join(", ");
      this.showRemark(pointIn(this.svg, event), `Lines meet here (${names}). Click yours where it runs alone.`);
    });
    onKey(this.frame, (event) => {
      const cell = cellAt(event);
      if (cell && event.key in ARROWS) return () => this.moveFocus(cell, ...ARROWS[event.key]);
      return cell && (event.key === "Enter" || event.key === " ") && !event.shiftKey && (() => choose(cell));
    });
    this.frame.addEventListener("focusin", (event) => this.showTip(cellAt(event)));
    this.frame.addEventListener("pointermove", (event) => {
      const [cell, rival] = this.meant(cellAt(event), event);
      this.hover(rival ? undefined : cell);
    });
    this.frame.addEventListener("pointerleave", () => this.hover());
    this.frame.addEventListener("focusout", () => this.showTip());
    for (const trait of ["svg", "view"]) follow(model, trait, () => this.patch(model.get("svg"), model.get("view")));
  }

  // Where edges run close, their wide targets overlap: the nearest one is meant, not the topmost.
  // At a crossing none is nearest, and all are returned.
  meant(cell, event) {
    if (!(cell?.clickable && event.target.matches(".lg-edge path"))) return [cell];
    const [at, tie] = [pointIn(this.svg, event), TIE / this.svg.getScreenCTM().a];
    const paths = document.elementsFromPoint(event.clientX, event.clientY).filter((each) => each.matches(".lg-edge .lg-hit"));
    const near = paths.map((path) => [distanceTo(path, at), this.cells.get(path.parentNode.dataset.id)]).sort((a, b) => a[0] - b[0]);
    const tied = near.filter(([distance]) => distance <= near[0][0] + tie).map(([, each]) => each);
    // In a crowded drawing some line is always near, and the nearest must do.
    if (tied.length < 2 || this.cells.size > MOST_CELLS_TO_ASK) return [tied[0] ?? cell];
    const marked = tied.filter(({ x, y }) => Math.hypot(x - at.x, y - at.y) <= tie);
    return marked.length === 1 ? marked : tied;
  }

  // The line under the board may be off the screen, so a refusal also shows where the click was.
  showRefusal(words) {
    this.refusal = this.chosen ? words : "";
    this.showRemark(this.chosen, this.refusal);
  }

  showRemark(spot, words) {
    clearTimeout(this.remarkTimer);
    this.remark.hidden = !words;
    if (!words) return;
    say(this.remark, words);
    this.place(this.remark, spot);
    this.remarkTimer = setTimeout(() => this.showRemark(), REMARK_MS);
  }

  hover(cell) {
    if (cell === this.hovered) return;
    this.hovered?.group.removeAttribute("data-hover");
    cell?.group.setAttribute("data-hover", "");
    this.hovered = cell;
    this.showTip(cell);
  }

  offerZoom() {
    const small = this.frame.offsetWidth && this.svg?.getScreenCTM()?.a < SMALLEST_SCALE;
    // A thumbnail is small on purpose.
    const wanted = this.playable || this.studied || this.svg?.viewBox.baseVal.width > PAGE_WIDTH;
    this.zoomer.hidden = !(this.zoomed || (small && wanted));
    this.zoomer.dataset.belowScale = wanted ? SMALLEST_SCALE : 0; // for a static page's snapshot
  }

  zoom(on) {
    const { frame } = this;
    this.zoomed = frame.classList.toggle("lg-zoomed", on);
    say(this.zoomer, on ? "Zoom out" : "Zoom in");
    frame.scrollTo((frame.scrollWidth - frame.clientWidth) / 2, (frame.scrollHeight - frame.clientHeight) / 2);
    const last = this.svg.querySelector(".lg-last");
    if (on && last) this.reveal(last);
    this.offerZoom();
  }

  reveal(group) {
    const [box, seen] = [group.getBoundingClientRect(), this.frame.getBoundingClientRect()];
    const [dx, dy] = [box.x + box.width / 2 - seen.x - seen.width / 2, box.y + box.height / 2 - seen.y - seen.height / 2];
    if (Math.abs(dx) > seen.width / 2 || Math.abs(dy) > seen.height / 2) this.frame.scrollBy(dx, dy);
  }

  load(markup) {
    this.markup = markup;
    this.frame.innerHTML = markup; // made and escaped by our own serialiser
    this.frame.append(this.tip, this.remark);
    this.svg = this.frame.firstElementChild;
    const groups = [...this.svg.querySelectorAll(".lg-cell")];
    // Marks lie above every edge and vertex, in a layer of their own.
    const top = element(this.svg, "g", { "aria-hidden": true });
    this.cells.clear();
    for (const group of groups) {
      const [{ id, name, x, y }, [outline, text]] = [group.dataset, group.children];
      const copy = (part) => group.insertBefore(element(group, "path", { class: part, d: outline.getAttribute("d") }), outline);
      const [halo, hit, tile] = [copy("lg-halo"), copy("lg-hit"), group.matches(".lg-tiled")];
      if (tile) outline.after(hit); // it shades the tile, since the neighbours would hide a glow
      const marks = element(top, "g", { "data-id": id, transform: `translate(${x} ${y})` });
      const [base, parts] = [group.getAttribute("class"), [halo, outline, text]];
      this.cells.set(id, { id, name, x: +x, y: +y, vertex: id[0] === "v", tile, group, base, parts, marks });
    }
    // Only a new edge keeps the drawing's size, and with it the zoom.
    if (this.size !== this.svg.getAttribute("viewBox")) this.zoom(false);
    this.size = this.svg.getAttribute("viewBox");
  }

  patch(markup, view) {
    if (!markup) return;
    this.playable = Boolean(view.clickable);
    const refocus = markup !== this.markup && this.frame.contains(document.activeElement);
    if (markup !== this.markup) this.load(markup);
    for (const cell of this.cells.values()) this.paint(cell, view);
    const stop = [this.cells.get(this.tabStop), ...this.cells.values()].find((c) => c?.clickable);
    if (stop) this.setTabStop(stop);
    if (stop && refocus) stop.group.focus({ preventScroll: true });
    const last = this.svg.querySelector(".lg-last");
    if (this.zoomed && last && last.dataset.id !== this.lastId) this.reveal(last);
    this.lastId = last?.dataset.id;
    this.showTip(this.cells.get(this.tipped));
  }

  paint(cell, view) {
    const { group, vertex } = cell;
    const plain = { style: vertex ? 0 : 1, flags: cell.base.includes("lg-extra") ? ["absent", "unseen"] : [] };
    const { style, flags, colours = [], about = "" } = view.cells[cell.id] ?? plain;
    const { paints, marks } = view.styles[style];
    // A pair that is not an edge can be clicked only when a hint lights it.
    const offered = [vertex ? "vertices" : "edges", "both"].includes(view.clickable);
    const clickable = flags.includes("absent") ? flags.includes("best") || flags.includes("resist") : offered;
    const signature = [paints, marks, flags, colours, about, clickable].join("|");
    if (signature === cell.signature) return;
    const words = `${cell.tile ? "Cell" : vertex ? "Vertex" : "Edge"} ${cell.name}${about && ": "}${about}`;
    const tipped = !["", "chosen"].includes(about) || group.textContent.includes("…");
    Object.assign(cell, { signature, clickable, words, tipped });
    cell.parts.forEach((part, k) => part?.setAttribute("style", paints[k]));
    cell.marks.innerHTML = marks; // escaped by the SVG writer
    group.setAttribute("class", [cell.base, ...flags.map((flag) => `lg-${flag}`)].join(" "));
    for (const each of [group, cell.marks]) each.classList.toggle("lg-clickable", clickable);
    group.dataset.colours = colours.join(" ");
    group.setAttribute("role", clickable ? "button" : "img");
    group.setAttribute("aria-label", words);
    if (!clickable) group.removeAttribute("tabindex");
    else if (!group.hasAttribute("tabindex")) group.setAttribute("tabindex", -1);
  }

  setTabStop(cell) {
    const old = this.cells.get(this.tabStop);
    if (old?.clickable) old.group.setAttribute("tabindex", -1);
    this.tabStop = cell.id;
    cell.group.setAttribute("tabindex", 0);
  }

  // Left and right walk through all cells in reading order, so that each one can be reached;
  // up and down go to the nearest cell that way.
  moveFocus(from, dx, dy) {
    const cells = [...this.cells.values()].filter((cell) => cell.clickable);
    const cost = (cell) => Math.abs(cell.y - from.y) + 2 * Math.abs(cell.x - from.x);
    cells.sort((a, b) => (dx ? Math.round(a.y / 30) - Math.round(b.y / 30) || a.x - b.x : cost(a) - cost(b)));
    const next = dx ? cells.at((cells.indexOf(from) + dx) % cells.length) : cells.find((cell) => (cell.y - from.y) * dy > 1);
    if (!next) return;
    this.setTabStop(next);
    next.group.focus();
  }

  showTip(cell) {
    this.tipped = cell?.id;
    this.tip.hidden = !(cell?.tipped || (cell && !this.zoomer.hidden));
    if (this.tip.hidden) return;
    say(this.tip, cell.words);
    this.place(this.tip, cell);
  }

  place(bubble, { x, y }) {
    const frame = this.frame.getBoundingClientRect();
    const spot = new DOMPoint(x, y).matrixTransform(this.svg.getScreenCTM());
    const left = spot.x - frame.left - bubble.offsetWidth / 2;
    const most = this.frame.clientWidth - bubble.offsetWidth;
    bubble.style.left = `${this.frame.scrollLeft + Math.max(0, Math.min(left, most))}px`;
    const below = spot.y - frame.top + 24;
    const fits = below + bubble.offsetHeight < Math.min(frame.height, innerHeight - frame.top);
    bubble.style.top = `${this.frame.scrollTop + (fits ? below : below - 56 - bubble.offsetHeight)}px`;
  }
}
