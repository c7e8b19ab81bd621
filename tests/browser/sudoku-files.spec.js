import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { CLASSIC, expect, HARD, SOLVED, test } from "./app.js";

const sample = (name) => fileURLToPath(new URL(`../../crates/core/tests/data/sudoku-text/${name}`, import.meta.url));

test("every sample file gives its expected result", async ({ app }) => {
  const cases = readFileSync(sample("expected.tsv"), "utf8").trim().split("\n").slice(1);
  for (const [file, outcome, value] of cases.map((line) => line.split("\t"))) {
    await app.open(`sudoku?grid=${HARD}`);
    await app.shows({ board: HARD });
    await app.hook("open-file").setInputFiles(sample(file));
    if (outcome === "grid") {
      await expect(app.page, file).toHaveURL((url) => decodeURIComponent(url.hash).includes(`grid=${value}`));
    } else if (outcome === "grids") {
      const grids = value.split(",");
      await app.shows({ "puzzle-count": grids.length });
      await app.hook("puzzle").last().click();
      await app.shows({ board: grids.at(-1) });
      await app.button("Close").click();
    } else {
      for (const fact of value.split("; ")) {
        const words = fact.replace(/^need /, "needs ").replace(/^(character|value) (.*)/, "“$2”");
        await expect(app.hook("error"), file).toContainText(words, { ignoreCase: true });
      }
      await app.shows(file.includes("duplicate") ? { verdict: "conflict" } : { board: HARD });
    }
  }
});

const collection = (name) => sample(`../sudoku-collections/${name}`);

test("a large collection opens whole, and a bad grid costs only itself", async ({ app }) => {
  for (const [file, count] of [
    ["sheet-100-grids.csv", 100],
    ["numbered-200.txt", 200],
    ["app-export.opensudoku", 2],
    ["gapless-one-short-row.txt", 199],
  ]) {
    await app.open("sudoku");
    await app.hook("open-file").setInputFiles(collection(file));
    await app.shows({ "puzzle-count": count });
  }
  await expect(app.hook("error")).toContainText("Line 4: a row needs 9 cells; found 8.");
});

test("a 16×16 puzzle in A to P is linked and copied in A to P", async ({ app }) => {
  const line = readFileSync(collection("16-letters.txt"), "utf8").replaceAll("\n", "").replaceAll("-", ".");
  await app.open("sudoku");
  await app.hook("open-file").setInputFiles(collection("16-letters.txt"));
  await expect(app.page).toHaveURL((url) => decodeURIComponent(url.hash).includes(`grid=${line}&alphabet=a-p`));
  await app.button("Copy").click();
  await app.button("Line").click();
  await expect(app.button("Copied")).toBeVisible();
  expect(await app.clipboard()).toBe(line);
});

test("a puzzle is pasted or dropped onto the page, or into the box", async ({ app, page }) => {
  await app.open("sudoku");
  await app.tap("r1c3");
  await app.paste(HARD.replaceAll(".", "0"));
  await app.shows({ board: HARD });
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "p.sdk"));
    return transfer;
  }, CLASSIC);
  await app.hook("board").dispatchEvent("drop", { dataTransfer });
  await app.shows({ board: CLASSIC });
  await app.button("Paste or open").click();
  await page.getByRole("textbox", { name: /Paste a line/ }).fill(SOLVED.match(/.{9}/g).join("\n"));
  await app.click("read-text");
  await app.shows({ board: SOLVED });
});

test("each way of copying a puzzle out reads back", async ({ app }) => {
  for (const format of ["Line", "Grid", "Python", "C++"]) {
    await app.open(`sudoku?grid=${HARD}`);
    await app.button("Copy").click();
    await app.button(format).click();
    await expect(app.button("Copied")).toBeVisible();
    await app.page.keyboard.press("Escape");
    await app.open(`sudoku?grid=${CLASSIC}`);
    await app.shows({ board: CLASSIC });
    await app.paste(await app.clipboard());
    await app.shows({ board: HARD });
  }
});

test("a collection over the limits is refused, and the board is kept", async ({ app, page }) => {
  await app.open("sudoku");
  await app.shows({ board: CLASSIC });
  const drop = async (text, times) => {
    const dataTransfer = await page.evaluateHandle(
      ([text, times]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text.repeat(times)], "big.txt"));
        return transfer;
      },
      [text, times],
    );
    await app.hook("board").dispatchEvent("drop", { dataTransfer });
  };
  for (const [text, times, limit] of [
    ["x", 100 * 2 ** 20 + 1, "100 MB"],
    ["\n", 100 * 2 ** 20, "No puzzle"],
    ["---\n", 25 * 2 ** 20, "No puzzle"],
    [`${HARD}\n`, 500_001, "500,000 puzzles"],
    [`${HARD}\n`, 1_200_000, "500,000 puzzles"],
  ]) {
    await drop(text, times);
    await expect(app.hook("error")).toContainText(limit);
    await app.hook("error").getByRole("button").click();
  }
  // Just under both limits at once.
  await drop(`${HARD.padEnd(208)}\n`, 500_000);
  await app.shows({ "puzzle-count": 500_000 });
  await app.shows({ board: CLASSIC });
});

/** Up to two solutions, from the rules alone. */
function naiveCount(cells) {
  const box = (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);
  const peers = (a, b) => a % 9 === b % 9 || Math.floor(a / 9) === Math.floor(b / 9) || box(a) === box(b);
  if (cells.some((digit, a) => digit && cells.some((other, b) => b < a && other === digit && peers(a, b)))) {
    return 0;
  }
  const seen = cells.map((_, a) => [...cells.keys()].filter((b) => peers(a, b)));
  const options = (cell) => [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => seen[cell].every((b) => cells[b] !== digit));
  const count = () => {
    const blanks = [...cells.keys()].filter((cell) => !cells[cell]).map((cell) => [cell, options(cell)]);
    const [cell, digits] = blanks.sort((a, b) => a[1].length - b[1].length)[0] ?? [];
    let found = digits ? 0 : 1;
    for (const digit of digits ?? []) {
      cells[cell] = digit;
      found += found < 2 ? count() : 0;
      cells[cell] = 0;
    }
    return Math.min(found, 2);
  };
  return count();
}

test("a batch in Wasm agrees with a naive solver on grids with none, one and many solutions", async ({ app }) => {
  let seed = 2027;
  const below = (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  const puzzles = Array.from({ length: 300 }, (_, index) => {
    const cells = [...SOLVED].map((digit) => (below(100) < 36 + (index % 25) ? digit : "."));
    return index % 3 ? cells.join("") : cells.with(below(81), 1 + below(9)).join("");
  });
  await app.open("sudoku");
  await app.openText(puzzles.join("\n"));
  await app.shows({ "puzzle-count": 300, batch: "idle" });
  await app.click("batch-solve");
  await app.shows({ batch: "done" });
  const [header, ...rows] = `${await app.download(app.hook("batch-download"))}`
    .trim()
    .split("\n")
    .map((row) => row.split(",").map((field) => field.replace(/^"=""(.*)"""$/, "$1")));
  const digits = (grid) => [...grid].map((digit) => Number(digit) || 0);
  expect(header).toEqual(["puzzle", "solutions", "solution"]);
  expect(rows.map(([puzzle]) => puzzle)).toEqual(puzzles);
  expect(new Set(rows.map(([, count]) => count)).size).toBe(3);
  for (const [puzzle, count, solution] of rows) {
    expect(count, puzzle).toBe(["none", "one", "many"][naiveCount(digits(puzzle))]);
    expect(
      count === "none"
        ? solution === ""
        : new RegExp(`^${puzzle}$`).test(solution) && naiveCount(digits(solution)) === 1,
    ).toBe(true);
  }
});

test("a batch can be stopped", async ({ app }) => {
  await app.open("sudoku");
  await app.openText(`${HARD}\n`.repeat(300_000));
  await app.click("batch-solve", "batch-stop");
  await expect(app.hook("batch")).toContainText("Stopped");
  await expect(app.hook("batch-download")).toHaveCount(0);
});

test("a collection is listed in Play, and leaves Watch its room", async ({ app }) => {
  await app.open("sudoku?mode=watch");
  await app.shows({ run: "paused" });
  await app.openText(`${CLASSIC}\n${HARD}\n`);
  await expect(app.hook("puzzle").last()).toBeVisible();
  await app.button("Watch").click();
  await app.shows({ run: "paused" });
  await expect(app.hook("puzzle").last()).toBeHidden();
});
