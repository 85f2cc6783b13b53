// What the game may ask of the page. ishido_retro/platforms/browser_page.py is the other side.

window.ishidoPage = {
  placePicture(width, height, x, y, w, h, steady) {
    layout.screen = rect(0, 0, width, height);
    layout.picture = rect(x, y, w, h);
    layout.isSteady = steady;
    arrange();
    uncover();
  },
  setWholeScaling(on) {
    layout.wholeScaling = on;
    arrange();
  },
  pictureWidth: () => layout.pictureSize?.[0],
  pictureHeight: () => layout.pictureSize?.[1],
  takeNews: () => (news.length ? JSON.stringify(news.splice(0)) : ""),
  takeFile: () => files.shift(),
  held: () => heldActions().join(" "),
  letterAt: (character) => lettersByCharacter.get(character),
  keyInPlaceOf: (usKey) => keysInPlaceOf.get(usKey) ?? usKey,
  askForText: (request) => askForText(JSON.parse(request)),
  withdrawTextBox,
  setTyping,
  speak,
  askForBackup,
  offer: (request) => offerParcel(JSON.parse(request)),
  isOffering,
  withdrawParcel,
  storageRisk: () => safekeeping.risk,
  noteStorageRiskTold,
  askForLastingStorage: () => void askForLastingStorage(),
  canBeInstalled: () => IS_SERVED && navigator.standalone === false, // only Safari has this
  isFullscreen,
  setFullscreen,
  bringPadBack,
  logError,
  renew: () => void reloadIfSafe(),
};

if (IS_SERVED) offerHomeScreen();
if (new URLSearchParams(location.search).has("errors")) showErrorLog();
else load().catch(failToStart);
