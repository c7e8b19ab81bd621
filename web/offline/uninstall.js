// A build that does not work offline, such as that of `./run`, serves this as its service worker. No page installs it.
// A browser that has an earlier worker at this address fetches it as an update, and is then rid of both.

/** @type {ServiceWorkerGlobalScope} */
const uninstaller = /** @type {never} */ (self);

async function uninstall() {
  const { registration, clients } = uninstaller;
  const tabs = await clients.matchAll({ type: "window" });
  await registration.unregister();
  const names = (await caches.keys()).filter((name) => name.startsWith(`quay-lui ${registration.scope} `));
  await Promise.all(names.map((name) => caches.delete(name)));
  for (const tab of tabs) {
    // The tab shows a page from the cache. Going to the same address would only scroll it, so the query changes.
    const address = new URL(tab.url);
    address.search = address.search ? "" : "reloaded";
    tab.navigate(address);
  }
}

uninstaller.addEventListener("install", () => uninstaller.skipWaiting());
uninstaller.addEventListener("activate", (event) => event.waitUntil(uninstall()));
