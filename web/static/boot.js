// Runs before the Wasm: sets the theme so that it does not flash, and says so if the app cannot start.

/** @returns {string | null} */
function storedTheme() {
  try {
    return new URLSearchParams(localStorage.getItem("quay-lui:settings") || "").get("theme");
  } catch {
    return null;
  }
}

/** @param {string} trouble the id of a message in index.html */
function explain(trouble) {
  const message = document.getElementById(trouble);
  const loading = document.getElementById("loading");
  if (message && loading && !loading.hidden) {
    message.hidden = false;
    message.dataset.testid = "error";
    loading.hidden = true;
  }
}

// The smallest module with a SIMD type: (module (func (local v128))).
const SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];

function canRun() {
  return (
    typeof WebAssembly === "object" &&
    typeof Worker === "function" &&
    WebAssembly.validate(new Uint8Array(SIMD)) &&
    CSS.supports("container-type", "size")
  );
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
document.documentElement.dataset.theme = storedTheme() || (prefersDark ? "dark" : "light");

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
const trouble = location.protocol === "file:" ? "needs-server" : canRun() ? "" : "too-old";
if (trouble) {
  parsed.then(() => explain(trouble));
}
for (const failure of ["error", "unhandledrejection"]) {
  addEventListener(failure, () => parsed.then(() => explain("not-loaded")), true);
}

/** Keeps the site for use offline. A waiting release takes over now, before any work has begun. */
async function keepOffline() {
  const workers = navigator.serviceWorker;
  const waiting = (await workers.getRegistration())?.waiting;
  if (waiting && workers.controller) {
    workers.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage("take over");
  }
  // The download of the whole site waits until this page has what it needs.
  await started;
  setTimeout(() => workers.register("service-worker.js").catch(() => {}), 1000);
}

const started = new Promise((resolve) => addEventListener("TrunkApplicationStarted", resolve));
if (document.querySelector("meta[name=offline]")) {
  // Without HTTPS, or with storage denied, the site simply stays online-only.
  keepOffline().catch(() => {});
}
