// Finds Pyxel's runtime and launches it. It fails in silence, so its downloads are watched.

const HOST_PATIENCE_MS = 15_000;
const SLOW_AFTER_MS = 20_000;

function lackOfBrowser() {
  if (typeof WebAssembly !== "object") return "WebAssembly";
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

async function answers(address) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), HOST_PATIENCE_MS);
  const response = await fetch(address, { signal: patience.signal }).catch(ignore);
  clearTimeout(timer);
  await response?.arrayBuffer().catch(ignore); // so that the browser need not fetch it again
  return response?.ok;
}

async function findRuntime() {
  const own = IS_SERVED && BUILD.ownRuntime ? [new URL(BUILD.ownRuntime, location).href] : [];
  const addresses = [...own, BUILD.hostedRuntime];
  for (const address of addresses) {
    if (await answers(address)) return address;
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

// Pyxel asks the server for each file that Python looks for in vain, and blocks until it answers.
// The game brings all its files, and nothing else here makes such a request.
function silenceFileHook() {
  XMLHttpRequest.prototype.send = ignore;
}

// The game comes last in the page, so that the cover can speak while it is on its way.
const pageHasArrived = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

async function launch(runtime) {
  const endWatch = watchDownloads();
  await runScript(runtime);
  // Pyxel's script adds its own icon.
  document.querySelector("link[rel=icon]:not(#icon)")?.remove();
  await pageHasArrived;
  silenceFileHook();
  launchPyxel({ ...JSON.parse(byId("game").textContent), gamepad: "disabled" }).catch(failToStart);
  while (!window.pyxelContext.resolveInput && !cover.hasFailed) {
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  endWatch();
}

async function load() {
  say(tr("Loading…"));
  lookForNewBuild().catch(ignore);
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
  keepForOffline().catch(ignore);
  inviteToStart();
}
