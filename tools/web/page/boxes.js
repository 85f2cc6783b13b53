// The veil that keeps taps from the game, and over it the text box and the restore box.

const boxes = { open: null, timer: null, limit: 0 };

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
  boxes.limit = limit;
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

// `maxlength` would count an accent or half of a rare kanji as a letter, and might cut it off.
function withinLimit(text) {
  const letters = text.match(/\P{M}[\p{M}\uff9e\uff9f]*/gu) ?? [];
  let room = boxes.limit;
  return letters.filter((letter) => (room -= [...letter.normalize()].length) >= 0).join("");
}

// Changing the field while a word is being composed would spoil the word.
function tidyText({ isComposing }) {
  if (isComposing) return;
  const input = byId("text");
  const digits = input.value.normalize("NFKC").replace(/\D/g, "");
  const tidy = withinLimit(input.inputMode === "numeric" ? digits : input.value);
  if (tidy !== input.value) input.value = tidy;
}

byId("text").addEventListener("input", tidyText);
byId("text").addEventListener("compositionend", tidyText);
byId("text-box").addEventListener("submit", (event) => {
  event.preventDefault();
  tidyText({ isComposing: false }); // a phone's keyboard may still be composing
  news.push({ kind: "text", text: byId("text").value });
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
