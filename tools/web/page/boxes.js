// The text box and the restore box, over a veil that keeps taps from the game.

const boxes = { open: null, timer: null };

// For as long as a double tap lasts, the veil is up and nothing on it can be tapped.
function swallowSecondTap() {
  const veil = byId("veil");
  veil.hidden = false;
  veil.classList.add("settling");
  clearTimeout(boxes.timer);
  boxes.timer = setTimeout(() => {
    veil.classList.remove("settling");
    veil.hidden = !boxes.open;
  }, DOUBLE_TAP_MS);
}

function showBox(box) {
  if (boxes.open) boxes.open.hidden = true;
  document.activeElement?.blur();
  boxes.open = box;
  if (box) box.hidden = false;
  byId("veil").classList.toggle("dimmed", Boolean(box));
  liftAll();
  swallowSecondTap();
}

function askForText({ title, prompt, suggestion, limit, digits_only: digitsOnly }) {
  const input = byId("text");
  byId("text-title").textContent = title;
  byId("text-prompt").textContent = prompt;
  input.value = suggestion;
  input.maxLength = limit;
  input.inputMode = digitsOnly ? "numeric" : "text";
  showBox(byId("text-box"));
  input.focus();
  input.select(); // the first letter typed replaces a suggestion
}

function withdrawTextBox() {
  if (boxes.open === byId("text-box")) showBox(null);
}

function askForBackup() {
  byId("backup").value = "";
  showBox(byId("restore-box"));
  boxes.open.querySelector(".chief").focus();
}

function cancelBox() {
  if (boxes.open === byId("text-box")) news.push({ kind: "text", text: null });
  showBox(null);
}

byId("text").addEventListener("input", ({ target }) => {
  if (target.inputMode === "numeric" && /\D/.test(target.value)) {
    target.value = target.value.replace(/\D/g, "");
  }
});
byId("text-box").addEventListener("submit", (event) => {
  event.preventDefault();
  // A phone's keyboard may pass the limit while it composes a word.
  const { value, maxLength } = byId("text");
  news.push({ kind: "text", text: [...value].slice(0, maxLength).join("") });
  showBox(null);
});
// A browser opens its file chooser only from a real click, and so not from the game.
byId("restore-box").addEventListener("submit", (event) => {
  event.preventDefault();
  byId("backup").click();
});
for (const button of byId("veil").querySelectorAll(".cancel")) {
  button.addEventListener("click", cancelBox);
}
// A tap beside the box must not put the phone's keyboard away.
byId("veil").addEventListener("mousedown", (event) => {
  if (event.target === byId("veil")) event.preventDefault();
});
