// Applies what panels/guide.py knows of the course to the page or notebook that holds a widget.

import { contents } from "./contents.js";
import { follow } from "./dom.js";
import { onSite } from "./place.js";
import { marker } from "./terms.js";
import { frameWritten } from "./written.js";

const MARKDOWN = ".jp-MarkdownCell .jp-RenderedMarkdown, .lg-text";
const TEXTS = `${MARKDOWN}, .lg-terms`;

function guide(library, page) {
  const column = page.querySelector(".lg-column");
  if (column) follow(library, "navigation", contents(column));

  let markers;
  function dress(text) {
    const { sections = {}, shared = [], here } = library.get("glossary");
    if (text.matches(MARKDOWN)) {
      if (!here) return; // not a lesson
      frameWritten(text);
    }
    // A card names its own paper, wherever it is shown.
    const own = text.closest("[data-glossary]")?.dataset.glossary;
    const scope = [...new Set([...shared, ...(own ? [own] : (here ?? []))])];
    (markers[scope] ??= marker(scope.map((name) => sections[name] ?? [])))(text);
  }

  const observer = new MutationObserver((changes) => {
    const texts = new Set();
    for (const { target, addedNodes } of changes) {
      texts.add(target.closest(TEXTS));
      for (const added of addedNodes) {
        if (added.matches?.(TEXTS)) texts.add(added);
        added.querySelectorAll?.(TEXTS).forEach((each) => texts.add(each));
      }
    }
    dressAll(texts);
  });
  function dressAll(texts) {
    for (const text of texts) if (text) dress(text);
    observer.takeRecords(); // our own changes
  }
  follow(library, "glossary", () => {
    markers = {};
    dressAll(page.querySelectorAll(TEXTS));
  });
  // After a restart, the new kernel's guide takes over.
  page.ludographObserver?.disconnect();
  (page.ludographObserver = observer).observe(page, { childList: true, subtree: true });
}

// Returns the function that starts the guide, once, on the page that holds a view.
export function guides(library) {
  const guided = new WeakSet();
  function begin(page) {
    if (!page || guided.has(page)) return;
    guided.add(page);
    guide(library, page);
  }
  // In JupyterLab, a view may be drawn long before it is put into its notebook.
  const arrivals = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((entry) => entry.target.isConnected)) {
      arrivals.unobserve(target);
      begin(target.closest(".jp-Notebook"));
    }
  });
  return (view) => (onSite() ? begin(document.body) : arrivals.observe(view));
}
