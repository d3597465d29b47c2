// Points the links at the dashboards, and moves them from the page's foot to its head.
document.documentElement.lang = "en";
const nav = document.querySelector(".lg-nav");
const folder = location.pathname.includes("/dashboards/") ? "" : "dashboards/";
for (const link of nav.querySelectorAll("a")) {
  link.href = `${folder}${link.dataset.page}.ipynb`;
  if (link.dataset.page === document.body.dataset.page) link.ariaCurrent = "page";
}
document.body.prepend(nav);
