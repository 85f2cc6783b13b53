// The box in which a text or a file is copied, shared or saved.
//
// A browser may allow those only inside a click's own handler, and the game learns of a click a
// frame later. So the buttons are the page's.

const parcel = {
  text: "", // to copy
  file: null, // to save
  address: "", // the file's
  shared: null, // what the share sheet is given
};

const FILE_TYPES = { json: "application/json", png: "image/png", txt: "text/plain" };

const isOffering = () => boxes.open === byId("parcel-box");

function tellOutcome(words, className = "") {
  Object.assign(byId("outcome"), { textContent: words, className });
}

function showText() {
  const field = Object.assign(byId("parcel-text"), { value: parcel.text, hidden: false });
  field.style.height = "0";
  field.style.height = `${field.scrollHeight}px`;
}

function wrap({ text, name, base64 }) {
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const type = FILE_TYPES[name.split(".").pop()];
  URL.revokeObjectURL(parcel.address);
  parcel.file = name ? new File([bytes], name, { type }) : null;
  parcel.address = name ? URL.createObjectURL(parcel.file) : "";
  parcel.text = text || (type === FILE_TYPES.json ? new TextDecoder().decode(bytes) : "");
  if (text) parcel.shared = /^http\S+$/.test(text) ? { url: text } : { text };
  else parcel.shared = { files: [parcel.file] };
}

function offerParcel(request) {
  wrap(request);
  const canShare = Boolean(navigator.canShare?.(parcel.shared));
  const isPicture = parcel.file?.type === FILE_TYPES.png;
  byId("parcel-title").textContent = request.title;
  byId("parcel-note").textContent = request.note;
  byId("parcel-name").textContent = request.text ? "" : request.name;
  byId("parcel-picture").hidden = !isPicture;
  if (isPicture) byId("parcel-picture").src = parcel.address;
  byId("parcel-text").hidden = true;
  byId("share").hidden = !canShare;
  byId("copy").hidden = !parcel.text;
  // A download can leave an installed iOS app in a preview, with no way back.
  byId("save").hidden = !parcel.file || (canShare && navigator.standalone === true);
  const chief = canShare ? "share" : request.text ? "copy" : "save";
  for (const id of ["share", "copy", "save"]) byId(id).classList.toggle("chief", id === chief);
  tellOutcome("");
  showBox(byId("parcel-box"));
  if (request.text) showText();
  byId(chief).focus();
}

function withdrawParcel() {
  if (isOffering()) showBox(null);
}

function selectText() {
  showText();
  byId("parcel-text").focus();
  byId("parcel-text").setSelectionRange(0, parcel.text.length);
}

async function copyText() {
  if (navigator.clipboard) return navigator.clipboard.writeText(parcel.text);
  selectText(); // a page that is not on HTTPS has only the old way
  if (!document.execCommand("copy")) throw new Error("not copied");
}

byId("copy").addEventListener("click", async () => {
  try {
    await copyText();
    tellOutcome(tr("Copied."), "worked");
  } catch {
    selectText();
    tellOutcome(tr("The browser would not copy it. Copy the text by hand."), "failed");
  }
});
byId("share").addEventListener("click", async () => {
  try {
    await navigator.share(parcel.shared);
    tellOutcome(tr("Shared."), "worked");
  } catch ({ name }) {
    if (name === "AbortError") return tellOutcome(""); // the player closed the sheet
    byId("save").hidden = !parcel.file;
    tellOutcome(tr("The browser would not share it. Try another button."), "failed");
  }
});
// No browser says what came of a download.
byId("save").addEventListener("click", () => {
  const { name } = parcel.file;
  Object.assign(document.createElement("a"), { href: parcel.address, download: name }).click();
  tellOutcome(tr("Look for {name} in your downloads.", { name }));
});
byId("close-parcel").addEventListener("click", withdrawParcel);
