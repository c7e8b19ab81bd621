// `node web/editor/build.js SITE` adds the editor's scripts and the toolchains to a site that Trunk has compiled.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync, transformSync } from "esbuild";
import { packToolchains } from "./toolchains.js";

const site = process.argv[2];
const here = (/** @type {string} */ path) => fileURLToPath(new URL(path, import.meta.url));

/** @type {(entry: string, format: "esm" | "iife") => string} */
const bundle = (entry, format) =>
  buildSync({
    entryPoints: [here(entry)],
    format,
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    loader: { ".py": "text" },
  }).outputFiles[0].text;

writeFileSync(join(site, "editor.js"), bundle("code-editor.js", "esm"));
writeFileSync(join(site, "sandbox-frame.js"), bundle("sandbox/frame.js", "iife"));
// The sandbox's worker cannot load a second script by its address.
const glue = join(site, "runner.js");
writeFileSync(
  join(site, "sandbox-worker.js"),
  `${readFileSync(glue, "utf8")};\n${bundle("sandbox/worker.js", "iife")}`,
);
rmSync(glue);

// Trunk's own minifier leaves these as they are, and every visitor loads them.
for (const name of ["boot.js", "start.js", "offline.js", "worker-loader.js", "page-queens.js", "page-whole.js"]) {
  const { code } = transformSync(readFileSync(join(site, name)), {
    minify: true,
    format: name.startsWith("page") ? "esm" : undefined,
    target: name === "boot.js" ? "es5" : "es2022",
  });
  writeFileSync(join(site, name), code);
}

const packed = here("../../target/toolchains");
await packToolchains(packed);
cpSync(join(packed, "toolchains.json"), join(site, "editor-toolchains.json"));
cpSync(join(packed, "toolchains"), join(site, "toolchains"), { recursive: true });
