// Learners' programs through the editor: from Run to output, the cost of tracing, seeking, and the download.

import assert from "node:assert";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../tests/server.js";
import { BUILT, is, medians, seeded, table } from "./harness.js";

const program = (name) => readFileSync(new URL(`programs/${name}`, import.meta.url), "utf8");
const FINISHED = is("program", "finished");
/** A name, a file, an input, and a larger input to time the tracing by. */
const PROGRAMS = [
  ["Queens, in arrays", "queens.cpp", "8", "13"],
  ["Subsets, in vectors, strings and a set", "subsets.cpp", "10 20", "27 70"],
  ["Queens in Python", "queens.py", "8"],
];

/** Milliseconds from Run to the output. Each run has another source, so that it is compiled afresh. */
async function timeRun(page, file, input, edit = "") {
  const code = file.endsWith(".py") ? "python" : "cpp";
  const link = `editor?${new URLSearchParams({ code, source: program(file) + edit, input })}`;
  await page.timeLink(link, is("program", "idle"));
  const time = await page.timeClick("run-program", FINISHED);
  await page.waitForSelector(is("run", "done"));
  return time;
}

function native(file, input) {
  const binary = join(BUILT, file.replace(".", "-"));
  execFileSync("g++", ["-O0", "-x", "c++", "-", "-o", binary], { input: program(file) });
  const run = () => `${execFileSync(binary, { input })}`;
  const time = () => {
    const start = performance.now();
    run();
    return performance.now() - start;
  };
  return { output: run(), time };
}

/** Runs what is in the editor again. It has been compiled, so this times the traced run alone. */
async function timeAgain(page) {
  const time = await page.timeClick("run-program", FINISHED);
  await page.waitForSelector(is("run", "done"));
  return time;
}

const timeStep = (page, step, act) =>
  page.evaluate(
    ([step, act]) => {
      const slide = () =>
        Object.assign(hook("timeline"), { value: step }).dispatchEvent(new Event("input", { bubbles: true }));
      return timed(act ? () => hook(act).click() : slide, `[data-testid="steps"][data-value="${step}"]`);
    },
    [step, act],
  );

const value = (page, name) => page.getByTestId(name).getAttribute("data-value");

/** Of the tracer, whose worker was started last. A program's own memory is new for each run. */
const tracerMegabytes = (page) =>
  page.workers().at(-1).evaluate("wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength / 2 ** 20)");

async function seeking(page) {
  const rows = [];
  for (const input of ["10", "12", "13"]) {
    await timeRun(page, "queens.cpp", input);
    const [steps, random] = [Number(await value(page, "steps")), seeded(7)];
    const [seeks, neighbours] = [[], []];
    for (let round = 0; round < 8; round++) {
      const step = Math.min(steps, 100_000_000) - 10 - (round && random(Math.min(steps, 100_000_000) - 20));
      seeks.push(await timeStep(page, step));
      for (const [to, act] of [
        [step + 1, "forward"],
        [step, "back"],
        [step - 1, "back"],
      ]) {
        neighbours.push(await timeStep(page, to, act));
      }
    }
    neighbours.sort((a, b) => a - b);
    rows.push([
      steps.toLocaleString("en"),
      Math.max(...seeks),
      neighbours[12],
      neighbours.at(-1),
      await tracerMegabytes(page),
    ]);
  }
  const header = [
    "Steps in the run",
    "Slowest seek up to step 100 million, ms",
    "Next or previous step, median ms",
    "Slowest",
    "Tracer's memory, MB",
  ];
  table("Time travel in C++", header, rows);
}

function downloads() {
  const release = join(
    DIST,
    readdirSync(DIST).find((name) => name.startsWith("release-")),
  );
  const own = readdirSync(release).filter((name) => /^(editor|sandbox|runner)/.test(name));
  const ownBytes = own.reduce((sum, name) => sum + gzipSync(readFileSync(join(release, name))).length, 0);
  const rows = Object.entries(JSON.parse(readFileSync(join(release, "editor-toolchains.json")))).map(
    ([language, files]) => {
      const sizes = files
        .flatMap((file) => file.parts)
        .map((part) => statSync(join(DIST, "toolchains", part.name)).size);
      return [language, sizes.reduce((sum, size) => sum + size, ownBytes) / 1e6];
    },
  );
  table("The editor's download, with its own scripts", ["Language", "MB"], rows);
}

export async function programs(bench) {
  const [homework, traced] = [[], []];
  for (const [name, file, input, large] of PROGRAMS) {
    const page = await bench.page("editor");
    let edits = 0;
    const edited = () => timeRun(page, file, input, "\n".repeat(++edits));
    homework.push([name, await edited(), await edited(), ...(await medians([edited]))]);
    if (large) {
      const { output, time } = native(file, large);
      await timeRun(page, file, large);
      assert.equal(await value(page, "output"), output);
      const [here, there] = await medians([() => timeAgain(page), time]);
      traced.push([name, Number(await value(page, "steps")), here, there, here / there]);
    }
    await page.close();
  }
  table("From Run to output, in ms", ["Program", "First run, with the download", "Second run", "Later runs"], homework);
  table("Traced C++ against g++ -O0", ["Program", "Steps", "Here, ms", "Native, ms", "Ratio"], traced);
  const page = await bench.page("editor");
  await seeking(page);
  await page.close();
  downloads();
}
