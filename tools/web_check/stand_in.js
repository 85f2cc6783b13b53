// Stands in for Pyxel's web runtime in tests. It loads as that does, and listens where SDL does.

const PYODIDE_URL = "https://cdn.jsdelivr.net/pyodide/v0.0.0/full/pyodide.js";
const WHEEL = "pyxel-0.0.0-stand-in.whl";
const FOLDER = document.currentScript.src.replace("pyxel.js", "");

window.pyxelContext = { resolveInput: null };
window.heard = { keys: [], text: "", presses: [], drops: 0 };

const appended = (parent, tag, properties) =>
  parent.appendChild(Object.assign(document.createElement(tag), properties));

function listenAsSdl(canvas) {
  addEventListener("resize", () => {
    const { width, height } = canvas.getBoundingClientRect();
    Object.assign(canvas, { width, height });
  });
  addEventListener("keydown", (event) => {
    heard.keys.push(event.key);
    if (event.ctrlKey || event.key.length > 1) event.preventDefault();
  });
  addEventListener("keypress", (event) => {
    heard.text += event.key;
    event.preventDefault();
  });
  addEventListener("keyup", (event) => event.preventDefault());
  for (const kind of ["mousedown", "touchstart"]) {
    canvas.addEventListener(kind, (event) => {
      const { clientX, clientY } = event.touches?.[0] ?? event;
      const { x, y, width, height } = canvas.getBoundingClientRect();
      heard.presses.push([(clientX - x) / width, (clientY - y) / height]);
      event.preventDefault();
    });
  }
  canvas.addEventListener("drop", () => heard.drops++);
}

function addGamepad(screen) {
  const side = "width: 20vmax; height: 20vmax; bottom: 5%";
  const places = {
    cross: `${side}; left: 1%`,
    button: `${side}; right: 1%`,
    menu: "width: 20vmax; height: 6vmax; bottom: 1%; left: 50%; transform: translateX(-50%)",
  };
  for (const [name, place] of Object.entries(places)) {
    const id = `pyxel-gamepad-${name}`;
    appended(screen, "div", { id });
    appended(document.head, "style", { textContent: `#${id} { position: absolute; ${place} }` });
  }
}

function addScreen() {
  document.body ??= document.createElement("body");
  appended(document.head, "meta", { name: "viewport", content: "width=device-width" });
  const textContent = "#pyxel-screen, #canvas { position: absolute; inset: 0 }";
  appended(document.head, "style", { textContent });
  return appended(document.body, "div", { id: "pyxel-screen" });
}

// As the real one does for a name that Python looks up.
function askForFile(name) {
  const request = new XMLHttpRequest();
  request.open("GET", name, false);
  try {
    request.send();
  } catch {
    // There is no server.
  }
}

async function launchPyxel({ base64, gamepad }) {
  pyxelContext.game = base64;
  const screen = document.getElementById("pyxel-screen") ?? addScreen();
  const canvas = appended(screen, "canvas", { id: "canvas" });
  // Like the real one, it waits for ever for a download that fails.
  await new Promise((onload) => appended(document.head, "script", { src: PYODIDE_URL, onload }));
  await new Promise((done) => {
    const wasm = PYODIDE_URL.replace(/js$/, "asm.wasm");
    fetch(wasm).then((response) => response.ok && response.arrayBuffer().then(done), () => {});
  });
  await (await fetch(FOLDER + WHEEL)).arrayBuffer();
  await new Promise((resolve) => {
    pyxelContext.resolveInput = resolve;
    for (const kind of ["click", "touchstart"]) document.body.addEventListener(kind, resolve);
  });
  listenAsSdl(canvas);
  if (gamepad === "enabled" && matchMedia("(pointer: coarse)").matches) addGamepad(screen);
  askForFile("javascript");
  window.ishidoPage?.placePicture(640, 480, 0, 0, 640, 480);
}
