// Starts the edition of the app that the link needs. boot.js loads this script and calls `startApp`.

// A board's cells are SVG groups, which have no `click()` of their own. Scripts that drive the page by its hooks use it.
Object.assign(SVGGElement.prototype, {
  /** @this {SVGGElement} */
  click() {
    this.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  },
});

/** @param {"queens" | "whole"} edition */
function startEdition(edition) {
  document.documentElement.dataset.edition = edition;
  return keepTrying(async (failures) => {
    // A browser remembers that an import has failed, so each retry needs an address of its own.
    const [{ default: init }, wasm] = await Promise.all([
      import(`./page-${edition}.js${failures ? `?retry=${failures}` : ""}`),
      fetch(`${release}/page-${edition}_bg.wasm`),
      new Promise(whenParsed),
    ]);
    await init({ module_or_path: wasm });
  }, 0);
}

async function startApp() {
  await switchToWaitingRelease();
  const isLight = /^#\/queens(\?|$)/.test(location.hash) && !/[?&]mode=(compare|print)/.test(location.hash);
  keepOffline(startEdition(isLight ? "queens" : "whole"));

  // The light edition asks for a handover when a link leads to a page or a mode that it lacks.
  await new Promise(whenParsed);
  const splash = document.getElementById("app")?.cloneNode(true);
  addEventListener("handover", () => {
    document.getElementById("app")?.replaceWith(splash ?? "");
    explain("loading");
    startEdition("whole");
  });
}

let editorImports = 0;

/** The app calls this when it first needs the code editor, and again after a failure. */
function importEditor() {
  return import(`./editor.js${editorImports ? `?retry=${editorImports}` : ""}`).catch((error) => {
    editorImports++;
    throw error;
  });
}
