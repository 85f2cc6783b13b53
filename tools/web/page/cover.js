// What is shown until the game draws: that it is loading, that it is ready, or why it cannot start.

const cover = { hasFailed: false };

function say(status, details = "") {
  byId("status").textContent = status;
  byId("details").textContent = details;
  byId("details").hidden = !details;
}

function offer(label, act) {
  Object.assign(byId("remedy"), { textContent: label, onclick: act, hidden: false });
}

// The reason is a message not yet translated, as a kiosk logs it in English.
function fail(reason, details = "", blanks = {}) {
  if (cover.hasFailed) return;
  cover.hasFailed = true;
  byId("cover").hidden = false;
  byId("cover").classList.remove("ready");
  say(tr(reason, blanks), details);
  offer(tr("Reload"), () => location.reload());
  if (BUILD.kiosk) recoverUnattended(`${filled(reason, blanks)}\n${details}`);
}

// Pyxel waits for a gesture, without which a browser plays no sound. A kiosk cannot wait.
function inviteToStart() {
  byId("cover").classList.add("ready");
  say(IS_TOUCH ? tr("Tap to start") : tr("Click or press a key to start"));
  if (BUILD.kiosk) startIfReady();
}

function startIfReady() {
  if (!byId("cover").classList.contains("ready")) return;
  byId("cover").classList.remove("ready");
  say(tr("Starting…"));
  window.pyxelContext.resolveInput?.();
}

function uncover() {
  if (byId("cover").hidden || cover.hasFailed) return;
  byId("cover").hidden = true;
  swallowSecondTap();
}

byId("emblem").src = byId("icon").href;
// Pyxel would start as the finger lands, and the rest of that tap would reach the game.
for (const kind of ["touchstart", "click"]) {
  byId("cover").addEventListener(kind, (event) => event.stopPropagation(), { passive: true });
}
byId("cover").addEventListener("click", startIfReady);
addEventListener("gamepadconnected", startIfReady);
