// Knows whether the browser may delete the player's data. The game chooses when to say so.

// The risk is the name of a StorageRisk of which the player has yet to be told.
const safekeeping = { risk: "" };

// Every browser on an iPhone is Apple's. An installed app is spared the seven days.
const IS_ON_SAFARIS_CLOCK = /^Apple/.test(navigator.vendor) && !navigator.standalone;

async function findStorageRisk() {
  if (BUILD.kiosk || kept.read("warned")) return "";
  if (IS_ON_SAFARIS_CLOCK) return "SEVEN_DAYS";
  if (!navigator.storage?.persist) return "REFUSED";
  return (await navigator.storage.persisted().catch(ignore)) ? "" : "UNASKED";
}

function noteStorageRiskTold() {
  safekeeping.risk = "";
  kept.write("warned", true);
}

// Firefox asks the player, and its answer may come much later.
async function askForLastingStorage() {
  if (!(await navigator.storage.persist().catch(ignore))) safekeeping.risk = "REFUSED";
}

findStorageRisk().then((risk) => (safekeeping.risk = risk));
