// Gives Voila's page the names that the style sheets share with the static export.
document.getElementById("rendered_cells").firstElementChild.classList.add("lg-column");
for (const cell of document.querySelectorAll(".jp-MarkdownCell .jp-RenderedMarkdown")) cell.classList.add("lg-text");
document.body.dataset.page = location.pathname.match(/\/dashboards\/(\w+)/)?.[1] ?? "";
