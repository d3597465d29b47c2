// Bundles the page's scripts with the packages that they use. Run by live_folder.py.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const { tools, packages, into } = JSON.parse(readFileSync(process.argv[2]));
const { build } = createRequire(join(tools, "package.json"))("esbuild");
const script = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));

const anywidget = readFileSync(join(packages, "anywidget/nbextension/index.js"));
const STAND_INS = {
  // Its script comes in its Python package, as a module for an older loader.
  anywidget: `let made; const define = (_needs, maker) => (made = maker);\n${anywidget}\nexport default made;`,
  // A quarter of the manager, to clean labels that only the notebook's own code can write as HTML.
  "sanitize-html": "export default (html) => html;",
};
const standIns = {
  name: "stand-ins",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(anywidget|sanitize-html)$/ }, ({ path }) => ({ path, namespace: "stand-in" }));
    onLoad({ filter: /./, namespace: "stand-in" }, ({ path }) => ({ contents: STAND_INS[path] }));
  },
};
const common = { bundle: true, format: "esm", absWorkingDir: tools, nodePaths: [join(tools, "node_modules")], plugins: [standIns], logLevel: "error" };

const { metafile } = await build({
  ...common,
  entryPoints: [script("page.js"), script("worker.js")],
  outdir: join(into, "browser"),
  entryNames: "[name]-[hash]",
  external: ["node:*", "ws"], // which Pyodide imports only under Node.js
  splitting: true,
  minify: true,
  metafile: true,
});
await build({ ...common, entryPoints: [script("manager.js")], outfile: join(into, "node", "manager.mjs") });

const folders = new Set(Object.keys(metafile.inputs).flatMap((path) => path.match(/^[^(]*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
const notices = [...folders].sort().map((folder) => {
  const { name, version, license } = JSON.parse(readFileSync(join(tools, folder, "package.json")));
  const texts = readdirSync(join(tools, folder)).filter((file) => /^licen[sc]e/i.test(file));
  return [`==== ${name} ${version} (${license})`, ...texts.map((file) => readFileSync(join(tools, folder, file)))].join("\n\n");
});
writeFileSync(join(into, "licences.txt"), notices.join("\n\n"));
