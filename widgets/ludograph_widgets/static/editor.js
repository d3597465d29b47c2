// A graph editor. The kernel holds the graph; this sends it the edits.

import { ARROWS, button, element, follow, onKey, pointIn, rootIn } from "./dom.js";

const [EDGE_GAP, STEP] = [20, 10];

export function render({ model, el }) {
  const [width, height] = model.get("sketch").size;
  const root = rootIn(el, "lg-board lg-editor");
  element(root, "p", { class: "lg-summary" },
    "Click an empty spot to add a vertex, and two vertices to join or part them. Drag to move.");
  const svg = element(root, "svg", { viewBox: `0 0 ${width} ${height}`, role: "group", "aria-label": "Graph editor" });
  const row = element(root, "div", { class: "lg-group" });
  let chosen = null;
  let drag = null;
  button(row, "Add vertex", () => model.send({ do: "add" }));
  const remove = button(row, "Delete vertex", () => edit({ do: "delete", vertex: chosen }));
  const undo = button(row, "Undo edit", () => edit({ do: "undo" }));
  button(row, "Clear", () => edit({ do: "clear" }));

  function edit(message) {
    chosen = null;
    model.send(message);
    draw();
  }

  function choose(vertex) {
    if (chosen !== null && chosen !== vertex) return edit({ do: "join", ends: [chosen, vertex] });
    chosen = chosen === vertex ? null : vertex;
    draw();
  }

  function inside({ x, y }) {
    const clamp = (value, most) => Math.round(Math.max(EDGE_GAP, Math.min(most - EDGE_GAP, value)) / STEP) * STEP;
    return [clamp(x, width), clamp(y, height)];
  }

  function draw() {
    const sketch = model.get("sketch");
    const [edgePaint, plainPaint, chosenPaint, namePaint] = sketch.paints;
    const focused = svg.contains(document.activeElement) && document.activeElement.dataset.vertex;
    const at = (i) => (drag?.to && drag.vertex === i ? drag.to : sketch.vertices[i].slice(2));
    svg.replaceChildren();
    for (const [u, v] of sketch.edges) element(svg, "path", { style: edgePaint, d: `M${at(u)}L${at(v)}` });
    sketch.vertices.forEach(([name, half], i) => {
      const group = element(svg, "g", {
        class: "lg-cell lg-vertex lg-clickable", transform: `translate(${at(i)})`,
        "data-vertex": i, "data-name": name, tabindex: 0, role: "button", "aria-label": `Vertex ${name}`,
      });
      const pill = { x: -half, y: -15, width: 2 * half, height: 30, rx: 15 };
      element(group, "rect", { ...pill, class: "lg-hit" });
      element(group, "rect", { ...pill, style: i === chosen ? chosenPaint : plainPaint });
      element(group, "text", { y: 4.5, style: namePaint }, name);
      if (focused === `${i}`) group.focus({ preventScroll: true });
    });
    remove.ariaDisabled = chosen === null;
    undo.ariaDisabled = !sketch.canUndo;
  }

  const vertexAt = (event) => event.target.closest("[data-vertex]")?.dataset.vertex;
  svg.addEventListener("pointerdown", (event) => {
    const vertex = vertexAt(event);
    drag = { vertex: vertex === undefined ? null : +vertex, x: event.clientX, y: event.clientY };
    svg.setPointerCapture(event.pointerId);
  });
  svg.addEventListener("pointermove", (event) => {
    if (!drag || (!drag.to && Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < 6)) return;
    drag.to = inside(pointIn(svg, event));
    draw();
  });
  svg.addEventListener("pointercancel", () => (drag = null));
  svg.addEventListener("pointerup", (event) => {
    if (!drag) return;
    const { vertex, to } = drag;
    drag = null;
    if (to && vertex !== null) model.send({ do: "move", vertex, to });
    else if (vertex !== null) choose(vertex);
    else if (chosen !== null) choose(chosen);
    else if (!to) model.send({ do: "add", to: inside(pointIn(svg, event)) });
  });
  onKey(svg, (event) => {
    const vertex = +vertexAt(event);
    if (event.key === "Enter" || event.key === " ") return () => choose(vertex);
    if (event.key === "Delete" || event.key === "Backspace") return () => edit({ do: "delete", vertex });
    if (!(event.key in ARROWS)) return null;
    const [[, , x, y], [dx, dy]] = [model.get("sketch").vertices[vertex], ARROWS[event.key]];
    return () => model.send({ do: "move", vertex, to: inside({ x: x + 2 * STEP * dx, y: y + 2 * STEP * dy }) });
  });
  follow(model, "sketch", draw);
}
