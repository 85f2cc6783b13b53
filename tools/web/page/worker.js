// The service worker. The page comes from the network if it can, and the runtime from the cache.

const FILES = {{files}};
const SCOPE = registration.scope;
const PAGE = new URL("index.html", SCOPE).href;
const PAGE_CACHES = `ishido-retro page ${SCOPE} `;
const PAGE_CACHE = `${PAGE_CACHES}{{digest}}`;
const RUNTIME_CACHE = `ishido-retro runtime ${SCOPE}`;
const PATIENCE_MS = 4000;

async function install() {
  const cache = await caches.open(PAGE_CACHE);
  await cache.addAll(FILES.map((name) => new Request(name, { cache: "no-cache" })));
  await skipWaiting();
}

async function dropOlderBuilds() {
  const isOlder = (name) => name.startsWith(PAGE_CACHES) && name !== PAGE_CACHE;
  await Promise.all((await caches.keys()).filter(isOlder).map((name) => caches.delete(name)));
  await clients.claim();
}

const cached = (request, cacheName) => caches.match(request, { cacheName, ignoreVary: true });

async function freshestPage(request) {
  const spare = await cached(PAGE, PAGE_CACHE);
  const fresh = fetch(request, { cache: "no-cache" });
  if (!spare) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, spare));
  const answer = await Promise.race([fresh.catch(() => spare), late]);
  return answer.status < 400 ? answer : spare;
}

async function keptFile(request) {
  const kept = (await cached(request, RUNTIME_CACHE)) ?? (await cached(request, PAGE_CACHE));
  return kept ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode !== "navigate") {
    event.respondWith(keptFile(request));
  } else if ([SCOPE, PAGE].includes(request.url.split(/[?#]/)[0])) {
    event.respondWith(freshestPage(request));
  }
});
