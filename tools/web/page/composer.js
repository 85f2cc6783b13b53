// Lets an input method type into the game's own text box.
//
// A browser composes text only in a field, and Pyxel has none. So while the game takes text, an
// unseen field has the focus, and shows itself for as long as a word is being composed.

// Safari ends a composition before it sends the key that ended it, but marks that key with 229.
const isInputMethods = (event) => event.isComposing || event.keyCode === 229;

function focusComposer() {
  if (!byId("composer").hidden && !boxes.open) byId("composer").focus({ preventScroll: true });
}

// On a touch screen the focus would bring up a keyboard over the game's own keys.
function setTyping(on) {
  Object.assign(byId("composer"), { value: "", className: "", hidden: !on || IS_TOUCH });
  focusComposer();
}

function sendComposed({ target, isComposing }) {
  if (isComposing) return;
  if (target.value && !target.hidden) news.push({ kind: "typed", text: target.value });
  Object.assign(target, { value: "", className: "" });
}

byId("composer").addEventListener("compositionstart", ({ target }) => {
  target.className = "composing";
});
byId("composer").addEventListener("compositionend", sendComposed);
byId("composer").addEventListener("input", sendComposed);
intercept("mouseup", focusComposer);
