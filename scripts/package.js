// `node scripts/package.js ARCHIVE` packs dist/ with the licences of everything in it.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

/** @param {string[]} words */
const cargo = (...words) =>
  execFileSync("cargo", [...words, "--locked"], { cwd: root, encoding: "utf8", maxBuffer: 2 ** 26 });

/** What the compilers hold, and the file in web/editor/licences. Their npm packages come without these texts. */
const COMPILERS = [
  ["Clang, LLD, libc++ and compiler-rt, built by YoWASP (https://yowasp.org)", "llvm.txt"],
  ["wasi-libc", "wasi-libc.txt"],
  ["Pyodide, unmodified. Its source is at https://github.com/pyodide/pyodide", "pyodide.txt"],
  ["Python", "python.txt"],
  ["Emscripten, in Pyodide", "emscripten.txt"],
];

/** @returns {string[]} a section for each npm package that the editor ships, and for each part of its compilers */
function editorLicences() {
  const folder = join(root, "web/editor");
  /** @type {Record<string, { version: string, license: string, dev?: boolean }>} */
  const packages = JSON.parse(readFileSync(join(folder, "package-lock.json"), "utf8")).packages;
  const shipped = Object.entries(packages).filter(([path, { dev }]) => path && !dev);
  return [
    ...shipped.map(([path, { version, license }]) =>
      [`${path.replace("node_modules/", "")} ${version} (${license})`, ...licenceTexts(join(folder, path))].join(
        "\n\n",
      ),
    ),
    ...COMPILERS.map(([name, file]) => `${name}\n\n${readFileSync(join(folder, "licences", file), "utf8")}`),
  ];
}

/** @param {string} folder */
function licenceTexts(folder) {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  return files.map((file) => readFileSync(join(folder, file), "utf8"));
}

/** @returns {string} a section for each crate that is compiled into the site, and for the font */
function thirdParty() {
  const tree = cargo(
    "tree",
    "--package=quay-lui-web",
    "--package=quay-lui-fast-workers",
    "--package=quay-lui-runner",
    "--target=wasm32-unknown-unknown",
    "--edges=normal,no-proc-macro",
    "--prefix=none",
  );
  const shipped = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {{ name: string, version: string, license: string, source: string | null, authors: string[], manifest_path: string }[]} */
  const packages = JSON.parse(cargo("metadata", "--format-version=1")).packages;
  const sections = packages
    .filter(({ name, version, source }) => source && shipped.has(`${name} v${version}`))
    .map(({ name, version, license, authors, manifest_path }) => {
      const texts = licenceTexts(dirname(manifest_path));
      const fallback = "The crate has no licence file. The MIT and Apache-2.0 texts are beside this one.";
      return [`${name} ${version} (${license})`, authors.join(", "), ...(texts.length ? texts : [fallback])].join(
        "\n\n",
      );
    });
  const font = `Be Vietnam Pro\n\n${readFileSync(join(root, "web/static/fonts/OFL.txt"), "utf8")}`;
  return ["The Rust standard library (MIT OR Apache-2.0)", ...sections, font, ...editorLicences()].join(
    `\n\n${"=".repeat(80)}\n\n`,
  );
}

const stage = mkdtempSync(join(tmpdir(), "quay-lui-"));
const site = join(stage, "quay-lui");
cpSync(join(root, "dist"), site, { recursive: true });
for (const licence of ["LICENSE-MIT", "LICENSE-APACHE"]) {
  cpSync(join(root, licence), join(site, licence));
}
writeFileSync(join(site, "THIRD-PARTY-LICENSES.txt"), thirdParty());
execFileSync("tar", ["-czf", resolve(process.argv[2]), "-C", stage, "quay-lui"]);
rmSync(stage, { recursive: true });
console.log(`Wrote ${process.argv[2]}. Unpack it on any static host.`);
