// Sets the theme so that it does not flash, starts the right edition of the app, and says so if it cannot.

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
const release = document.querySelector("meta[name=release]")?.getAttribute("content");

/** @param {"queens" | "whole"} edition */
async function start(edition) {
  document.documentElement.dataset.edition = edition;
  const [{ default: init }, wasm] = await Promise.all([
    import(`./${release}/page-${edition}.js`),
    fetch(`./${release}/page-${edition}_bg.wasm`),
    parsed,
  ]);
  await init({ module_or_path: wasm });
}

const pause = (/** @type {number} */ time) => new Promise((later) => setTimeout(later, time));

/** A waiting release takes over now, before any work has begun. */
async function renew() {
  const workers = navigator.serviceWorker;
  const waiting = workers.controller && (await workers.getRegistration())?.waiting;
  if (waiting) {
    workers.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage("take over");
    // The old release can only leave while it serves nothing, so the page holds back its requests.
    await pause(1000);
  }
}

/** The download of the whole site waits until this page has what it needs. */
async function keepOffline(/** @type {Promise<void>} */ started) {
  await started;
  await pause(2000);
  await navigator.serviceWorker.register("service-worker.js");
}

async function boot() {
  const trouble = location.protocol === "file:" ? "needs-server" : canRun() ? "" : "too-old";
  if (trouble) {
    return parsed.then(() => explain(trouble));
  }
  const failed = () => parsed.then(() => explain("not-loaded"));
  // Without HTTPS, or with storage denied, the site simply stays online-only.
  await renew().catch(() => {});
  const started = start(/^#\/queens(\?|$)/.test(location.hash) ? "queens" : "whole").catch(failed);
  if (document.querySelector("meta[name=offline]")) {
    keepOffline(started).catch(() => {});
  }
  await parsed;
  const splash = document.getElementById("app")?.cloneNode(true);
  addEventListener("handover", () => {
    document.getElementById("app")?.replaceWith(splash ?? "");
    start("whole").catch(failed);
  });
}

boot();
