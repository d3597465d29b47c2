// Draws a page's widgets with their own scripts, in a model of a browser. Run by live_folder.py.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const { tools, manager: bundle, messages, modules, into } = JSON.parse(readFileSync(process.argv[2]));
const model = createRequire(join(tools, "package.json")).resolve("@happy-dom/global-registrator");
(await import(pathToFileURL(model))).GlobalRegistrator.register();
// anywidget gives up on a widget after two seconds, which a busy machine may need.
AbortSignal.timeout = () => new AbortController().signal;

// Widgets import their scripts from blobs, which Node.js cannot do, so each becomes a file.
globalThis.Blob = class {
  constructor(parts) {
    this.source = parts.join("");
  }
};
URL.createObjectURL = ({ source }) => {
  const path = join(modules, `${createHash("sha256").update(source).digest("hex")}.mjs`);
  if (!existsSync(path)) writeFileSync(path, source);
  return pathToFileURL(path).href;
};
URL.revokeObjectURL = () => {};
globalThis.Option = function (textContent, value) {
  return Object.assign(document.createElement("option"), { textContent, value });
};
// The style sheets look at these, and the model does not turn them into attributes.
for (const name of ["Current", "Disabled", "Expanded", "Label", "Pressed", "Selected"]) {
  const attribute = `aria-${name.toLowerCase()}`;
  Object.defineProperty(Element.prototype, `aria${name}`, {
    get() {
      return this.getAttribute(attribute);
    },
    set(value) {
      if (value === null || value === undefined) this.removeAttribute(attribute);
      else this.setAttribute(attribute, value);
    },
  });
}

const { Manager } = await import(pathToFileURL(bundle));
const manager = new Manager(() => new Promise(() => {}));
const stages = {};
for (const message of messages) {
  if (message.kind !== "output") manager.receive(message);
  else manager.show(message, (stages[message.cell] ??= document.body.appendChild(document.createElement("div"))));
}
await manager.settled();

// HTML holds what a control began with, and not what a script has put in it.
for (const select of document.querySelectorAll("select")) {
  const chosen = select.selectedIndex;
  [...select.options].forEach((option, k) => option.toggleAttribute("selected", k === chosen));
}
for (const input of document.querySelectorAll("input:not([type=file])")) {
  input.setAttribute("value", input.value);
  input.toggleAttribute("checked", input.checked);
}
for (const area of document.querySelectorAll("textarea")) area.textContent = area.value;
writeFileSync(into, JSON.stringify(Object.fromEntries(Object.entries(stages).map(([cell, stage]) => [cell, stage.innerHTML]))));
process.exit();
