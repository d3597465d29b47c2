// Puts a lesson's contents and its links to the previous and the next on a page of the site.

import { element } from "./dom.js";

// The section being read is the last whose heading is above this share of the window.
const READING_LINE = 0.35;

// Returns the function that shows the kernel's HTML.
export function contents(column) {
  // The static site has them already, but without one's progress.
  const holder = column.querySelector(".lg-around") ?? element(column, "div");
  const headings = [...column.querySelectorAll(".lg-text h2[id]")];
  const links = () => holder.querySelectorAll(".lg-sections a");

  function markSection() {
    const here = headings.findLastIndex((heading) => heading.getBoundingClientRect().top < READING_LINE * innerHeight);
    links().forEach((link, k) => (link.ariaCurrent = k === here ? "location" : null));
  }
  addEventListener("scroll", markSection, { passive: true });
  holder.addEventListener("click", ({ target }) => target.closest(".lg-sections a") && holder.querySelector(":popover-open")?.hidePopover());

  return (html) => {
    if (!html) return; // the kernel does not know the page yet
    holder.innerHTML = html; // escaped by its template
    const list = holder.querySelector(".lg-sections");
    for (const heading of list ? headings : []) {
      const link = element(element(list, "li"), "a", { href: `#${heading.id}` });
      link.append(...heading.cloneNode(true).childNodes);
      link.querySelector(".anchor-link")?.remove();
    }
    markSection();
  };
}
