// Finds Pyxel's runtime and launches it. It fails in silence, so its downloads are watched.

const HOST_PATIENCE_MS = 15_000;
const SLOW_AFTER_MS = 20_000;

function lackOfBrowser() {
  if (typeof WebAssembly !== "object") return "WebAssembly";
  if (typeof DecompressionStream !== "function") return "DecompressionStream";
  const context = document.createElement("canvas").getContext("webgl");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context ? null : "WebGL";
}

function failToFetch(addresses) {
  const part = /pyodide|python_stdlib/.test(addresses) ? "Pyodide" : "Pyxel";
  const reason = navigator.onLine
    ? tr_noop("A part of the game ({part}) could not be loaded. Its server may be down or blocked.")
    : tr_noop("The game needs the internet to load. Connect, and try again.");
  fail(reason, addresses, { part });
}

const failToStart = (error) => fail(tr_noop("The game could not be started."), String(error));

async function reach(address) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), HOST_PATIENCE_MS);
  const response = await fetch(address, { signal: patience.signal });
  clearTimeout(timer);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

// A page can run Pyxel's script only once, so a host must first show that it has the wheel too.
async function hasRuntime(address) {
  try {
    const [wheel] = /pyxel-[\w.-]+\.whl/.exec(await (await reach(address)).text());
    await (await reach(new URL(wheel, address))).arrayBuffer();
    return true;
  } catch {
    return false;
  }
}

async function findRuntime() {
  const own = IS_SERVED && BUILD.ownRuntime ? [new URL(BUILD.ownRuntime, location).href] : [];
  const addresses = [...own, ...BUILD.hosts];
  for (const address of addresses) {
    if (await hasRuntime(address)) return address;
  }
  failToFetch(addresses.join("\n"));
  return null;
}

// Returns a function that ends the watch.
function watchDownloads() {
  const plainFetch = window.fetch;
  const watch = new AbortController();
  window.fetch = (resource, options) => {
    const answer = plainFetch(resource, options);
    const report = () => failToFetch(String(resource.url ?? resource));
    answer.then((response) => response.ok || report(), report);
    return answer;
  };
  const onError = ({ target }) => target.src && failToFetch(target.src);
  addEventListener("error", onError, { capture: true, signal: watch.signal });
  return () => {
    window.fetch = plainFetch;
    watch.abort();
  };
}

// Pyxel writes any error over its screen, where the cover would hide it and a kiosk stay stuck.
function watchForErrors() {
  new MutationObserver(() => {
    const report = byId("pyxel-error-overlay")?.textContent;
    const isUnseen = BUILD.kiosk || !byId("cover").hidden;
    if (report && isUnseen) fail(tr_noop("The game has stopped."), report);
  }).observe(byId("pyxel-screen"), { childList: true });
}

const runScript = (src) =>
  new Promise((onload) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload }));
  });

async function launch(runtime) {
  const endWatch = watchDownloads();
  await runScript(runtime);
  // Pyxel's script adds its own icon.
  document.querySelector("link[rel=icon]:not(#icon)")?.remove();
  const base64 = await unpackedGame();
  launchPyxel({ command: "play", name: BUILD.name, base64, gamepad: "disabled" }).catch(failToStart);
  while (!window.pyxelContext.resolveInput && !cover.hasFailed) {
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  endWatch();
}

function filesOf(runtime) {
  const version = new URL(runtime.includes("/wasm/") ? ".." : ".", runtime).href;
  const loaded = performance.getEntriesByType("resource").map((entry) => entry.name);
  const isNeeded = (address) => address.startsWith(version) || address.includes("/pyodide/");
  return [...new Set(loaded)].filter((address) => isNeeded(address) && !address.endsWith(".ico"));
}

async function load() {
  say(tr("Loading…"));
  const feature = lackOfBrowser();
  if (feature) {
    const reason = tr_noop("The game needs {feature}, which this browser lacks or has turned off.");
    return fail(reason, "", { feature });
  }
  const slow = setTimeout(() => {
    if (!cover.hasFailed) say(tr("Still loading. A first visit downloads about 15 MB."));
  }, SLOW_AFTER_MS);
  watchForErrors();
  const runtime = await findRuntime();
  if (runtime) await launch(runtime);
  clearTimeout(slow);
  if (cover.hasFailed) return;
  if (IS_SERVED) keepForOffline(filesOf(runtime)).catch(ignore);
  inviteToStart();
}
