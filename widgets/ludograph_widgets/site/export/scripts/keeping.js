// The page's end of offline.js.

// Without the service worker the page still works, so it is not waited for long.
const PATIENCE_MS = 1500;

// Once `ready`, whatever the page fetches is kept. `keep` adds what it had fetched before.
export function keepForOffline(root, shared) {
  const workers = navigator.serviceWorker; // none over plain HTTP
  const controlled = new Promise((resolve) => {
    if (!workers || workers.controller) resolve();
    workers?.addEventListener("controllerchange", resolve);
    workers?.register(new URL("offline.js", root)).catch(resolve);
    setTimeout(resolve, PATIENCE_MS);
  });

  async function keep(withPython) {
    const pictures = [...document.images].map(({ src }) => src).filter((address) => address.startsWith(root));
    const scripts = shared.filter((name) => withPython || /\/(page|chunk)-/.test(name)).map((name) => new URL(name, root).href);
    (await workers?.ready)?.active.postMessage([location.href, ...pictures, ...scripts]);
  }
  return { ready: controlled, keep };
}
