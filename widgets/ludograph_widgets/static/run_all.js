// JupyterLab's Run All moves to the last cell. If that holds only a lesson's closing words, go back
// to the top when the kernel's first widget appears.

export async function returnToTop(view) {
  // A view is drawn just before it is put on the page.
  await new Promise(requestAnimationFrame);
  const cells = [...(view.closest(".jp-Notebook.jp-mod-commandMode")?.querySelectorAll(".jp-Cell") ?? [])];
  if (!cells.at(-1)?.matches(".jp-MarkdownCell.jp-mod-active")) return;
  cells[0].focus();
  cells[0].scrollIntoView();
}
