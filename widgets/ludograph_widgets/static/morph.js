// A proof's drawing glides from one step to the next, unless reduced motion is asked for.

const GLIDE_MS = 550;
const BETWEEN_MOVES_MS = 420;
const ALL_MOVES_MS = 2500;

const still = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const endsOf = (id) => id.slice(1).split("_").map((place) => `v${place}`);
const mix = (from, to, t) => from + (to - from) * t;

// Where each cell is on the screen, and how it looks.
function snapshot(drawing) {
  const toScreen = drawing.svg.getScreenCTM();
  return new Map([...drawing.cells].map(([id, { x, y, group }]) => [id, { at: new DOMPoint(x, y).matrixTransform(toScreen), x, y, group }]));
}

function glide(drawing, before, view) {
  const { origins, merged } = view;
  const { svg, cells } = drawing;
  const fromScreen = svg.getScreenCTM().inverse();
  const shift = (oldId, cell) => {
    const at = before.get(oldId)?.at.matrixTransform(fromScreen) ?? cell;
    return [at.x - cell.x, at.y - cell.y];
  };
  const wasEdge = (u, v) => u && v && [`e${u.slice(1)}_${v.slice(1)}`, `e${v.slice(1)}_${u.slice(1)}`].some((id) => before.has(id));
  const sources = (id) => [origins[id], ...Object.keys(merged).filter((gone) => merged[gone] === id)];
  const movers = [];
  const slide = (part, [dx, dy]) => {
    const own = part.getAttribute("transform") ?? "";
    movers.push((left) => part.setAttribute("transform", left ? `translate(${dx * left} ${dy * left}) ${own}` : own));
  };
  const fadeIn = ({ group, marks }) => [group, marks].forEach((part) => part.animate({ opacity: [0, 0, 1] }, GLIDE_MS));

  for (const cell of cells.values()) {
    if (cell.vertex) {
      for (const part of [cell.group, cell.marks]) slide(part, shift(origins[cell.id], cell));
      if (!origins[cell.id]) fadeIn(cell);
      continue;
    }
    const ends = endsOf(cell.id);
    const pairs = sources(ends[0]).flatMap((u) => sources(ends[1]).map((v) => [u, v]));
    const old = pairs.find((pair) => pair.every((id) => id?.[0] === "v") && wasEdge(...pair));
    if (!old) fadeIn(cell);
    const [first, last] = (old ?? pairs[0]).map((id, k) => shift(id, cells.get(ends[k])));
    const middle = first.map((each, k) => mix(each, last[k], 0.5));
    for (const part of [cell.marks, cell.parts[2]].filter(Boolean)) slide(part, middle);
    const path = cell.parts[1].getAttribute("d");
    const numbers = path.match(/-?[\d.]+/g).map(Number);
    const moved = (left) => numbers.map((each, k) => each + left * [...first, ...middle, ...last][k]);
    movers.push((left) => {
      const [x, y, ...rest] = moved(left);
      for (const part of cell.parts.slice(0, 2)) part.setAttribute("d", left ? `M${x} ${y}Q${rest.join(" ")}` : path);
    });
  }
  for (const [gone, kept] of Object.entries(merged)) {
    const [ghost, target] = [before.get(gone), cells.get(kept)];
    if (!ghost) continue;
    ghost.group.removeAttribute("data-id");
    ghost.group.setAttribute("transform", `translate(${target.x - ghost.x} ${target.y - ghost.y})`);
    svg.insertBefore(ghost.group, target.group);
    slide(ghost.group, shift(gone, target));
    movers.push((left) => left || ghost.group.remove());
  }

  const began = performance.now();
  (function frame() {
    const t = Math.min(1, (performance.now() - began) / GLIDE_MS);
    const left = (1 + Math.cos(Math.PI * t)) / 2;
    movers.forEach((move) => move(t < 1 ? left : 0));
    if (t < 1 && svg.isConnected) requestAnimationFrame(frame);
  })();
}

// Several moves in one step appear one after another.
function playInTurn(drawing, played) {
  const gap = Math.min(BETWEEN_MOVES_MS, ALL_MOVES_MS / played.length);
  played.forEach((id, k) => {
    const cell = drawing.cells.get(id);
    const timing = { duration: 250, delay: k * gap, fill: "backwards" };
    const { parts: [halo, outline, name], marks, vertex } = cell;
    outline.animate([{ offset: 0, ...(vertex ? { fill: "var(--paper)" } : { stroke: "var(--line)", strokeWidth: 2.2 }) }], timing);
    if (vertex) name?.animate([{ offset: 0, fill: "var(--text)" }], timing);
    for (const part of [halo, marks]) part.animate([{ offset: 0, opacity: 0 }], timing);
  });
}

// `makeDrawing` is called between our listeners, so that we see the drawing before and after.
export function animateChanges(model, makeDrawing) {
  let before;
  for (const trait of ["svg", "view"]) {
    model.on(`change:${trait}`, () => {
      if (model.get("svg") !== drawing.markup && drawing.frame.offsetWidth) before = snapshot(drawing);
    });
  }
  const drawing = makeDrawing();
  model.on("change:view", () => {
    const view = model.get("view");
    for (const each of drawing.svg.getAnimations({ subtree: true })) each.finish();
    if (before && !still()) glide(drawing, before, view);
    if (!still()) playInTurn(drawing, view.played);
    before = null;
  });
  return drawing;
}
