// The sandbox's worker. It is joined to the glue of crates/runner, and gives that crate the functions in `sandbox`.
// It cannot fetch anything, so its first message holds the files that it needs.

import { loadClang } from "./clang.js";
import { loadPython } from "./python.js";
import { readMemory, runWasm, writeMemory } from "./wasm.js";

const sandbox = { now: performance.now.bind(performance), readMemory, runWasm, writeMemory };
Object.assign(globalThis, { sandbox });

/**
 * Loads a toolchain's script, and answers its requests for files.
 * @param {Map<string, Blob>} files compressed, by name
 */
async function unpack(files) {
  /** @param {string} name */
  const file = (name) => {
    const type = name.endsWith(".wasm") ? "application/wasm" : "text/javascript";
    const bytes = files.get(name)?.stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(bytes, { status: bytes ? 200 : 404, headers: { "Content-Type": type } });
  };
  globalThis.fetch = async (address) => file(`${address}`.split("/").pop() ?? "");
  importScripts(URL.createObjectURL(await file("toolchain.js").blob()));
}

/** @param {{ runner: Blob, toolchain: string, files: Map<string, Blob> }} setup */
async function start({ runner, toolchain, files }) {
  await wasm_bindgen({ module_or_path: await runner.arrayBuffer() });
  if (toolchain) {
    await unpack(files);
    Object.assign(sandbox, await (toolchain === "cpp" ? loadClang() : loadPython()));
  }
  self.onmessage = ({ data }) => wasm_bindgen.receive(data);
  postMessage("ready");
}

// An error goes to the page, which replaces the worker.
self.onmessage = ({ data }) => start(data).catch(reportError);
