// Points the links at the dashboards, and moves them from the page's foot to its head.
document.documentElement.lang = "en";
const nav = document.querySelector(".lg-nav");
const folder = location.pathname.includes("/dashboards/") ? "" : "dashboards/";
for (const link of nav.querySelectorAll("a")) {
  link.href = `${folder}${link.dataset.page}.ipynb`;
  if (link.dataset.page === document.body.dataset.page) link.ariaCurrent = "page";
}
// Homework may be served with no course round it.
if (/\/homework\/[^/]*$/.test(location.pathname)) {
  const [home, ...dashboards] = nav.querySelectorAll("a");
  home.href = location.pathname.replace(/voila\/render\/.*/, "");
  dashboards.forEach((link) => link.remove());
}
document.body.prepend(nav);
