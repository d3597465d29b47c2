// Python, in a thread of its own, so that the page never freezes and a loop can be stopped.

import { decompress } from "fzstd";
import { parseTar } from "nanotar";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

const [plainFetch, instantiate] = [fetch, WebAssembly.instantiateStreaming]; // `start` replaces them
const tell = (kind, about) => postMessage(JSON.stringify({ kind, ...about }));
const fail = (error) => tell("failed", { why: String(error?.message ?? error).trim().split("\n").at(-1) });

// Pyodide would fetch its own files, but would show no progress and would not say if that failed.
function download(files, root) {
  let got = 0;
  async function one(role, type) {
    const response = await plainFetch(new URL(files[role], root));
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
  // Decompressing is a tenth of the start, so its result is kept. offline.js drops it after a rebuild.
  async function unpacked(role) {
    const address = new URL(`${files[role]}.tar`, root);
    const cache = await globalThis.caches?.open(`ludograph site 1 ${root}`).catch(() => null);
    const kept = await cache?.match(address).then((copy) => copy?.arrayBuffer()).catch(() => null);
    if (kept) return parseTar(kept);
    // parseTar reads a buffer from its very start, so it is given a copy.
    const archive = decompress(new Uint8Array(await (await one(role, "")).arrayBuffer())).slice();
    cache?.put(address, new Response(archive)).catch(() => {});
    return parseTar(archive);
  }
  const all = { wasm: one("wasm", "application/wasm"), libraries: unpacked("libraries"), course: unpacked("course") };
  for (const each of Object.values(all)) each.catch(fail);
  return all;
}

async function start({ files, root, page }) {
  const { wasm, libraries, course } = download(files, root);
  const isStdlib = ({ name }) => /^lib\/python\d+\.zip$/.test(name);
  globalThis.fetch = async (address) => (String(address).endsWith(".wasm") ? wasm : new Response((await libraries).find(isStdlib).data));
  WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch((error) => (fail(error), Promise.reject(error)));
  const pyodide = await loadPyodide({ indexURL: root, createPyodideModule, lockFileContents: { info, packages: {} } });
  globalThis.fetch = plainFetch;
  for (const { name, data } of [...await libraries, ...await course].filter((file) => !isStdlib(file))) {
    pyodide.FS.mkdirTree(`/${name.slice(0, name.lastIndexOf("/"))}`);
    pyodide.FS.writeFile(`/${name}`, data ?? "", { canOwn: true });
  }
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
