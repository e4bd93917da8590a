// Keeps one whole version of the game for playing offline.
//
// All code is in a folder that is named for its contents, so a page can only ever load its own
// version's. A new version is fetched beside the old, and is what the next start gets.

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
  await skipWaiting();
}

/** A page that is still running needs its own version, so that waits for the next start. */
async function dropOlderVersions() {
  // They are listed oldest first. A later one may be on its way.
  const names = await ownCaches();
  for (const name of names.slice(0, Math.max(names.indexOf(CACHE), 0))) await caches.delete(name);
}

async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const url = (origin + pathname).replace(/index\.html$/, "");
  const find = (options) => caches.match(url, { ...options, ignoreVary: true }).catch(() => {});
  return (await find({ cacheName: CACHE })) ?? (await find()) ?? fetch(request);
}

async function keep(url) {
  const cache = await caches.open(CACHE);
  if (!(await cache.match(url))) await cache.add(url);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { url, mode } = event.request;
  if (url.startsWith(SCOPE)) event.respondWith(respond(event.request));
  if (mode === "navigate") event.waitUntil(dropOlderVersions());
});
addEventListener("message", (event) => event.waitUntil(keep(event.data.keep)));
