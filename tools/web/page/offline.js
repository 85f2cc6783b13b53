// Makes a served page an app: on the home screen, and with no network.

function offerHomeScreen() {
  for (const [rel, href] of [["manifest", "manifest.json"], ["apple-touch-icon", "icon-256.png"]]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
}

// The worker keeps the page. Only the page knows which runtime it found, so it keeps that.
async function keepForOffline(runtimeFiles) {
  const { scope } = await navigator.serviceWorker.register("worker.js");
  const cache = await caches.open(`ishido-retro runtime ${scope}`);
  const held = (await cache.keys()).map((request) => request.url);
  await cache.addAll(runtimeFiles.filter((address) => !held.includes(address)));
  const stale = held.filter((address) => !runtimeFiles.includes(address));
  await Promise.all(stale.map((address) => cache.delete(address)));
  await navigator.serviceWorker.ready;
  document.documentElement.dataset.offline = "ready";
}

function askToKeepStorage() {
  navigator.storage?.persist?.().catch(ignore);
}
