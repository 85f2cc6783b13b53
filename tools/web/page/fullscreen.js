// Fullscreen for the whole page. Pyxel's own would take the canvas alone, and crop it.

const fullscreen = {
  wanted: null, // until the browser has answered
  isAsking: false,
};

const isFullscreenNow = () => Boolean(document.fullscreenElement);
const isFullscreen = () => (fullscreen.wanted === null ? isFullscreenNow() : null);

// A browser grants it only on a gesture, so a wish may have to wait for the next one.
async function pursueFullscreen(onGesture) {
  const { wanted, isAsking } = fullscreen;
  if (wanted === null || isAsking) return;
  if (wanted !== isFullscreenNow() && document.fullscreenEnabled) {
    if (wanted && !(navigator.userActivation?.isActive ?? onGesture)) return;
    fullscreen.isAsking = true;
    const page = document.documentElement;
    await (wanted ? page.requestFullscreen() : document.exitFullscreen()).catch(ignore);
    fullscreen.isAsking = false;
  }
  if (fullscreen.wanted === wanted) fullscreen.wanted = null;
  else pursueFullscreen(false);
}

function setFullscreen(on) {
  fullscreen.wanted = on;
  pursueFullscreen(false);
}

for (const gesture of ["keydown", "mouseup", "touchend"]) {
  intercept(gesture, () => pursueFullscreen(true));
}
intercept("fullscreenchange", (event) => event.stopImmediatePropagation());
