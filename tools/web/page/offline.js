// Makes a served page an app: on the home screen, and with no network.

function offerHomeScreen() {
  for (const [rel, href] of [["manifest", "manifest.json"], ["apple-touch-icon", "icon-256.png"]]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
}

async function newestWorker(registration) {
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("the worker was not installed");
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
}

// The worker keeps the page. Only the page knows which runtime it found, so it keeps that.
async function keepForOffline(runtimeFiles) {
  const registration = await navigator.serviceWorker.register("worker.js");
  const isFirstVisit = !registration.active;
  const cache = await caches.open(`ishido-retro runtime ${registration.scope}`);
  const held = (await cache.keys()).map((request) => request.url);
  await cache.addAll(runtimeFiles.filter((address) => !held.includes(address)));
  if (!isFirstVisit) await registration.update(); // a busy browser may put this off for long
  // The older page needs its runtime until this one has been kept in its place.
  await newestWorker(registration);
  const stale = held.filter((address) => !runtimeFiles.includes(address));
  await Promise.all(stale.map((address) => cache.delete(address)));
  document.documentElement.dataset.offline = "ready";
}

function askToKeepStorage() {
  navigator.storage?.persist?.().catch(ignore);
}
