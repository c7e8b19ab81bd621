// The page's side of offline use. It installs web/offline/service-worker.js, sends it requests, and writes how things
// stand into the root's `data-offline`: "preparing", "ready" or "unavailable".

/** The old worker can step down only while it serves nothing, so the page holds back its requests for this long. */
const TAKEOVER_PAUSE_MS = 1000;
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
    workers.addEventListener("controllerchange", reloadUnlessWorkHasBegun);
    registration.waiting.postMessage("take over");
    await pause(TAKEOVER_PAUSE_MS);
    // After this the app starts, and a late takeover waits for the next visit to show.
    workers.removeEventListener("controllerchange", reloadUnlessWorkHasBegun);
  }
}

/** @param {Promise<unknown>} started resolves when the app is on screen */
async function keepOffline(started) {
  const { workers } = await findServiceWorkers();
  if (!workers || !document.querySelector("meta[name=offline]")) {
    return showOfflineState("unavailable");
  }
  const state = () => document.documentElement.dataset.offline;
  showOfflineState("preparing");
  workers.onmessage = ({ data }) => {
    if (data === "gone") {
      showOfflineState("unavailable");
      reloadUnlessWorkHasBegun();
    } else if (state() !== "unavailable") {
      showOfflineState(data === "whole" ? "ready" : "preparing");
    }
  };
  workers.controller?.postMessage("check host");

  await started;
  await pause(workers.controller ? 0 : INSTALL_DELAY_MS);
  const installOrRepair = async () => {
    const active = (await findServiceWorkers()).registration?.active;
    if (active) {
      active.postMessage(`repair:${release}`);
    } else if (state() !== "unavailable") {
      showOfflineState("preparing");
      // If this fails, the timer below tries again.
      workers.register("service-worker.js").catch(() => {});
    }
  };
  installOrRepair();
  workers.addEventListener("controllerchange", installOrRepair);
  addEventListener("online", installOrRepair);
  // Another app on this origin may have deleted the cache while this tab was in the background.
  document.addEventListener("visibilitychange", installOrRepair);
  setInterval(() => state() === "preparing" && installOrRepair(), INSTALL_RETRY_MS);
}
