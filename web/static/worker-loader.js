// Starts the Wasm worker. The page passes its release in the query, so that a worker from the
// browser's cache never meets a newer page.
importScripts(`./worker.js${location.search}`);
const ready = wasm_bindgen({ module_or_path: `./worker_bg.wasm${location.search}` });

// Messages that arrive early wait here, in order. Errors go to the page, which replaces the worker.
self.onmessage = ({ data }) => ready.then(() => wasm_bindgen.receive(data)).catch(reportError);
