// Runs pack.py in Pyodide, since only the browser's own Python can compile for it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const { tools, folders, what } = JSON.parse(readFileSync(process.argv[2]));
const { loadPyodide } = await import(pathToFileURL(join(tools, "node_modules/pyodide/pyodide.mjs")));
// Bytecode is a sixth smaller without the columns that a traceback underlines.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
for (const [name, folder] of Object.entries(folders)) pyodide.mountNodeFS(`/given/${name}`, folder);
try {
  pyodide.runPython(`${readFileSync(new URL("pack.py", import.meta.url))}\npack_${what}()`);
} catch (error) {
  console.error(`Error: ${error.message.trim().split("\n").slice(-4).join(" ")}`);
  process.exit(1);
}
