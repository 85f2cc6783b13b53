// The page's own words, in the player's language. tools/web/words.py supplies the translations.

const tr_noop = (message) => message;
const filled = (text, blanks) => text.replace(/\{(\w+)\}/g, (_, name) => blanks[name]);

function tr(message, blanks = {}) {
  return filled(BUILD.words[document.documentElement.lang][message] ?? message, blanks);
}

// By selector.
const TEXTS = {
  // Translators: a small button that puts the pad on the screen away.
  "#hide-pad": tr_noop("Hide"),
  // Translators: a tiny button that shows the pad again.
  "#show-pad": tr_noop("Pad"),
  ".cancel": tr_noop("Cancel"),
  "#text-box .chief": tr_noop("Done"),
  "#restore-title": tr_noop("Restore from a backup"),
  "#restore-box p": tr_noop("Choose your Ishido Retro backup file, or drop it here."),
  "#restore-box .chief": tr_noop("Choose a file…"),
  "#share": tr_noop("Share"),
  "#copy": tr_noop("Copy"),
  "#save": tr_noop("Download"),
  "#close-parcel": tr_noop("Close"),
  noscript: tr_noop("This game needs JavaScript, which is turned off."),
};
const SPOKEN_LABELS = {
  "[data-action=UP]": tr_noop("Move up"),
  "[data-action=DOWN]": tr_noop("Move down"),
  "[data-action=LEFT]": tr_noop("Move left"),
  "[data-action=RIGHT]": tr_noop("Move right"),
  "[data-action=PREVIOUS]": tr_noop("Go to the previous one"),
  "[data-action=NEXT]": tr_noop("Go to the next one"),
  "#hide-pad": tr_noop("Hide the pad"),
  "#show-pad": tr_noop("Show the pad"),
  "#composer": tr_noop("Type here"),
};

function speak(language) {
  document.documentElement.lang = language;
  for (const [property, messages] of [["textContent", TEXTS], ["ariaLabel", SPOKEN_LABELS]]) {
    for (const [selector, message] of Object.entries(messages)) {
      for (const element of document.querySelectorAll(selector)) element[property] = tr(message);
    }
  }
}

// After a reload the link is what the game kept, and not one that was only on show.
function linksLanguage() {
  const query = typeof history.state === "string" ? history.state : location.search;
  const values = [...new URLSearchParams(query)].filter(([key]) => /^language$/i.test(key));
  return values.map(([, value]) => value.trim().toLowerCase()).slice(-1).filter(isSpoken);
}

function storedLanguage() {
  try {
    return String(JSON.parse(localStorage.getItem(BUILD.settingsKey)).language);
  } catch {
    return "";
  }
}

const isSpoken = (language) => Object.hasOwn(BUILD.words, language);

// The game will make the same choice, once it has started.
function firstLanguage() {
  const locales = [...linksLanguage(), storedLanguage(), ...navigator.languages];
  return locales.map((locale) => locale.toLowerCase().split(/[-_]/)[0]).find(isSpoken) ?? "en";
}

speak(firstLanguage());
