// What every part of the page shares.

const byId = (id) => document.getElementById(id);
const IS_TOUCH = matchMedia("(pointer: coarse)").matches;
const IS_SERVED = location.protocol.startsWith("http");
const DOUBLE_TAP_MS = 500;

// Pyxel shows any rejected promise as a fatal error.
const ignore = () => {};

// What the game has yet to be told.
const news = [];

// These listen on the window before Pyxel does, and so can keep an event from it.
const intercept = (kind, listener) => addEventListener(kind, listener, { capture: true });

// The page's own items. Their prefix keeps them out of the game's documents and backups.
const kept = {
  read(name) {
    try {
      return JSON.parse(localStorage.getItem(`ishido-retro-page/${name}`));
    } catch {
      return null;
    }
  },
  write(name, value) {
    try {
      localStorage.setItem(`ishido-retro-page/${name}`, JSON.stringify(value));
    } catch {
      // The game itself says when storage is full or refused.
    }
  },
};
