// Shares the window between the picture and the pad.
//
// Pyxel never scales below 1. So its canvas is never smaller than its screen, and the browser
// shrinks that to the room. SDL maps the pointer through the canvas's size on the page.

const LEAST_KEY = 40;
const LARGEST_KEY = 60;
const HAND_WIDTH = 3 * LEAST_KEY + 8;
const HAND_HEIGHT = 5 * LEAST_KEY + 24;
const SHOW_BUTTON = 48;

const layout = {
  screen: null, // Pyxel's
  picture: null, // the part of it that the machine's frame fills
  isSteady: false, // the chooser is open, and its controls must not move as machines go by
  wholeScaling: false,
  pictureSize: null, // in CSS pixels
  wantsPad: BUILD.kiosk || kept.read("pad") !== false,
  isTellingSdl: false,
};

const rect = (x, y, w, h) => ({ x, y, w, h });
const scaleIn = (room, part) => Math.min(room.w / part.w, room.h / part.h);

function put(element, { x, y, w, h }) {
  Object.assign(element.style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${w}px`,
    height: `${h}px`,
  });
}

function padBelow(page, part) {
  const fits = page.w >= 2 * HAND_WIDTH && page.h >= 1.5 * HAND_HEIGHT;
  const top = Math.ceil(Math.min(page.h - HAND_HEIGHT, (page.w * part.h) / part.w));
  const w = Math.min(page.w / 2, 2 * HAND_WIDTH);
  const h = Math.min(page.h - top, 1.6 * HAND_HEIGHT);
  const y = (top + page.h - h) / 2;
  const hands = [rect(0, y, w, h), rect(page.w - w, y, w, h)];
  return fits && { room: rect(0, 0, page.w, top), hands };
}

function padBeside(page, part) {
  const fits = page.w >= 3 * HAND_WIDTH && page.h >= HAND_HEIGHT;
  const w = Math.floor(Math.max(HAND_WIDTH, (page.w - (page.h * part.w) / part.h) / 2));
  const h = Math.min(page.h, 1.6 * HAND_HEIGHT);
  const y = (page.h - h) / 2;
  const hands = [rect(0, y, w, h), rect(page.w - w, y, w, h)];
  return fits && { room: rect(w, 0, page.w - 2 * w, page.h), hands };
}

function roomiest(plans, part) {
  const scaleOf = (plan) => scaleIn(plan.room, part);
  return plans.filter(Boolean).sort((one, other) => scaleOf(other) - scaleOf(one))[0];
}

function planFor(page, part) {
  const withPad = IS_TOUCH && roomiest([padBelow(page, part), padBeside(page, part)], part);
  if (!withPad) return { room: page };
  if (layout.wantsPad) return withPad;
  const above = rect(0, 0, page.w, page.h - SHOW_BUTTON);
  const between = rect(SHOW_BUTTON, 0, page.w - 2 * SHOW_BUTTON, page.h);
  return { ...roomiest([{ room: above }, { room: between }], part), offersPad: true };
}

function placePad({ hands, offersPad }) {
  byId("pad").hidden = !hands;
  byId("show-pad").hidden = !offersPad;
  if (!hands) return;
  const key = Math.min(LARGEST_KEY, (hands[0].w - 24) / 3, (hands[0].h - 120) / 3);
  byId("pad").style.setProperty("--key", `${Math.max(LEAST_KEY, Math.floor(key))}px`);
  put(byId("left-hand"), hands[0]);
  put(byId("right-hand"), hands[1]);
}

// SDL takes its window's size from the canvas's size on the page, at each resize event.
function sizeSdlWindow(canvas, zoom) {
  const { w, h } = layout.screen;
  put(canvas, rect(0, 0, Math.round(w * zoom), Math.round(h * zoom)));
  layout.isTellingSdl = true;
  dispatchEvent(new UIEvent("resize"));
  layout.isTellingSdl = false;
}

function placePicture(room, part) {
  const { screen, picture } = layout;
  let dots = scaleIn(room, part) * devicePixelRatio; // of the device, to a pixel of Pyxel's
  if (layout.wholeScaling && dots >= 1) dots = Math.floor(dots);
  const scale = dots / devicePixelRatio;
  const w = part.w * scale;
  const h = part.h * scale;
  const x = room.x + Math.floor((room.w - w) / 2 + 0.001);
  const y = room.y + Math.floor((room.h - h) / 2 + 0.001);
  const canvas = byId("canvas");
  sizeSdlWindow(canvas, Math.max(1, dots));
  // Shrinking must blend, or thin lines vanish. Blending is slow with no graphics card.
  canvas.style.imageRendering = dots < 1 ? "auto" : "pixelated";
  put(byId("pyxel-screen"), rect(x, y, w, h));
  put(canvas, rect(-part.x * scale, -part.y * scale, screen.w * scale, screen.h * scale));
  layout.pictureSize = [picture.w * scale, picture.h * scale];
}

function arrange() {
  const page = rect(0, 0, document.body.clientWidth, document.body.clientHeight);
  if (!layout.screen || !page.w || !page.h) return;
  // A finger needs the room that the letterbox would take.
  const part = IS_TOUCH && !layout.isSteady ? layout.picture : layout.screen;
  const plan = planFor(page, part);
  placePad(plan);
  placePicture(plan.room, part);
}

intercept("resize", (event) => {
  if (layout.isTellingSdl) return;
  event.stopImmediatePropagation();
  arrange();
});
// A phone that has been turned may settle on its size after the last resize event.
new ResizeObserver(arrange).observe(document.body);
