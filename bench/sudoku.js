// The tuned Sudoku solver beside the `sudoku` crate: as Wasm, through the page, and natively.

import assert from "node:assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openArena } from "./arena.js";
import { is, medians, seeded, table } from "./harness.js";

const SETS = ["17-clue", "top1465", "hardest-1106", "hardest-11plus"];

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

async function throughThePage(bench, puzzles) {
  const page = await bench.page("sudoku", { cores: 1 });
  const buffer = Buffer.from(puzzles.map((puzzle) => puzzle.join("")).join("\n"));
  await page.getByTestId("open-file").setInputFiles({ name: "set.txt", mimeType: "text/plain", buffer });
  await page.waitForSelector(is("puzzle-count", puzzles.length));
  await page.waitForTimeout(700);
  const time = await page.timeClick("batch-solve", is("batch", "done"));
  const summary = await page.getByTestId("batch").textContent();
  assert(summary.includes(`One solution: ${puzzles.length.toLocaleString("en")};`));
  await page.close();
  return time;
}

export async function sudoku(bench) {
  const [arena, below, rows] = [await openArena(bench), seeded(2027), []];
  for (const [name, originals] of await sets(bench)) {
    const count = name.startsWith("hardest") ? 20_000 : 100_000;
    const puzzles = Array.from({ length: count }, (_, index) => shuffled(originals[index % originals.length], below));
    const bytes = Buffer.from(puzzles.flat());
    const ways = (contestant) => {
      const [, expected] = arena.natively(contestant, bytes);
      verify(puzzles, expected);
      const timeOf = ([time, answers]) => assert(expected.equals(Buffer.from(answers, "base64"))) ?? time;
      return [
        () => arena.asWasm(contestant, bytes.toString("base64"), bytes.toString("base64", 0, 81 * 500)).then(timeOf),
        () => timeOf(arena.natively(contestant, bytes)),
      ];
    };
    const [peer, nativePeer, ours, nativeOurs, inPage] = await medians([
      ...ways("sudoku_crate"),
      ...ways("sudoku_ours"),
      () => throughThePage(bench, puzzles),
    ]);
    const each = [peer, ours].map((time) => (1000 * time) / count);
    rows.push([name, ...each, peer / ours, peer / inPage, nativePeer / nativeOurs]);
  }
  arena.close();
  table(
    "Sudoku, up to two solutions, one thread",
    ["Set", "Crate, µs", "Ours, µs", "Ratio in Wasm", "Through the page", "Natively"],
    rows,
  );
}
