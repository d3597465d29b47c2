// Keeps a panel's choice after the # of the address of a site's page.

import { onSite } from "./place.js";

export function render({ model, el }) {
  el.hidden = true;
  if (!onSite()) return;
  const name = model.get("name");
  const follow = () => {
    const text = new URLSearchParams(location.hash.slice(1)).get(name);
    if (text) model.send({ text });
  };
  model.on("change:text", () => history.replaceState(null, "", `#${name}=${encodeURI(model.get("text"))}`));
  addEventListener("hashchange", follow);
  follow();
  return () => removeEventListener("hashchange", follow);
}
