// Brings the sound back after a lock or a call, which stop it. SDL starts it only once.

const speakers = [];

if (window.AudioContext) {
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      speakers.push(this);
    }
  };
}

function resumeSound() {
  if (document.hidden) return;
  for (const speaker of speakers) {
    if (["suspended", "interrupted"].includes(speaker.state)) speaker.resume().catch(ignore);
  }
}

// Coming back may be enough, or the browser may want a gesture.
for (const kind of ["visibilitychange", "focus", "keydown", "mouseup", "touchend"]) {
  intercept(kind, resumeSound);
}
