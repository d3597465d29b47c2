// The service worker, by which a page that has been visited works with no network.
/* global SHARED */ // the names in live/, which folder.py writes above this

const ROOT = self.registration.scope;
const PATIENCE_MS = 4000;
const store = () => caches.open(`ludograph site 1 ${ROOT}`);
// A name in live/ changes with its content, so its copy never grows stale.
const isShared = (address) => address.startsWith(`${ROOT}live/`);
const keyOf = (address) => address.replace(/[?#].*/, "").replace(/\/$/, "/index.html");

async function fetchAndKeep(address, onKeeping = (saving) => saving) {
  const response = await fetch(address, { cache: isShared(address) ? "default" : "no-cache" });
  const cache = await store();
  // A browser refuses a page that was redirected on its way through here.
  const plain = response.redirected ? new Response(response.body, response) : response;
  if (response.ok) await onKeeping(cache.put(keyOf(address), plain.clone()).catch(() => {}));
  else if (response.status === 404) await cache.delete(keyOf(address));
  return plain;
}

async function answer(event) {
  const { url } = event.request;
  const copy = await (await store()).match(keyOf(url));
  if (copy && isShared(url)) return copy;
  const fresh = fetchAndKeep(url, (saving) => event.waitUntil(saving));
  if (!copy) return fresh;
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  return Promise.race([fresh.then((response) => (response.status < 500 ? response : copy), () => copy), slow]);
}

async function addMissing(addresses) {
  const cache = await store();
  for (const address of addresses) if (!(await cache.match(keyOf(address)))) await fetchAndKeep(address);
}

const keptAddresses = async () => (await (await store()).keys()).map(({ url }) => url);

// The site has been rebuilt. If this fails, the old one stays whole, and the browser tries again.
async function renew() {
  const kept = await keptAddresses();
  if (kept.some((address) => address.endsWith(".wasm"))) await addMissing(SHARED.map((name) => ROOT + name));
  for (const address of kept) if (!isShared(address)) await fetchAndKeep(address);
  await self.skipWaiting();
}

async function dropOutdated() {
  const outdated = (await keptAddresses()).filter((address) => isShared(address) && !SHARED.includes(address.slice(ROOT.length)));
  for (const address of outdated) await (await store()).delete(address);
}

self.addEventListener("install", (event) => event.waitUntil(renew()));
self.addEventListener("activate", (event) => event.waitUntil(Promise.all([self.clients.claim(), dropOutdated()])));
self.addEventListener("message", (event) => event.waitUntil(addMissing(event.data)));
self.addEventListener("fetch", (event) => {
  const { method, url, headers } = event.request;
  if (method === "GET" && url.startsWith(ROOT) && !headers.has("range")) event.respondWith(answer(event));
});
