// Packs Clang and Pyodide for the site. Each file is compressed and cut into parts that are named by their hash. So
// any host takes them, a download can be resumed, and a new release of the site leaves them as they are.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";
import { gzip } from "libdeflate";
import { CLANG_PACKAGE, sysroot } from "./cpp/sysroot.js";

const PART_BYTES = 1_000_000;
const HERE = fileURLToPath(new URL(".", import.meta.url));
const PYODIDE_PACKAGE = join(HERE, "node_modules/pyodide");
/** All that the packed files depend on. */
const INPUTS = ["package-lock.json", "toolchains.js", "cpp"];

/** @param {Uint8Array} bytes */
const sha256 = (bytes) => createHash("sha256").update(bytes).digest();

/**
 * A package as a classic script, since a worker without an origin cannot be a module in every browser.
 * @param {string} exports
 * @returns {Uint8Array}
 */
function script(exports) {
  return buildSync({
    stdin: { contents: exports, resolveDir: HERE },
    bundle: true,
    write: false,
    minify: true,
    globalName: "toolchain",
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"toolchain:///"' },
    logLevel: "error",
  }).outputFiles[0].contents;
}

/** @type {(folder: string, names: string[]) => Record<string, Uint8Array>} */
const filesIn = (folder, names) => Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));

/** @type {Record<string, () => Promise<Record<string, Uint8Array>>>} */
const TOOLCHAINS = {
  cpp: async () => ({
    "toolchain.js": script('export { runLLVM } from "@yowasp/clang";'),
    ...filesIn(CLANG_PACKAGE, ["llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm"]),
    "llvm-resources.tar": await sysroot(),
  }),
  python: async () => ({
    "toolchain.js": script(
      'export { loadPyodide } from "pyodide"; export { default as createPyodideModule } from "pyodide/pyodide.asm.mjs";',
    ),
    ...filesIn(PYODIDE_PACKAGE, ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"]),
  }),
};

/**
 * @param {Uint8Array} bytes
 * @param {string} folder
 */
function writeParts(bytes, folder) {
  // This is a twentieth smaller than the best of zlib.
  const packed = gzip(bytes, 10);
  return Array.from({ length: Math.ceil(packed.length / PART_BYTES) }, (_, index) => {
    const part = packed.subarray(index * PART_BYTES, (index + 1) * PART_BYTES);
    const name = `${sha256(part).toString("hex", 0, 10)}.bin`;
    writeFileSync(join(folder, name), part);
    return { name, size: part.length, integrity: `sha256-${sha256(part).toString("base64")}` };
  });
}

/**
 * @param {string} path a file or a folder
 * @returns {Buffer}
 */
function fingerprint(path) {
  const isFolder = statSync(path).isDirectory();
  const names = isFolder ? readdirSync(path).sort() : [];
  return sha256(isFolder ? Buffer.concat(names.map((name) => fingerprint(join(path, name)))) : readFileSync(path));
}

/**
 * Packing takes a minute or two, so it is done again only when its inputs have changed.
 * @param {string} folder gets `toolchains.json`, and the parts in `toolchains/`
 */
export async function packToolchains(folder) {
  const stamp = join(
    folder,
    sha256(Buffer.concat(INPUTS.map((name) => fingerprint(join(HERE, name))))).toString("hex"),
  );
  if (existsSync(stamp)) {
    return;
  }
  console.log("Packing the C++ and Python toolchains. This is done once.");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, "toolchains"), { recursive: true });
  /** @type {Record<string, unknown>} */
  const manifest = {};
  for (const [language, files] of Object.entries(TOOLCHAINS)) {
    manifest[language] = Object.entries(await files()).map(([name, bytes]) => ({
      name,
      parts: writeParts(bytes, join(folder, "toolchains")),
    }));
  }
  writeFileSync(join(folder, "toolchains.json"), JSON.stringify(manifest));
  writeFileSync(stamp, "");
}
