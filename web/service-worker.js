// Keeps one whole version of the game for playing offline.
//
// All code is in a folder that is named for its contents, so a page can only ever load its own
// version's. A new version is fetched beside the old, and takes over when the game is next started.

// packaging/web.py fills these in.
const VERSION = "{{version}}";
const FILES = "{{files}}".split(" ");
const FILES_ON_DEMAND = "{{files_on_demand}}".split(" ");

const SCOPE = registration.scope;
// Other pages of the same host share its caches.
const PREFIX = `runout ${SCOPE} `;
const CACHE = PREFIX + VERSION;

const ownCaches = async () => (await caches.keys()).filter((it) => it.startsWith(PREFIX));
const fileName = (url) => url.split("/").pop();

async function install() {
  const page = await fetch(SCOPE, { cache: "reload" });
  if (!page.ok || !(await page.clone().text()).includes(VERSION)) {
    throw new Error("The host is between two versions.");
  }
  const kept = new Set();
  for (const name of await ownCaches()) {
    for (const { url } of await (await caches.open(name)).keys()) kept.add(fileName(url));
  }
  const cache = await caches.open(CACHE);
  await cache.addAll([...FILES, ...FILES_ON_DEMAND.filter((it) => kept.has(fileName(it)))]);
  await cache.put(SCOPE, page);
}

async function activate() {
  for (const name of await ownCaches()) {
    if (name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
}

async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const url = (origin + pathname).replace(/index\.html$/, "");
  const kept = await caches.match(url, { cacheName: CACHE, ignoreVary: true }).catch(() => {});
  return kept ?? fetch(request);
}

async function keep(url) {
  const cache = await caches.open(CACHE);
  if (!(await cache.match(url))) await cache.add(url);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(SCOPE)) event.respondWith(respond(event.request));
});
addEventListener("message", (event) => {
  if (event.data.takeOver) skipWaiting();
  if (event.data.keep) event.waitUntil(keep(event.data.keep));
});
