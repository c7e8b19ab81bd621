// The tuned solvers beside their peers: as Wasm, natively, and through the page.

import assert from "node:assert";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../tests/server.js";
import { BUILT, is, seeded, table } from "./harness.js";

const SETS = ["17-clue", "top1465", "hardest-1106", "hardest-11plus"];
const QUEENS = { 15: 2279184, 16: 14772512, 17: 95815104 };

/** An equivalent puzzle: digits, bands, stacks, rows and columns permuted, and perhaps transposed. */
function shuffled(puzzle, below) {
  const order = (count) => [...Array(count).keys()].reduce((all, next) => all.toSpliced(below(next + 1), 0, next), []);
  const lines = () => order(3).flatMap((band) => order(3).map((line) => 3 * band + line));
  const [digits, rows, cols, [down, across]] = [order(9), lines(), lines(), below(2) ? [9, 1] : [1, 9]];
  return rows.flatMap((row) => cols.map((col) => (digits[puzzle[down * row + across * col] - 1] ?? -1) + 1));
}

/** Each set's name and puzzles. Without a corpus, the page's own generator makes them. */
async function sets(bench) {
  if (bench.corpus) {
    return SETS.map((name) => [
      name,
      readFileSync(join(bench.corpus, `${name}.txt`), "utf8")
        .trim()
        .split(/\s+/),
    ]);
  }
  const [page, puzzles] = [await bench.page("sudoku?mode=print"), []];
  await page.getByLabel("Level").selectOption("expert");
  for (let seed = 2; seed < 42; seed++) {
    await page.timeLink(`sudoku?mode=print&seed=${seed}`, ".grids");
    puzzles.push(
      ...(await page.locator("[data-testid=sheet] figure").evaluateAll((all) => all.map((it) => it.dataset.value))),
    );
  }
  await page.close();
  return [["generated, expert", puzzles]];
}

function verify(puzzles, answers) {
  const box = (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);
  for (const [index, puzzle] of puzzles.entries()) {
    const [count, ...solution] = answers.subarray(82 * index, 82 * index + 82);
    const places = new Set(
      solution.flatMap((digit, cell) =>
        [cell % 9, 9 + Math.floor(cell / 9), 18 + box(cell)].map((unit) => 10 * unit + digit),
      ),
    );
    assert(
      count === 1 && places.size === 243 && solution.every((digit, cell) => digit && [0, digit].includes(puzzle[cell])),
    );
  }
}

function natively(contestant, input, ...more) {
  const { stdout, stderr } = spawnSync(`${BUILT}release/peers`, [contestant, ...more], { input, maxBuffer: 2 ** 28 });
  return [Number(stderr), stdout];
}

export async function solvers(bench) {
  const host = await serve(`${BUILT}web`);
  const arena = await bench.page();
  await arena.goto(`${host.url}peers.js`);
  /** A small job first lets V8 optimise the code. */
  const asWasm = (contestant, input, warmUp) =>
    arena.evaluate(
      async ([contestant, input, warmUp]) => {
        const peers = await import("./peers.js");
        await peers.default();
        const argument = (value) => (typeof value === "string" ? Uint8Array.fromBase64(value) : value);
        for (let round = 0; round < 3; round++) {
          peers[contestant](argument(warmUp));
          await new Promise((next) => setTimeout(next, 100));
        }
        const [given, start] = [argument(input), performance.now()];
        const result = peers[contestant](given);
        return [performance.now() - start, result.toBase64?.() ?? result];
      },
      [contestant, input, warmUp],
    );

  const [below, rows] = [seeded(2027), []];
  for (const [name, originals] of await sets(bench)) {
    const count = name.startsWith("hardest") ? 20_000 : 100_000;
    const puzzles = Array.from({ length: count }, (_, index) => shuffled(originals[index % originals.length], below));
    const bytes = Buffer.from(puzzles.flat());
    const times = [];
    for (const contestant of ["sudoku_crate", "sudoku_ours"]) {
      const [time, answers] = await asWasm(contestant, bytes.toString("base64"), bytes.toString("base64", 0, 81 * 500));
      const [nativeTime, nativeAnswers] = natively(contestant, bytes);
      verify(puzzles, Buffer.from(answers, "base64"));
      assert(nativeAnswers.equals(Buffer.from(answers, "base64")));
      times.push(time, nativeTime);
    }
    const [peer, nativePeer, ours, nativeOurs] = times;
    const page = await bench.page("sudoku", { cores: 1 });
    const buffer = Buffer.from(puzzles.map((puzzle) => puzzle.join("")).join("\n"));
    await page.getByTestId("open-file").setInputFiles({ name: "set.txt", mimeType: "text/plain", buffer });
    await page.waitForSelector(is("puzzle-count", count));
    await page.waitForTimeout(500);
    const inPage = await page.timeClick("batch-solve", is("batch", "done"));
    assert((await page.getByTestId("batch").textContent()).includes(`One solution: ${count.toLocaleString("en")};`));
    await page.close();
    rows.push([
      name,
      ...[peer, ours].map((time) => (1000 * time) / count),
      peer / ours,
      peer / inPage,
      nativePeer / nativeOurs,
    ]);
  }
  table(
    "Sudoku, up to two solutions, one thread",
    ["Set", "Crate, µs", "Ours, µs", "Ratio in Wasm", "Through the page", "Natively"],
    rows,
  );

  const counts = [];
  for (const [n, total] of Object.entries(QUEENS)) {
    const timeOf = ([time, count]) => assert.equal(Number(count), total) ?? time;
    const [baseline, ours, plain] = [
      timeOf(await asWasm("queens_baseline", Number(n), 12)),
      timeOf(await asWasm("queens_ours", Number(n), 13)),
      timeOf(await asWasm("queens_plain_simd", Number(n), 13)),
    ];
    const inPage = [];
    for (const cores of [1, 2]) {
      const page = await bench.page(`queens/count?n=${n}`, { cores });
      inPage.push(await page.timeClick("count-start", is("count", total)));
      await page.close();
    }
    const native = timeOf(natively("queens_baseline", "", n)) / timeOf(natively("queens_ours", "", n));
    counts.push([
      n,
      baseline,
      ours,
      baseline / ours,
      baseline / inPage[0],
      inPage[0] / inPage[1],
      baseline / plain,
      native,
    ]);
  }
  table(
    "Counting queens",
    [
      "n",
      "Baseline, ms",
      "Ours, ms",
      "Ratio in Wasm",
      "Through the page",
      "Two workers over one",
      "Without relaxed SIMD",
      "Natively",
    ],
    counts,
  );
  await arena.close();
  host.close();
}
