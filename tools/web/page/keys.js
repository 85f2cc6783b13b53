// Decides whose each key is: the game's, the browser's, an input method's or the page's.

const MODIFIERS = ["Control", "Meta", "Alt", "Shift"];
const BROWSERS_KEYS = ["F5", "F11", "F12"];
const GAMES_COMBINATIONS = ["z", "y"];

const withheld = new Set(); // keys that went down unseen by the game, and are still down
const lettersByCharacter = new Map();
const keysInPlaceOf = new Map(); // of those US keys that an arcade encoder sends

// Greek has its question mark, which is no letter, in the place of Q.
const isOfAnotherAlphabet = ({ key, code }) =>
  /^(?!\p{Script=Latin})[\p{L}\p{M}]$/u.test(key) || (key === ";" && code === "KeyQ");

function letterOf(event) {
  const place = /^Key([A-Z])$/.exec(event.code)?.[1];
  return (place && isOfAnotherAlphabet(event) ? place : event.key).toLowerCase();
}

function noteLetter(event) {
  if (event.code.startsWith("Key") && isOfAnotherAlphabet(event)) {
    lettersByCharacter.set(event.key.toLowerCase().codePointAt(0), letterOf(event));
  }
}

function notePlace({ code, key, shiftKey }) {
  const usKey = { KeyZ: "z", KeyX: "x", Digit1: "1" }[code];
  if (usKey && !shiftKey && [...key].length === 1) {
    keysInPlaceOf.set(usKey.codePointAt(0), key.toLowerCase().codePointAt(0));
  }
}

function isBrowsers(event) {
  // On a kiosk, Ctrl and Alt are an arcade encoder's A and B.
  if (BUILD.kiosk || MODIFIERS.includes(event.key)) return false;
  if (event.getModifierState("AltGraph")) return false;
  if (event.altKey || BROWSERS_KEYS.includes(event.key)) return true;
  return (event.ctrlKey || event.metaKey) && !GAMES_COMBINATIONS.includes(letterOf(event));
}

// True if the page has taken the key.
function takeForPage(event) {
  if (isInputMethods(event)) {
    if (event.key === "Enter") event.preventDefault(); // it accepts a word, and is not Done
    return true;
  }
  if (withheld.has(event.code) && event.repeat && !boxes.open) return true;
  if (event.altKey && event.key === "Enter") {
    event.preventDefault();
    if (!event.repeat) setFullscreen(BUILD.kiosk || !(fullscreen.wanted ?? isFullscreenNow()));
    return true;
  }
  if (boxes.open) {
    // The key that opened the box may still be down.
    if (event.repeat && !withheld.has(event.code)) event.preventDefault();
    else if (event.key === "Escape") cancelBox();
    return true;
  }
  if (byId("cover").hidden) return false;
  if (!isBrowsers(event) && !MODIFIERS.includes(event.key)) startIfReady();
  return true;
}

// A Mac sends no keyup while Cmd is down, and SDL would take the next press for a repeat.
function releaseSoon({ key, code, keyCode }) {
  setTimeout(() => dispatchEvent(new KeyboardEvent("keyup", { key, code, keyCode })));
}

intercept("keydown", (event) => {
  if (event.key === undefined) return; // a browser's autofill
  noteLetter(event);
  notePlace(event);
  if (!event.repeat) withheld.delete(event.code);
  if (takeForPage(event) || isBrowsers(event)) {
    event.stopImmediatePropagation();
    if (!event.repeat) withheld.add(event.code);
  } else if (event.metaKey && !MODIFIERS.includes(event.key)) {
    releaseSoon(event);
  }
});
intercept("keypress", (event) => {
  const isMacsAccent = event.altKey && !event.ctrlKey && /Mac/.test(navigator.platform);
  if (boxes.open || (withheld.has(event.code) && !isMacsAccent)) event.stopImmediatePropagation();
});
intercept("keyup", (event) => {
  // SDL cancels each keyup, and with it the press of a button by Space.
  if (withheld.delete(event.code) && boxes.open) event.stopImmediatePropagation();
});
