// Serves one whole release from a cache. The build puts RELEASE and FILES above this text.

/** @type {ServiceWorkerGlobalScope} */
const worker = /** @type {never} */ (self);
// Several copies of the site may share a host.
const PREFIX = `quay-lui ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;

/**
 * A download that is cut short, or is from another release, fails its hash and so the whole
 * installation; the old release stays. Hosts rewrite HTML, so the page is known by its release.
 * @param {Cache} cache
 * @param {[string, string]} file
 */
async function store(cache, [address, integrity]) {
  const isPage = address === "index.html";
  const response = await fetch(isPage ? "./" : address, { cache: "no-cache", integrity: isPage ? "" : integrity });
  if (!response.ok || (isPage && !(await response.clone().text()).includes(RELEASE))) {
    throw new Error(`${address} is not that of ${RELEASE}`);
  }
  await cache.put(address, response);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => Promise.all(FILES.map((file) => store(cache, file)))));
});

worker.addEventListener("activate", (event) => {
  const sweep = async () => {
    const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all(old.map((name) => caches.delete(name)));
    await worker.clients.claim();
  };
  event.waitUntil(sweep());
});

// A page that is just starting asks for the new release, and gets it if no other tab is at work.
worker.addEventListener("message", (event) => {
  const takeOver = async () => {
    const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    if (tabs.filter((tab) => tab.url.startsWith(worker.registration.scope)).length <= 1) {
      await worker.skipWaiting();
    }
  };
  event.waitUntil(takeOver());
});

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const cached = caches.match(address === worker.registration.scope ? "index.html" : address, { cacheName: CACHE });
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
});
