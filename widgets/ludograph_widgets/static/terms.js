// Marks the first use of each glossary term in a piece of text, and shows its definition there.

import { element } from "./dom.js";

// Bold text is a term being defined, or the name of a button.
const NEVER_IN = "a, b, em, strong, cite, code, pre, h1, h2, h3, h4, h5, h6, summary, button, label, svg, math, mjx-container, .lg-kicker, .lg-term";
const RAW_MATHS = /\$[^$]+\$|\\[([]/;
const LEAVING_MS = 200;
const MARGIN = 8;

const escaped = (words) => words.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
// A lone capital, such as D, is matched exactly.
const folded = (words) => (words.length > 1 ? words.toLowerCase().replace(/\s+/g, " ") : words);
const meanings = new WeakMap();

// Within a section, the later of two terms with one word wins. Between sections, neither does.
function byWord(sections) {
  const each = sections.map((terms) => new Map(terms.flatMap((term) => term.words.map((words) => [folded(words), term]))));
  return new Map(each.flatMap((terms) => [...terms]).filter(([words]) => each.filter((terms) => terms.has(words)).length === 1));
}

// Returns the function that marks a piece of text.
export function marker(sections) {
  const known = byWord(sections);
  const choices = [...known.keys()].sort((a, b) => b.length - a.length).map((words) => escaped(words).replaceAll(" ", "\\s+"));
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}-])(${choices.join("|")})(s|es)?(?![\\p{L}\\p{N}-])`, "giu");
  const uses = (text) =>
    [...text.matchAll(pattern)]
      .map((found) => ({ found, term: found[1].length === 1 && found[2] ? null : known.get(folded(found[1])) }))
      .filter(({ term }) => term);

  return (text) => {
    const nodes = textNodes(text).filter((node) => !node.parentElement.closest(NEVER_IN));
    // MathJax holds on to the text that it has yet to set. Its changes bring us back here.
    if (!known.size || nodes.some((node) => RAW_MATHS.test(node.data))) return;
    const seen = new Set([...text.querySelectorAll(".lg-term")].map((each) => meanings.get(each)?.name));
    for (const bold of text.querySelectorAll("strong")) seen.add(known.get(folded(bold.textContent))?.name);
    for (const node of nodes) {
      const fresh = uses(node.data).filter(({ term }) => !seen.has(term.name) && seen.add(term.name));
      for (const { found, term } of fresh.reverse()) wrap(node, found, term);
    }
  };
}

function textNodes(root) {
  const [walker, nodes] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), []];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return nodes;
}

function wrap(node, found, term) {
  const words = node.splitText(found.index);
  words.splitText(found[0].length);
  const made = Object.assign(document.createElement("span"), { className: "lg-term", tabIndex: 0, role: "button" });
  words.replaceWith(made);
  made.append(words);
  meanings.set(made, term);
  for (const opening of ["focus", "click"]) made.addEventListener(opening, () => show(made));
  made.addEventListener("blur", () => hide(made));
  made.addEventListener("pointerenter", ({ pointerType }) => pointerType === "mouse" && show(made));
  made.addEventListener("pointerleave", hideSoon);
}

let bubble, shown, leaving;

function makeBubble() {
  // As a popover it lies above everything, a board on the projector too.
  bubble = element(document.body, "div", { class: "lg lg-definition", role: "tooltip", popover: "manual" });
  bubble.id = `lg-definition-${Math.random().toString(36).slice(2)}`;
  bubble.addEventListener("pointerenter", () => clearTimeout(leaving));
  bubble.addEventListener("pointerleave", hideSoon);
  addEventListener("pointerdown", ({ target }) => target === shown || bubble.contains(target) || hide(), true);
  for (const moving of ["scroll", "resize"]) addEventListener(moving, () => shown && place(), true);
  const dismiss = (event) => {
    if (event.key !== "Escape" || !shown) return;
    hide();
    event.stopPropagation();
  };
  addEventListener("keydown", dismiss, true);
}

function show(term) {
  if (!bubble) makeBubble();
  hide();
  shown = term;
  bubble.innerHTML = meanings.get(term).html; // escaped by its template
  term.setAttribute("aria-describedby", bubble.id);
  bubble.showPopover();
  place();
}

function place() {
  const [at] = shown.getClientRects();
  if (!at) return hide();
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const left = Math.min(at.left + (at.width - width) / 2, document.documentElement.clientWidth - width - MARGIN);
  const top = at.bottom + height + 2 * MARGIN < innerHeight ? at.bottom + MARGIN : at.top - height - MARGIN;
  Object.assign(bubble.style, { left: `${Math.max(MARGIN, left)}px`, top: `${top}px` });
}

function hide(term = shown) {
  clearTimeout(leaving);
  if (!shown || term !== shown) return;
  shown.removeAttribute("aria-describedby");
  bubble.hidePopover();
  shown = null;
}

// The pointer may be on its way into the definition.
function hideSoon({ pointerType }) {
  if (pointerType === "mouse") leaving = setTimeout(() => hide(), LEAVING_MS);
}
