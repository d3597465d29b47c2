// Where a page lies in its course. The static site says so; elsewhere the address does.

// In Voila or on the static site, as against in JupyterLab.
export const onSite = () => Boolean(document.body.dataset.voila || document.body.dataset.notebook);

// The path of the course's folder, and the notebook's name in it.
export function place() {
  const { root, notebook } = document.body.dataset;
  if (notebook) return { course: decodeURIComponent(new URL(root, location).pathname), page: notebook };
  const [, course, page] = decodeURIComponent(location.pathname).match(/^(.*?\/)((?:dashboards\/)?[^/]*)$/);
  return { course, page };
}

export function dashboardAddress(page) {
  const { root, notebook } = document.body.dataset;
  if (notebook) return new URL(`${root}dashboards/${page}.html`, location).href;
  const found = location.pathname.match(/^(.*?)\/(?:voila\/render|(?:lab|doc)(?:\/workspaces\/[^/]+)?(?:\/tree)?)(\/.*|$)/);
  const folder = (found?.[2] || "/").replace(/[^/]*$/, "").replace(/(dashboards|assignments)\/$/, "");
  return `${location.origin}${found?.[1] || ""}/voila/render${folder}dashboards/${page}.ipynb`;
}
