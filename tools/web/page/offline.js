// Makes a served page an app: on the home screen, and with no network.

// Under another name the page is alone, and to ask for the files beside it would be in vain.
const IS_SITE = IS_SERVED && /\/(index\.html)?$/.test(location.pathname);

function offerHomeScreen() {
  if (!IS_SITE) return;
  for (const [rel, href] of [["manifest", "manifest.json"], ["apple-touch-icon", "icon-256.png"]]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
}

async function keepForOffline() {
  if (!IS_SITE) return;
  await navigator.serviceWorker.register("worker.js");
  await navigator.serviceWorker.ready;
  document.documentElement.dataset.offline = "ready";
}

// Nothing waits for this. A build that arrives after the game has started is for the next visit.
async function lookForNewBuild() {
  const workers = navigator.serviceWorker;
  if (!IS_SITE || !workers.controller) return;
  workers.addEventListener("controllerchange", () => byId("cover").hidden || location.reload());
  await (await workers.ready).update();
}
