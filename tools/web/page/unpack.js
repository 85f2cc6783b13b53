// Turns the page's copy of the game back into a .pyxapp. tools/web/embedding.py packed it.

const DIGITS =
  "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;,=>?@^_`{|}~";

function fromBase85(text) {
  const worth = new Uint8Array(128);
  [...DIGITS].forEach((digit, value) => (worth[digit.charCodeAt(0)] = value));
  const words = new DataView(new ArrayBuffer((text.length / 5) * 4));
  for (let group = 0; group < text.length / 5; group++) {
    let word = 0;
    for (let at = 0; at < 5; at++) word = word * 85 + worth[text.charCodeAt(5 * group + at)];
    words.setUint32(4 * group, word);
  }
  return words.buffer;
}

// The game comes last in the page, so that the cover can speak while it is on its way.
const pageHasArrived = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

// Returns base64, which is how Pyxel's launcher takes a file.
async function unpackedGame() {
  await pageHasArrived;
  const { size, text } = JSON.parse(byId("game").textContent);
  const deflated = new Response(fromBase85(text).slice(0, size)).body;
  const inflated = new Response(deflated.pipeThrough(new DecompressionStream("deflate")));
  const bytes = new Uint8Array(await inflated.arrayBuffer());
  const pieces = [];
  for (let at = 0; at < bytes.length; at += 8192) {
    pieces.push(String.fromCharCode(...bytes.subarray(at, at + 8192)));
  }
  return btoa(pieces.join(""));
}
