// Frames the proofs and exercises that a lesson writes in Markdown. A style sheet cannot read
// their opening words. site/export/pages.py does the same for pages with no script.

function frame(first, last, className) {
  const box = Object.assign(document.createElement("div"), { className });
  first.before(box);
  while (box.lastElementChild !== last) box.append(box.nextSibling);
}

export function frameWritten(cell) {
  const opening = (block) => (block.matches("p") && block.firstChild?.matches?.("strong, em") ? block.firstChild.textContent : "");
  const isProof = (block) => /^Proof\b/.test(opening(block));
  const isExercise = (block) => /^\d+\.$/.test(opening(block));
  for (const block of [...cell.children]) {
    if (block.parentNode !== cell || !(isProof(block) || isExercise(block))) continue;
    const run = [block];
    const ends = (next) => !next || next.matches("h1, h2, h3") || isExercise(next);
    while (!ends(run.at(-1).nextElementSibling)) run.push(run.at(-1).nextElementSibling);
    if (isProof(block)) frame(block, run.find((each) => each.textContent.includes("∎")) ?? block, "lg-written-proof");
    else {
      frame(block, run.findLast((each) => each.matches("details")) ?? block, "lg-written-exercise");
      Object.assign(block.firstChild, { className: "lg-kicker", textContent: `Exercise ${parseInt(opening(block))}` });
    }
  }
}
