// The on-screen pad. Each finger holds one button, and may slide around the cross.

const REPEAT_AFTER_MS = 350;
const REPEAT_EVERY_MS = 90;
const NOT_REPEATED = ["CONFIRM", "BACK", "MENU"];
const HUB = 0.1; // of the cross's width: a thumb there means no direction

const fingers = new Map(); // by pointer: the action that it holds, and its timer for repeats

const heldActions = () => [...fingers.values()].map((finger) => finger.action).filter(Boolean);

function directionAt({ clientX, clientY }) {
  const cross = byId("cross").getBoundingClientRect();
  const across = (clientX - cross.x) / cross.width - 0.5;
  const down = (clientY - cross.y) / cross.height - 0.5;
  if (Math.hypot(across, down) < HUB) return null;
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "RIGHT" : "LEFT";
  return down > 0 ? "DOWN" : "UP";
}

function repeatAfter(finger, wait) {
  finger.timer = setTimeout(() => {
    // Repeats must not pile up while the game is busy.
    if (!news.length) news.push({ kind: "pressed", action: finger.action });
    repeatAfter(finger, REPEAT_EVERY_MS);
  }, wait);
}

function hold(finger, action) {
  if (finger.action === action) return;
  clearTimeout(finger.timer);
  finger.action = action;
  if (action) news.push({ kind: "pressed", action });
  if (action && !NOT_REPEATED.includes(action)) repeatAfter(finger, REPEAT_AFTER_MS);
  for (const button of byId("pad").querySelectorAll("[data-action]")) {
    button.classList.toggle("down", heldActions().includes(button.dataset.action));
  }
}

function lift(pointerId) {
  if (fingers.has(pointerId)) hold(fingers.get(pointerId), null);
  fingers.delete(pointerId);
}

const liftAll = () => [...fingers.keys()].forEach(lift);

function showPad(shown) {
  liftAll();
  layout.wantsPad = shown;
  if (!BUILD.kiosk) kept.write("pad", shown);
  arrange();
  swallowSecondTap(); // something else is now under the finger
}

function bringPadBack() {
  if (!layout.wantsPad) showPad(true);
}

byId("pad").addEventListener("pointerdown", (event) => {
  const onCross = byId("cross").contains(event.target);
  const finger = { onCross, action: null };
  lift(event.pointerId);
  fingers.set(event.pointerId, finger);
  hold(finger, onCross ? directionAt(event) : (event.target.dataset.action ?? null));
});
intercept("pointermove", (event) => {
  const finger = fingers.get(event.pointerId);
  if (finger?.onCross) hold(finger, directionAt(event));
});
intercept("pointerup", (event) => lift(event.pointerId));
intercept("pointercancel", (event) => lift(event.pointerId));
addEventListener("blur", liftAll);
byId("hide-pad").addEventListener("click", () => showPad(false));
byId("show-pad").addEventListener("click", () => showPad(true));
for (const id of ["pad", "show-pad"]) {
  // A long press would open a menu, and a focused button would take Enter and Space.
  byId(id).addEventListener("contextmenu", (event) => event.preventDefault());
  byId(id).addEventListener("mousedown", (event) => event.preventDefault());
}
