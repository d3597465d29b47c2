// Asks for a student's code. Only this tab remembers it, as the computer may be a shared one.

import { button, element, follow, onKey, rootIn, say } from "./dom.js";

const SIGNS_IN_A_CODE = 16;

export function render({ model, el }) {
  const key = `ludograph code 1 ${location.pathname}`;
  const remembered = (use) => {
    try {
      return use(sessionStorage);
    } catch {
      return null; // storage is switched off, so a reload asks again
    }
  };
  const enter = (text) => {
    remembered((store) => store.setItem(key, text));
    model.send({ text });
  };
  const root = rootIn(el, "lg-code-entry");
  const asking = element(root, "div", { class: "lg-group" });
  const plainly = { autocomplete: "off", autocapitalize: "characters", spellcheck: false, placeholder: "XXXX-XXXX-XXXX-XXXX" };
  const input = element(element(asking, "label", {}, "Your code "), "input", plainly);
  button(asking, "Open my paper", () => enter(input.value || " ")).classList.add("lg-primary");
  onKey(input, (event) => event.key === "Enter" && (() => enter(input.value || " ")));
  input.addEventListener("input", () => input.value.replace(/[\W_]/g, "").length === SIGNS_IN_A_CODE && enter(input.value));
  const opened = element(root, "div", { class: "lg-row" });
  const owner = element(opened, "strong");
  button(opened, "Close my paper", () => enter((input.value = "")));
  follow(model, "owner", (name) => {
    [asking.hidden, opened.hidden] = [Boolean(name), !name];
    say(owner, `For ${name}`);
  });

  // A personal link's code leaves the address, so that passing the address on gives nothing away.
  const linked = () => {
    const code = new URLSearchParams(location.hash.slice(1)).get("code");
    if (code) history.replaceState(null, "", location.pathname + location.search);
    if (code) enter(code);
    return code;
  };
  const earlier = linked() ? null : remembered((store) => store.getItem(key));
  if (earlier?.trim()) enter(earlier);
  addEventListener("hashchange", linked);
  return () => removeEventListener("hashchange", linked);
}
