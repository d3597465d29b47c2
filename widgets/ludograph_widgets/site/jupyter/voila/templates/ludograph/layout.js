// Gives Voila's page the names that the style sheets share with the static export.
Object.assign(document.getElementById("rendered_cells").firstElementChild, { className: "lg-column", role: "main" });
for (const cell of document.querySelectorAll(".jp-MarkdownCell .jp-RenderedMarkdown")) cell.classList.add("lg-text");
document.body.dataset.page = location.pathname.match(/\/dashboards\/(\w+)/)?.[1] ?? "";
