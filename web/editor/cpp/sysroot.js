// Makes the headers and libraries that the page's Clang reads.

import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { createTar, parseTar } from "nanotar";
import { CLANG, HEADER, RARE_HEADERS, RUNTIME, runTool, UNCHECKED } from "./commands.js";

/** @typedef {Map<string, Uint8Array>} Files by their path below /usr */

export const CLANG_PACKAGE = fileURLToPath(new URL("../node_modules/@yowasp/clang/gen", import.meta.url));
const NEEDED = [
  /^include\/(c\+\+\/v1\/(?!__cxx03|experimental|module\.)|wasm32-wasip1\/)/,
  /^include\/(__std\w+|std\w+|limits|float|inttypes|iso646|__float_\w+)\.h$/,
  /^lib\/.*\/(crt1-command\.o|(libc|libc\+\+|libc\+\+abi|libc-printscan-long-double|libclang_rt\.builtins)\.a)$/,
];
const WITH_INDEX_CHECKS = ["__vector/vector.h", "__vector/vector_bool.h", "string", "array", "deque", "bitset"];
const INDEX_CHECK = /_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS\((__\w+) (<=?) (size\(\)|_Size),/g;

/** @param {string} path */
const here = (path) => new URL(path, import.meta.url);

/**
 * @param {Uint8Array} archive
 * @returns {Files}
 */
function neededFiles(archive) {
  const entries = parseTar(new Uint8Array(archive)).filter(({ name }) => NEEDED.some((kind) => kind.test(name)));
  return new Map(entries.flatMap(({ name, type, data }) => (type === "file" && data ? [[name, data]] : [])));
}

/** @param {Files} files */
function addOwnHeaders(files) {
  for (const entry of readdirSync(here("include"), { recursive: true, encoding: "utf8" })) {
    const name = entry.replaceAll("\\", "/");
    if (/(\.h|_handler)$/.test(name)) {
      files.set(`include/c++/v1/${name}`, readFileSync(here(`include/${name}`)));
    }
  }
  for (const name of WITH_INDEX_CHECKS) {
    const header = new TextDecoder().decode(files.get(`include/c++/v1/${name}`));
    const patched = header.replace(INDEX_CHECK, "_QUAY_LUI_CHECK_INDEX($1, $2, $3,");
    if (patched === header) {
      throw new Error(`libc++'s ${name} no longer has the index check that the build replaces`);
    }
    files.set(`include/c++/v1/${name}`, Buffer.from(patched));
  }
  files.set(UNCHECKED.path.slice("/usr/".length), Buffer.from(UNCHECKED.text));
}

/**
 * Clang's loader needs each folder listed before what is in it.
 * @param {Files} files
 */
function archive(files) {
  const folders = [...files.keys()].flatMap((name) =>
    [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index)),
  );
  const entries = [
    ...[...new Set(folders)].map((name) => ({ name })),
    ...[...files].map(([name, data]) => ({ name, data })),
  ];
  return createTar(entries, { attrs: { mtime: 0 } });
}

/**
 * Loads LLVM with these files as its /usr.
 * @param {Files} files
 */
async function llvmWith(files) {
  // The package reads /usr from the archive beside it, so a copy of the package gets ours.
  const copy = mkdtempSync(join(tmpdir(), "quay-lui-clang-"));
  cpSync(CLANG_PACKAGE, copy, { recursive: true });
  writeFileSync(join(copy, "llvm-resources.tar"), archive(files));
  renameSync(join(copy, "bundle.js"), join(copy, "bundle.mjs"));
  /** @type {typeof import("@yowasp/clang")} */
  const { runLLVM } = await import(pathToFileURL(join(copy, "bundle.mjs")).href);
  await runLLVM(undefined, {}, { fetchProgress() {} });
  rmSync(copy, { recursive: true });
  return runLLVM;
}

/** @returns {Promise<Uint8Array>} the archive to ship in place of the one that comes with Clang */
export async function sysroot() {
  const files = neededFiles(readFileSync(join(CLANG_PACKAGE, "llvm-resources.tar")));
  addOwnHeaders(files);
  const llvm = await llvmWith(files);
  /** @type {(path: string, bytes: Uint8Array) => void} */
  const add = (path, bytes) => void files.set(path.slice("/usr/".length), bytes);

  const optimise = [...CLANG, "-emit-obj", "-O2"];
  const unchecked = optimise.filter((option) => !option.startsWith("-fsanitize"));
  for (const [index, name] of ["runtime.cpp", "library.cpp"].entries()) {
    add(
      RUNTIME[index],
      runTool(llvm, [...unchecked, "-Wall", "-Wextra", "-Werror", name], { [name]: readFileSync(here(name)) }),
    );
  }
  // These become one file. Clang never closes a header that it skips, and here it can hold only 128 files open.
  const rare = new TextDecoder().decode(runTool(llvm, [...CLANG, "-E", "-dD", "-P", "-x", "c++", RARE_HEADERS], {}));
  add(RARE_HEADERS, Buffer.from(`#pragma clang system_header\n${rare.slice(rare.indexOf("#define QUAY_LUI_RARE"))}`));
  const source = "/usr/include/c++/v1/quay-lui/precompiled.h";
  const precompile = ["-emit-pch", "-fpch-instantiate-templates", "-fmodules-codegen", "-x", "c++-header", source];
  const header = runTool(llvm, [...CLANG, ...precompile], {});
  add(HEADER, header);
  add(RUNTIME[2], runTool(llvm, [...optimise, "-x", "precompiled-header", "in.pch"], { "in.pch": header }));
  return archive(files);
}
