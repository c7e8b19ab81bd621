// Every feature through the page, from the action to the result, on a usual and a large input.

import { ANSWERED, is, MARATHON, seeded, table } from "./harness.js";

const below = seeded(99);
const numbers = (count, bound) => Array.from({ length: count }, () => 1 + below(bound) * 997 + below(997));
const letters = (side) =>
  Array.from({ length: side }, () => Array.from({ length: side }, () => "ABC"[below(3)]).join(""));
const subset = (count, bound) => {
  const items = numbers(count, bound);
  return `subset-sum?items=${items}&target=${items.reduce((sum, item, place) => sum + (place % 3 ? 0 : item), 0)}`;
};

const knapsack = (count, bound) => {
  const weights = numbers(count, bound);
  const capacity = Math.floor(weights.reduce((sum, weight) => sum + weight) / 2);
  return `knapsack?weights=${weights}&values=${numbers(count, bound)}&capacity=${capacity}`;
};
/** A graph that these colours suffice for, since only vertices of different remainders are joined. */
const colouring = (n, colours, percent) => {
  const vertices = Array.from({ length: n }, (_, vertex) => vertex + 1);
  const edges = (a) =>
    vertices.filter((b) => a < b && (b - a) % colours && below(100) < percent).map((b) => `${a}-${b}`);
  return `colouring?n=${n}&colours=${colours}&edges=${vertices.flatMap(edges)}`;
};

/** A usual link and a large one. */
const INPUTS = {
  Queens: ["queens?n=8", "queens?n=32"],
  Sudoku: ["sudoku?seed=11&level=expert", "sudoku?seed=11&size=16&level=hard"],
  "Subset Sum": [subset(8, 1), subset(40, 10 ** 9)],
  Increasing: [`increasing?items=${numbers(12, 1)}`, `increasing?items=${numbers(200, 1)}`],
  Accelerating: [`accelerating?items=${numbers(12, 1)}`, `accelerating?items=${numbers(200, 1)}`],
  Knight: ["knight?n=6", "knight?n=12&start=r5c7"],
  "Word search": [`word-search?grid=${letters(6)}&word=ABCA`, `word-search?grid=${letters(20)}&word=ABCABACBCA`],
  Maze: ["maze?n=13&seed=5", "maze?n=41&seed=5"],
  Enumeration: ["enumerate?kind=permutations&n=4", "enumerate?kind=permutations&n=20"],
  Sums: [
    "sums?items=2,3,5,7&target=30",
    `sums?items=${Array.from({ length: 50 }, (_, at) => 1000 + 37 * at)}&target=1000000`,
  ],
  Knapsack: [knapsack(10, 1), knapsack(40, 10 ** 6)],
  Salesman: ["tsp?n=8", "tsp?n=16"],
  Colouring: [colouring(12, 3, 40), colouring(40, 5, 40)],
};

const HARD_GRIDS = [
  ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
  ".....6....59.....82....8....45........3........6..3.54...325..6..................",
  MARATHON,
  "..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2....",
  "349618572782359...651742389273895...195476238864231957527164893918523764436987125",
  `11${".".repeat(79)}`,
  "1".repeat(81),
  ".".repeat(81),
];

/** The slowest verdict over random moves, which soon include doomed ones with their blame. */
async function slowestMove(page) {
  let slowest = 0;
  for (let move = 0; move < 12; move++) {
    const time = await page.evaluate(
      ([choice, answered]) => {
        const all = [...document.querySelectorAll("[role=gridcell]:not(.given)")];
        const near = all.filter((cell) => cell.matches(".chess .region:not(.taken)"));
        const cells = near.length ? near : all;
        cells[choice % cells.length].dispatchEvent(new MouseEvent("click", { bubbles: true }));
        return timed(() => hook(`digit-${1 + (choice % 9)}`)?.click(), answered);
      },
      [below(10 ** 6), ANSWERED],
    );
    slowest = Math.max(slowest, time);
    if (await page.locator(is("verdict", "conflict")).count()) {
      await page.timeClick("undo", ANSWERED);
    }
  }
  return slowest;
}

async function problem(bench, link) {
  const page = await bench.page(link);
  await page.waitForURL((url) => !url.hash.includes("sudoku") || !url.hash.includes("grid=53..7"));
  await page.waitForSelector(ANSWERED);
  const puzzle = page.url().split("#/")[1];
  const hint = await page.timeClick("hint", "[role=gridcell]:is(.hint, .digits .region)");
  const move = await slowestMove(page);
  const solve = await page.timeClick("solve", is("verdict", "solved"));
  const rests = (step) => `main:has(${is("steps", step)}) ${is("run", "paused")}, ${is("run", "done")}`;
  await page.timeLink(`${puzzle}&mode=watch&find=all&step=1`, rests(1));
  const seek = await page.timeLink(`${puzzle}&mode=watch&find=all&step=5000`, rests(5000));
  const unfold = await page.evaluate(() => {
    const fold = document.querySelector(".fold[data-fold]:has(path)");
    const unfolded = `main:not(:has([data-fold="${fold?.dataset.fold}"] path))`;
    return fold ? timed(() => fold.dispatchEvent(new MouseEvent("click", { bubbles: true })), unfolded) : "–";
  });
  const share = await page.timeClick("share", "[data-testid=export-board]");
  const start = performance.now();
  await Promise.all([
    page.waitForEvent("download"),
    page.evaluate(() => hook("export-board").querySelector("button + button").click()),
  ]);
  const exported = performance.now() - start;
  await page.close();
  return [move, hint, solve, seek, unfold, share, exported];
}

export async function features(bench) {
  const rows = [];
  for (const [name, links] of Object.entries(INPUTS)) {
    for (const [index, link] of links.entries()) {
      rows.push([`${name}, ${index ? "large" : "usual"}`, ...(await problem(bench, link))]);
    }
  }
  table(
    "Features, in ms",
    ["Input", "Verdict and blame, worst of 12", "Hint", "Solve", "Seek", "Unfold", "Share", "PNG"],
    rows,
  );

  const page = await bench.page("sudoku");
  const counted = (grid) =>
    `main:has(${is("board", grid)}):has(${ANSWERED}) [data-testid=uniqueness]:not([data-value=checking])`;
  const worst = async (inputs, time) => {
    const times = [];
    for (const input of inputs) {
      times.push(await time(input));
    }
    return Math.max(...times);
  };
  const generate = async (query) => {
    // With nothing saved, the classic puzzle stands in until the new one is made.
    await page.evaluate(() => localStorage.clear());
    return page.timeLink(`sudoku?${query}`, '[data-testid=board]:not([data-value^="53..7....6"])');
  };
  const open = (count) =>
    page.evaluate(
      ([line, count, opened]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([line.repeat(count)], "puzzles.txt"));
        return timed(() => dispatchEvent(new DragEvent("drop", { dataTransfer })), opened);
      },
      [`${MARATHON}\n`, count, is("puzzle-count", count)],
    );
  const orders = ["easy", "medium", "hard", "expert"].flatMap((level) =>
    [1, 2, 3, 4, 5].map((seed) => `level=${level}&seed=${seed}`),
  );
  table(
    "Sudoku and Queens extras, in ms",
    ["Feature", "Time"],
    [
      [
        "Verdict and uniqueness, worst of the 8 hard grids",
        await worst(HARD_GRIDS, (grid) => page.timeLink(`sudoku?grid=${grid}`, counted(grid))),
      ],
      ["New 9×9 puzzle, worst of 20", await worst(orders, generate)],
      ["New 16×16 puzzle", await generate("size=16&level=medium&seed=3")],
      ["Open 1,000 puzzles", await open(1000)],
      ["Open 500,000 puzzles", await open(500_000)],
      [
        "Construct 1,000,000 queens",
        await page.timeLink("queens/construct?n=1000000", `.tuned ${is("verdict", "solved")}`),
      ],
    ],
  );
  await page.close();
}
