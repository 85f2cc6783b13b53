// What is dropped or pasted on the page, or chosen in the restore box.

const LARGEST_FILE = 64 << 20; // a backup's limit; one byte more lets the game refuse it

const files = []; // their bytes, in the order of the news of them

async function takeFile(file) {
  const kind = boxes.open === byId("restore-box") ? "backup" : "dropped";
  if (kind === "backup") showBox(null);
  // A folder cannot be read, and the game refuses it as an empty file.
  const bytes = await file.slice(0, LARGEST_FILE + 1).arrayBuffer().catch(() => []);
  files.push(new Uint8Array(bytes));
  news.push({ kind, name: file.name });
}

intercept("dragover", (event) => event.preventDefault());
intercept("drop", (event) => {
  event.preventDefault(); // or the browser would leave the game to show the file
  event.stopImmediatePropagation();
  const [file] = event.dataTransfer.files;
  if (file && !BUILD.kiosk && [null, byId("restore-box")].includes(boxes.open)) takeFile(file);
});
// Ctrl+V is left to the browser, which then hands the text over with no question asked.
intercept("paste", (event) => {
  const text = event.clipboardData.getData("text/plain");
  if (text && boxes.open === byId("restore-box")) return takeFile(new File([text], "pasted"));
  if (boxes.open || !byId("cover").hidden) return;
  event.preventDefault(); // or the composer would type it again
  if (text) news.push({ kind: "pasted", text });
});
byId("backup").addEventListener("change", ({ target }) => {
  if (target.files.length) takeFile(target.files[0]);
});
