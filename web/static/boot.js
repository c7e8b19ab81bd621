// The first script of the page. It sets the theme so that the page does not flash, checks the browser, and loads
// the scripts that start the app. It is written in ES5, so that even a very old browser can run it and be told why
// the app does not start.

// The smallest module with a SIMD type: (module (func (local v128))).
var SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];
var LONGEST_RETRY_PAUSE_MS = 10000;

/** The folder that holds the app, such as `release-d60f52e8eeff`. */
var release = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=release]")).content;

function storedTheme() {
  try {
    return new URLSearchParams(localStorage.getItem("quay-lui:settings") || "").get("theme");
  } catch (_denied) {
    return null;
  }
}

function canRun() {
  return (
    typeof WebAssembly === "object" &&
    typeof Worker === "function" &&
    WebAssembly.validate(new Uint8Array(SIMD)) &&
    CSS.supports("container-type", "size")
  );
}

/** @param {(value?: unknown) => void} action */
function whenParsed(action) {
  if (document.readyState === "loading") {
    document.addEventListener("DOMContentLoaded", action);
  } else {
    action();
  }
}

/** @param {string} id the one message of index.html to show, such as "loading" or "too-old" */
function explain(id) {
  whenParsed(function () {
    Array.prototype.forEach.call(document.querySelectorAll("#loading, .splash [role=alert]"), function (message) {
      message.hidden = message.id !== id;
      message.setAttribute("data-testid", message.hidden || id === "loading" ? message.id : "error");
    });
  });
}

/**
 * Whether the host now serves another release, and so no longer has this page's files. The app calls this too.
 * @returns {Promise<boolean>}
 */
function isOutdated() {
  return fetch("index.html", { cache: "no-store" })
    .then(function (response) {
      return response.text();
    })
    .then(function (page) {
      return /release-[0-9a-f]{12}/.test(page) && !page.includes(release);
    })
    .catch(function () {
      return false;
    });
}

/**
 * Waits longer after each failure, but no longer than until the network is back. The app calls this too.
 * @param {number} failures
 * @returns {Promise<unknown>}
 */
function pauseBeforeRetry(failures) {
  return new Promise(function (resolve) {
    setTimeout(resolve, Math.min(1000 * failures, LONGEST_RETRY_PAUSE_MS));
    addEventListener("online", resolve, { once: true });
  });
}

/**
 * Repeats a download until it succeeds, and meanwhile says what is wrong.
 * @param {(failures: number) => Promise<unknown>} download
 * @param {number} failures how many times it has failed so far
 * @returns {Promise<unknown>}
 */
function keepTrying(download, failures) {
  return download(failures).catch(function () {
    return isOutdated()
      .then(function (outdated) {
        explain(outdated ? "outdated" : "not-loaded");
        return pauseBeforeRetry(failures + 1);
      })
      .then(function () {
        return keepTrying(download, failures + 1);
      });
  });
}

/** @param {string} name a script in the release's folder */
function loadScript(name) {
  return keepTrying(function () {
    return new Promise(function (resolve, reject) {
      var script = document.createElement("script");
      script.src = release + "/" + name;
      script.onload = resolve;
      script.onerror = reject;
      document.head.appendChild(script);
    });
  }, 0);
}

var prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
document.documentElement.setAttribute("data-theme", storedTheme() || (prefersDark ? "dark" : "light"));

if (location.protocol === "file:") {
  explain("needs-server");
} else if (!canRun()) {
  explain("too-old");
} else {
  Promise.all(["start.js", "offline.js"].map(loadScript)).then(function () {
    startApp();
  });
}
