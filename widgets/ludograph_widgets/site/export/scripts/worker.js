// Python, in a thread of its own, so that the page never freezes and a loop can be stopped.

import { parseTar } from "nanotar";
import { loadPyodide, version } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

const tell = (kind, about) => postMessage(JSON.stringify({ kind, ...about }));
const fail = (error) => tell("failed", { why: String(error?.message ?? error).trim().split("\n").at(-1) });

// Pyodide would fetch its own files, but would show no progress and would not say if that failed.
function download(files, root) {
  let got = 0;
  async function one(role, type) {
    const response = await fetch(new URL(files[role], root));
    if (!response.ok) throw new Error(`${files[role]} could not be fetched (${response.status})`);
    const count = new TransformStream({
      transform(chunk, onward) {
        tell("progress", { share: (got += chunk.length) / files.size });
        onward.enqueue(chunk);
      },
    });
    // The type is set here, as not every host knows it.
    return new Response(response.body.pipeThrough(count), { headers: { "Content-Type": type } });
  }
  const bytes = async (role) => new Uint8Array(await (await one(role, "")).arrayBuffer());
  const all = { wasm: one("wasm", "application/wasm"), stdlib: bytes("stdlib"), libraries: bytes("libraries"), course: bytes("course") };
  for (const each of Object.values(all)) each.catch(fail);
  return all;
}

function unpack(pyodide, packed) {
  const decompress = pyodide.pyimport("compression.zstd").decompress;
  const tar = decompress(pyodide.toPy(packed));
  for (const { name, data } of parseTar(tar.toJs())) {
    pyodide.FS.mkdirTree(`/${name.slice(0, name.lastIndexOf("/"))}`);
    pyodide.FS.writeFile(`/${name}`, data ?? "", { canOwn: true });
  }
  tar.destroy();
}

async function start({ files, root, page }) {
  const { wasm, stdlib, libraries, course } = download(files, root);
  const [plainFetch, instantiate] = [fetch, WebAssembly.instantiateStreaming];
  globalThis.fetch = async (address) => (String(address).endsWith(".wasm") ? wasm : new Response(await stdlib));
  WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch((error) => (fail(error), Promise.reject(error)));
  const pyodide = await loadPyodide({ indexURL: `${root}${version}/`, createPyodideModule, lockFileContents: { info, packages: {} } });
  globalThis.fetch = plainFetch;
  for (const packed of [libraries, course]) unpack(pyodide, await packed);
  pyodide.pyimport("importlib").invalidate_caches();
  pyodide.setStdin({ error: true });
  return pyodide.pyimport("ludograph_widgets.site.export.in_browser").start((text) => postMessage(text), JSON.stringify(page));
}

let receive;
onmessage = async ({ data }) => {
  try {
    if (receive) return receive(data);
    receive = await start(data);
    tell("ready");
  } catch (error) {
    fail(error);
  }
};
