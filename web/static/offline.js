// The page's side of offline use. It installs web/offline/service-worker.js, sends it requests, and writes how things
// stand into the root's `data-offline`: "preparing", "ready" or "unavailable".

/**
 * The old worker can step down only while it serves nothing, so the page holds back its requests, for at most this
 * long. Chromium needs a little over a second.
 */
const LONGEST_TAKEOVER_MS = 5000;
/** The download of the whole site waits this long, so that the page's own workers and lessons arrive first. */
const INSTALL_DELAY_MS = 2000;
const INSTALL_RETRY_MS = 10_000;

const pause = (/** @type {number} */ time) => new Promise((later) => setTimeout(later, time));

let hasWorkBegun = false;
for (const kind of ["pointerdown", "click", "keydown", "paste", "drop"]) {
  addEventListener(kind, () => (hasWorkBegun = true), { capture: true, once: true });
}

function reloadUnlessWorkHasBegun() {
  if (!hasWorkBegun) {
    location.reload();
  }
}

const offlineState = () => document.documentElement.dataset.offline;

/** @param {"preparing" | "ready" | "unavailable"} state */
function showOfflineState(state) {
  document.documentElement.dataset.offline = state;
  dispatchEvent(new Event("offlinechange"));
}

/** Without HTTPS, or with storage denied, a browser has no service workers and the site works only online. */
async function findServiceWorkers() {
  try {
    return { workers: navigator.serviceWorker, registration: await navigator.serviceWorker.getRegistration() };
  } catch {
    return {};
  }
}

/** If a newer release has been downloaded, this asks it to take over before the app starts. */
async function switchToWaitingRelease() {
  const { workers, registration } = await findServiceWorkers();
  if (workers?.controller && registration?.waiting) {
    const reload = () => location.reload();
    workers.addEventListener("controllerchange", reload);
    registration.waiting.postMessage("take over");
    const refused = new Promise((resolve) => {
      workers.onmessage = ({ data }) => data === "other tabs" && resolve(data);
    });
    await Promise.race([refused, pause(LONGEST_TAKEOVER_MS)]);
    // After this the app starts, and a late takeover waits for the next visit to show.
    workers.removeEventListener("controllerchange", reload);
  }
}

/** A failure leaves the state at "preparing", and so leads to a retry. */
const install = () => navigator.serviceWorker.register("service-worker.js").catch(() => {});

/** Has the worker download what its cache lacks. It answers "whole" or "incomplete". */
async function checkCache() {
  const active = (await findServiceWorkers()).registration?.active;
  if (active) {
    active.postMessage(`repair:${release}`);
  } else if (offlineState() === "ready") {
    showOfflineState("preparing");
  }
}

function retryUnlessReady() {
  if (offlineState() === "preparing") {
    install().then(checkCache);
  }
}

/** @param {Promise<unknown>} started resolves when the app is on screen */
async function keepOffline(started) {
  const { workers } = await findServiceWorkers();
  if (!workers || !document.querySelector("meta[name=offline]")) {
    return showOfflineState("unavailable");
  }
  showOfflineState("preparing");
  workers.onmessage = ({ data }) => {
    if (data === "gone") {
      showOfflineState("unavailable");
      reloadUnlessWorkHasBegun();
    } else if (offlineState() !== "unavailable") {
      showOfflineState(data === "whole" ? "ready" : "preparing");
    }
  };
  workers.controller?.postMessage("check host");

  await started;
  // A page that has a worker must not register it again now, or it would revive one that is just uninstalling itself.
  if (!workers.controller) {
    await pause(INSTALL_DELAY_MS);
    install();
  }
  checkCache();
  workers.addEventListener("controllerchange", checkCache);
  // Another app on this origin may have deleted the cache while this tab was in the background.
  document.addEventListener("visibilitychange", checkCache);
  addEventListener("online", retryUnlessReady);
  setInterval(retryUnlessReady, INSTALL_RETRY_MS);
}
