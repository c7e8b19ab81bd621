// Starts the Wasm worker that its name asks for, in the build that suits this browser and this edition.

// (module (func (drop (i8x16.relaxed_swizzle (local.get 0) (local.get 0))))), with a v128 local.
const RELAXED_SIMD = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 14, 1, 12, 1, 1, 123, 32, 0, 32, 0, 253, 128, 2, 26,
  11,
];
const [job, edition] = self.name.split(" ");
const wanted = job === "revision" ? "worker" : job;
const isRelaxed = wanted === "counter" && WebAssembly.validate(new Uint8Array(RELAXED_SIMD));
const isLight = wanted.startsWith("worker") && edition === "queens";
const build = isRelaxed ? "counter-relaxed" : isLight ? `${wanted}-queens` : wanted;

const wasm = fetch(`./${build}_bg.wasm`);
importScripts(`./${build}.js`);
const ready = wasm_bindgen({ module_or_path: wasm });

// The page sends nothing until it gets "ready". Errors go to the page, which replaces the worker.
self.onmessage = ({ data }) => wasm_bindgen[job === "revision" ? "revise" : "receive"](data);
ready.then(() => postMessage("ready"), reportError);
