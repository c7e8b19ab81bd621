// Keeps one whole release in a cache, and serves the site from it. The build puts RELEASE, OFFLINE_MARK and FILES
// above this text. web/static/offline.js is the page's side.

/** @type {ServiceWorkerGlobalScope} */
const worker = /** @type {never} */ (self);
const { scope } = worker.registration;
// Several copies of the site may share a host.
const CACHE_PREFIX = `quay-lui ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE;
const PAGE = "index.html";
const PAGE_TIMEOUT_MS = 20_000;
/** The app works without these, and some hosts refuse or recompress them. */
const OPTIONAL = /\.(png|svg|txt|webmanifest|woff2)$/;

/**
 * @param {string} url
 * @returns {string} the file of the site that it names, such as "index.html" for the site's folder
 */
function fileAt(url) {
  const address = url.split(/[?#]/)[0];
  return address.startsWith(scope) ? address.slice(scope.length) || PAGE : address;
}

/** The mode lets a redirect to another origin show as an opaque response, and not as a network failure. */
const fetchPage = () =>
  fetch(PAGE, { cache: "no-cache", mode: "no-cors", signal: AbortSignal.timeout(PAGE_TIMEOUT_MS) });

/**
 * Stores a copy that does not remember redirects, since a browser refuses to open a page from one that does.
 * @param {Cache} cache
 * @param {string} file
 * @param {Response} response
 */
async function store(cache, file, response) {
  if (!response.ok) {
    throw new Error(`${file}: status ${response.status}`);
  }
  const headers = new Headers(response.headers);
  headers.delete("Vary");
  await cache.put(file, new Response(await response.blob(), { headers }));
}

/**
 * Downloads the files that the cache lacks, and fails unless the release is then whole. A file that is cut short, or
 * is from another release, fails its hash. Hosts rewrite HTML, so the page is known by the release that it names.
 */
async function fillCache() {
  const cache = await caches.open(CACHE);
  const stored = new Set((await cache.keys()).map((request) => fileAt(request.url)));
  const missing = FILES.filter(([file]) => !stored.has(file));
  const page = stored.has(PAGE) ? null : await fetchPage();
  if (page && !(await page.clone().text()).includes(RELEASE)) {
    throw new Error(`the host does not serve ${RELEASE}`);
  }
  const downloads = missing.map(([file, integrity]) => {
    const download = fetch(file, { cache: "no-cache", integrity }).then((response) => store(cache, file, response));
    return OPTIONAL.test(file) ? download.catch(() => {}) : download;
  });
  await Promise.all(downloads);
  // The page goes in last, so that the cache never offers a page without its files.
  if (page) {
    await store(cache, PAGE, page);
  }
}

/** @type {Promise<"whole" | "incomplete"> | undefined} */
let repairUnderWay;

function repair() {
  repairUnderWay ??= fillCache()
    .then(
      () => /** @type {const} */ ("whole"),
      () => /** @type {const} */ ("incomplete"),
    )
    .finally(() => (repairUnderWay = undefined));
  return repairUnderWay;
}

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));

async function isOneTabOpen() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.filter((tab) => fileAt(tab.url) === PAGE).length <= 1;
}

/** Call this only for a tab of this release. If it is the only tab, then nobody needs the older ones. */
async function deleteOlderReleases() {
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  const isNewerComing = worker.registration.installing || worker.registration.waiting;
  if (!isNewerComing && (await isOneTabOpen())) {
    await Promise.all(others.map((name) => caches.delete(name)));
  }
}

/** The site is gone if the host says so, or serves something else. No answer, or an error such as 503, proves nothing. */
async function isSiteGone() {
  try {
    const page = await fetchPage();
    const hasMoved = page.type === "opaque";
    return hasMoved || [404, 410].includes(page.status) || (page.ok && !(await page.text()).includes(OFFLINE_MARK));
  } catch {
    return false;
  }
}

/** From then on, the tabs that are still open get everything from the host. */
let hasLetGo = false;

/** @param {ExtendableMessageEvent} event */
async function answer({ data, source }) {
  const [request, pageRelease] = String(data).split(":");
  // Pages of every earlier release send "take over" in these very words.
  if (request === "take over") {
    await ((await isOneTabOpen()) ? worker.skipWaiting() : source?.postMessage("other tabs"));
  } else if (request === "check host" && (await isSiteGone())) {
    hasLetGo = true;
    await worker.registration.unregister();
    await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
    source?.postMessage("gone");
  } else if (request === "repair" && !hasLetGo) {
    source?.postMessage(await repair());
    if (pageRelease === RELEASE) {
      await deleteOlderReleases();
    }
  }
}

worker.addEventListener("install", (event) => event.waitUntil(fillCache()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(answer(event)));

worker.addEventListener("fetch", (event) => {
  const file = fileAt(event.request.url);
  const isOurs = file === PAGE ? event.request.mode === "navigate" : FILES.some(([name]) => name === file);
  // A tab that was opened before this worker took over still gets its own release, from that release's cache.
  const folder = file.match(/^(release-\w+)\//)?.[1];
  if (!hasLetGo && (isOurs || folder)) {
    const cached = caches.match(file, { cacheName: CACHE_PREFIX + (folder ?? RELEASE) }).catch(() => undefined);
    event.respondWith(cached.then((response) => response ?? fetch(event.request)));
  }
});
