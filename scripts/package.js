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

/** @returns {string} a section for each crate that is compiled into the site, and for the font */
function thirdParty() {
  const tree = cargo(
    "tree",
    "--package=quay-lui-web",
    "--package=quay-lui-fast-workers",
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
      const files = readdirSync(dirname(manifest_path)).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
      const texts = files.map((file) => readFileSync(join(dirname(manifest_path), file), "utf8"));
      const fallback = "The crate has no licence file. The MIT and Apache-2.0 texts are beside this one.";
      return [`${name} ${version} (${license})`, authors.join(", "), ...(texts.length ? texts : [fallback])].join(
        "\n\n",
      );
    });
  const font = `Be Vietnam Pro\n\n${readFileSync(join(root, "web/static/fonts/OFL.txt"), "utf8")}`;
  return ["The Rust standard library (MIT OR Apache-2.0)", ...sections, font].join(`\n\n${"=".repeat(80)}\n\n`);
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
