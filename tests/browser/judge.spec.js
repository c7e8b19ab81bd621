// Verdicts on real programs: every model and style is accepted, and every seeded mistake is refused and found.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { load, pointsAt } from "../mistakes/index.js";
import { DIST } from "../server.js";
import { expect, test } from "./app.js";
import { EXERCISES, EXTENSIONS, mark, model } from "./exercises.js";

const { programs, mistakes } = load();
const outcomes = (results) => Object.fromEntries(Object.entries(results).map(([file, it]) => [file, it.outcome]));
const all = (files, outcome) => Object.fromEntries(Object.keys(files).map((file) => [file, outcome]));

test.describe.configure({ timeout: 900_000 });

test("every model, and every program in a student's style, is accepted", async ({ app }) => {
  const models = EXERCISES.flatMap((name) => EXTENSIONS.map((it) => [`model_${name}.${it}`, model(name, it)]));
  const files = { ...programs, ...Object.fromEntries(models) };
  expect(EXERCISES.length).toBeGreaterThanOrEqual(24);
  expect(outcomes(await mark(app, files))).toEqual(all(files, "accepted"));
});

/** Runs programs with g++ and python3. It gives what one prints, without its white space, or `null` if it fails. */
function nativeRunner(folder) {
  const flags = ["-w", "-fsanitize=bounds", "-fsanitize-undefined-trap-on-error", "-D_GLIBCXX_ASSERTIONS"];
  const header = join(folder, "all.h");
  writeFileSync(header, "#include <bits/stdc++.h>\n");
  spawnSync("g++", [...flags, "-x", "c++-header", header]);
  const binaries = new Map();
  const compiled = (source) => {
    if (!binaries.has(source)) {
      binaries.set(source, join(folder, `${binaries.size}`));
      const { status } = spawnSync(
        "g++",
        [...flags, "-include", header, "-x", "c++", "-", "-o", binaries.get(source)],
        { input: source },
      );
      expect(status).toBe(0);
    }
    return [binaries.get(source), []];
  };
  return (file, source, input) => {
    const command = file.endsWith(".py") ? ["python3", ["-c", source]] : compiled(source);
    const { status, stdout } = spawnSync(...command, { input, timeout: 60_000 });
    return status === 0 ? `${stdout}`.replace(/\s+/g, " ").trim() : null;
  };
}

for (const extension of EXTENSIONS) {
  test(`seeded mistakes in .${extension} are refused on an input that fails natively too, and most are pointed at`, async ({
    app,
  }) => {
    const seeded = mistakes.filter(({ file }) => file.endsWith(extension));
    const results = await mark(app, Object.fromEntries(seeded.map(({ file, source }) => [file, source])));
    const folder = mkdtempSync(join(tmpdir(), "quay-lui-"));
    const [run, found] = [nativeRunner(folder), {}];
    for (const mistake of seeded) {
      const { file, source, original, kind } = mistake;
      const { outcome, input } = results[file];
      expect.soft(outcome, file).toMatch(/wrong|crashed|too-slow/);
      if (outcome !== "too-slow") {
        const right = run(file, original, input);
        expect.soft(right, file).not.toBeNull();
        expect.soft(run(file, source, input), file).not.toBe(right);
      }
      found[kind] = [...(found[kind] ?? []), pointsAt(mistake, results[file])];
    }
    rmSync(folder, { recursive: true });
    const share = (hits) => `${hits.filter(Boolean).length}/${hits.length}`;
    console.log(
      `.${extension}:`,
      Object.entries(found)
        .map(([kind, hits]) => `${kind} ${share(hits)}`)
        .join(", "),
    );
    expect(seeded.length).toBeGreaterThanOrEqual(50);
    expect(Object.values(found).flat().filter(Boolean).length).toBeGreaterThanOrEqual((2 / 3) * seeded.length);
  });
}

test("a line puzzle accepts just the orders that the judge accepts, of those one change away", async ({ app }) => {
  const release = readdirSync(DIST).find((name) => name.startsWith("release-"));
  const [right, wrong] = [{}, {}];
  for (const name of EXERCISES.slice(0, 10)) {
    const exercise = JSON.parse(readFileSync(join(DIST, release, `exercises/en/${name}.json`)));
    exercise.programs.forEach(({ line_puzzle: { context, rows, lines } }, language) => {
      const add = (files, texts) => {
        const body = rows.map(({ indent }, place) => `${" ".repeat(indent)}${texts[place]}\n`).join("");
        files[`${Object.keys(files).length}${files === right ? "r" : "w"}_${name}.${EXTENSIONS[language]}`] =
          context.join(body);
      };
      const texts = rows.map(({ text }) => text);
      rows.forEach((row, place) => {
        const next = rows[place + 1];
        if (row.group !== null && next?.group != null && row.indent === next.indent) {
          add(row.group === next.group ? right : wrong, texts.with(place, next.text).with(place + 1, row.text));
        }
      });
      for (const { text, replaces } of lines.filter(({ why_wrong }) => why_wrong)) {
        add(wrong, texts.with(texts.indexOf(replaces), text));
      }
    });
  }
  const results = outcomes(await mark(app, { ...right, ...wrong }));
  expect(Object.keys(wrong).length).toBeGreaterThan(60);
  expect(
    Object.keys(results)
      .filter((file) => results[file] === "accepted")
      .sort(),
  ).toEqual(Object.keys(right).sort());
});
