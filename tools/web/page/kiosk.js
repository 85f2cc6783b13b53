// A kiosk's error log, and its fresh start.

const LOG_LENGTH = 20;
const REPORT_LIMIT = 4000; // characters
const RETRY_AFTER_MS = 30_000;

const withoutDate = (report) => report?.slice(report.indexOf("\n"));

function errorLog() {
  const reports = kept.read("errors");
  return Array.isArray(reports) ? reports.map(String) : [];
}

// A report's first line is its date. The cause is at its end, so a long one loses its middle.
function logError(whole) {
  const half = REPORT_LIMIT / 2;
  const isLong = whole.length > REPORT_LIMIT;
  const report = isLong ? `${whole.slice(0, half - 1)}…${whole.slice(-half)}` : whole;
  const reports = errorLog();
  // An error that comes with every frame is written once.
  if (withoutDate(reports.at(-1)) === withoutDate(report)) return;
  kept.write("errors", [...reports, report].slice(-LOG_LENGTH));
}

function showErrorLog() {
  const reports = errorLog();
  if (!reports.length) return say(tr("No errors have been logged."));
  say(tr("The error log, newest first."), reports.reverse().join("\n"));
  offer(tr("Clear the log"), () => {
    kept.write("errors", []);
    location.reload();
  });
}

// With its server away and no copy kept, a reload would leave the browser's own error page up.
async function reloadIfSafe() {
  const needsServer = IS_SERVED && !navigator.serviceWorker?.controller;
  const asked = needsServer && fetch(location.href, { cache: "no-cache" }).catch(ignore);
  if (!needsServer || (await asked)?.ok) location.reload();
}

function recoverUnattended(report) {
  logError(`${new Date().toLocaleString("sv")}\n${report}\n`); // Swedish dates are ISO's
  setInterval(reloadIfSafe, RETRY_AFTER_MS);
}
