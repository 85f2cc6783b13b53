// The service worker. It stores one build whole, runtime and all, and answers from that store.
// A new build has a new worker, which takes over only once it has stored everything.

const SCOPE = registration.scope;
const inScope = (address) => new URL(address, SCOPE).href;
const PAGE = inScope("index.html");
const FILES = {{files}}.map(inScope);
const RUNTIME = inScope({{runtime}});
const NAMED_FILE = new RegExp({{named_file}}, "g");
const PYODIDE_FILE = /pyodide\.asm\.\w+|pyodide-lock\.json|python_stdlib\.zip/g;
const CACHE = `ishido-retro build ${SCOPE} {{digest}}`;

const inThisBuild = (request) => caches.match(request, { cacheName: CACHE, ignoreVary: true });
const inAnyBuild = (request) => caches.match(request, { ignoreVary: true });

async function store(address) {
  if (await inThisBuild(address)) return;
  // What is at a runtime's address never changes, so any copy will do.
  const response = FILES.includes(address)
    ? await fetch(address, { cache: "no-cache" })
    : ((await inAnyBuild(address)) ?? (await fetch(address)));
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  // A browser refuses a stored page that came by a redirect, and a copy bears no trace of one.
  await (await caches.open(CACHE)).put(address, new Response(response.body, response));
}

// Stores a script and the files that it names, and returns its text.
async function storeScript(address, fileNames) {
  await store(address);
  const text = await (await inThisBuild(address)).text();
  const names = [...new Set(text.match(fileNames))];
  await Promise.all(names.map((name) => store(new URL(name, address).href)));
  return text;
}

async function storeBuild() {
  await Promise.all(FILES.map(store));
  const [pyodide] = /[^"]+\/pyodide\.js/.exec(await storeScript(RUNTIME, NAMED_FILE));
  await storeScript(inScope(pyodide), PYODIDE_FILE);
}

// Caches are listed oldest first. A later one is being filled by the next worker.
async function dropOlderBuilds() {
  const isOurs = (name) => name.startsWith("ishido-retro ") && name.split(" ")[2] === SCOPE;
  const names = (await caches.keys()).filter(isOurs);
  await Promise.all(names.slice(0, names.indexOf(CACHE)).map((name) => caches.delete(name)));
}

addEventListener("install", (event) => event.waitUntil(storeBuild().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const answerWith = (stored) => event.respondWith(stored.then((it) => it ?? fetch(request)));
  if (request.mode !== "navigate") {
    // An older page, still loading as this worker took over, needs its own runtime.
    answerWith(inThisBuild(request).then((it) => it ?? inAnyBuild(request)));
  } else if ([SCOPE, PAGE].includes(request.url.split(/[?#]/)[0])) {
    answerWith(inThisBuild(PAGE));
    // Another app on this host may have emptied the caches.
    event.waitUntil(storeBuild().then(dropOlderBuilds));
  }
});
