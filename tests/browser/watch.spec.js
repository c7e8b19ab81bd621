import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { CLASSIC, expect, MARATHON, PHONE, test } from "./app.js";

const FLAT_OUT = { label: "Flat out" };

test("every reference search ends with its counts", async ({ app }) => {
  const table = readFileSync(new URL("../../crates/core/tests/data/reference-counts.tsv", import.meta.url), "utf8");
  for (const row of table.trim().split("\n").slice(1)) {
    const [page, input, strategy, find, steps, placed, rejected, undone, solutions] = row.split("\t");
    await app.open(
      `${page}?${page === "queens" ? "n" : "grid"}=${input}&mode=watch&strategy=${strategy}&find=${find}&step=end`,
    );
    await app.shows({ steps, placed, rejected, undone, solutions, run: "done" });
  }
});

test("a search is played to its end, and then backwards", async ({ app }) => {
  await app.open("queens?n=6&mode=watch");
  await app.shows({ run: "paused", steps: 0 });
  await app.choose("Speed", "100");
  await app.click("play");
  await app.shows({ run: "playing" });
  await app.shows({
    run: "done",
    steps: 197,
    placed: 31,
    rejected: 140,
    undone: 25,
    answer: "r1c2,r2c4,r3c6,r4c1,r5c3,r6c5",
  });
  await app.choose("Speed", "1000");
  await app.click("rewind");
  await app.shows({ steps: 0, run: "paused", board: "" });
});

test("218 clicks fill the 8×8 board when rejections are skipped", async ({ app }) => {
  await app.open("queens?n=8&mode=watch&pace=moves");
  await app.shows({ run: "paused" });
  await app.hook("forward").click({ clickCount: 217 });
  await app.shows({ placed: 112, undone: 105 });
  await app.click("forward");
  await app.shows({ board: "r1c1,r2c5,r3c8,r4c6,r5c3,r6c7,r7c2,r8c4", steps: 981 });
});

test("a step is told in a sentence, on the board, in the code and on the stack", async ({ app, page }) => {
  await app.open("queens?n=6&mode=watch&step=177");
  await expect(app.hook("narration")).toContainText(
    "Row 5, column 6 is rejected. It is attacked by the queen in row 1, column 2",
  );
  await expect(app.hook("narration")).toContainText("Q[1] = j − (r − i) = 6 − (5 − 1) = 2");
  await expect(app.hook("cell-r1c2")).toHaveAccessibleName(/the cause/);
  await app.shows({ board: "r1c2,r2c4,r3c1,r4c3" });
  await expect(app.hook("code").locator(".lit")).toContainText(/if safe\(r, j\):.*j = 6/);
  await expect(app.hook("stack").getByRole("listitem")).toHaveText(
    ["5)j = 6", "4)j = 3", "3)j = 1", "2)j = 4", "1)j = 2"].map((rest) => `place(${rest}`),
  );
  await app.click("forward");
  await expect(app.hook("stack").getByRole("listitem").first()).toContainText("place(5)returns");
  await app.click("back");

  await app.button("Settings").click();
  await page.getByLabel("Count rows and columns from 0").check();
  await expect(app.hook("narration")).toContainText("Row 4, column 5 is rejected");
  await expect(app.hook("code")).toContainText("for j in range(n):");
  await expect(app.hook("cell-r1c2")).toHaveAccessibleName(/^row 0, column 1/);
});

test("each strategy shows its own data", async ({ app }) => {
  for (const [link, names] of [
    ["queens?strategy=arrays", ["cols", "diags1", "diags2"]],
    ["queens?strategy=bitmask", ["cols", "left", "right", "free"]],
    ["sudoku?strategy=bitmask", ["rows[r]", "cols[c]", "boxes[b]", "free"]],
    ["sudoku?strategy=propagate", ["Candidates"]],
  ]) {
    await app.open(`${link}&mode=watch&step=9`);
    await expect(app.hook("data").getByRole("term")).toHaveText(names);
  }
});

test("the copied program runs as it is", async ({ app }) => {
  await app.open("queens?n=6&queens=r1c3&mode=watch");
  await app.part(app.hook("code")).button("Copy").click();
  await expect(app.button("Copied")).toBeVisible();
  expect(`${execFileSync("python3", { input: await app.clipboard() })}`).toBe("3 6 2 5 1 4\n");
});

test("stepping past either end, or resizing, changes nothing", async ({ app, page }) => {
  await app.open("queens?n=4&mode=watch");
  await app.click("back", "forward");
  await app.shows({ steps: 1, run: "paused" });
  await app.click("end", "forward");
  await page.setViewportSize(PHONE);
  await app.click("back");
  await app.shows({ steps: 30, run: "paused" });
});

test("an old run never writes again", async ({ app }) => {
  await app.open("queens?n=20&mode=watch&strategy=brute");
  await app.choose("Speed", FLAT_OUT);
  await app.click("play", "reset", "play");
  await app.shows({ run: "playing", steps: /\d{7}/ });
  await app.choose("Size", "4");
  await app.shows({ run: "paused", steps: 0, board: "" });
  await app.click("forward");
  await app.shows({ run: "paused", steps: 1, board: "r1c1" });
});

test("jumps, typed steps and the timeline travel, and the link follows", async ({ app, page }) => {
  await app.open("queens?n=4&mode=watch&find=all");
  await app.shows({ run: "paused" });
  for (const [key, steps] of [
    ["b", 9],
    ["b", 17],
    ["Shift+B", 9],
    ["s", 31],
    ["s", 48],
    ["Shift+S", 31],
    ["Home", 0],
    ["o", 21],
    ["ArrowRight", 22],
    ["PageDown", 23],
    ["u", 39],
  ]) {
    await page.keyboard.press(key);
    await app.shows({ steps, run: "paused" });
  }
  await app.tap("r1c4");
  await app.button("Jump").click();
  await app.click("jump-next-change");
  await app.shows({ board: "r1c4" });
  await app.fill("Step", "12");
  await app.shows({ steps: 12 });
  await app.hook("timeline").fill("70");
  await expect(page).toHaveURL(/step=70/);
  await page.reload();
  await app.shows({ steps: 70, run: "paused" });
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Next backtrack");
});

test("a search that would take years has an estimate, and is stopped and resumed", async ({ app }) => {
  await app.open("queens?n=20&mode=watch&strategy=brute&find=all&step=end");
  await app.shows({ run: "seeking" });
  await expect(app.hook("outlook")).toContainText(/1×10²⁶ steps.*years/);
  await app.click("stop");
  await app.shows({ run: "paused" });
  const stopped = Number(await app.value("steps"));
  await app.click("resume");
  await expect.poll(async () => Number(await app.value("steps"))).toBeGreaterThan(stopped);
});

test("any step of 691 million is reached from the end", async ({ app }) => {
  await app.open(`sudoku?grid=${MARATHON}&mode=watch&step=345678901`);
  await app.shows({ steps: 345678901, run: "paused" });
  const board = await app.value("board");
  await app.click("end");
  await app.shows({ run: "done" });
  await app.fill("Step", "345,678,901");
  await app.shows({ steps: 345678901, board });
});

test("a small tree is whole; a large one folds, unfolds and leads to a step", async ({ app, page }) => {
  const nodes = app.hook("tree").locator(".node");
  await app.open("queens?n=4&mode=watch&find=all&step=end");
  await expect(nodes).toHaveCount(1 + 16 + 44);
  await app.open("queens?n=6&mode=watch&step=177");
  await expect(nodes).toHaveCount(23);
  await page.getByRole("button", { name: "Unfold this subtree of 153 steps" }).getByText("153").click();
  await expect(page.getByRole("button", { name: "Fold this subtree", exact: true })).toBeVisible();
  expect(await nodes.count()).toBeGreaterThan(23);
  await app.hook("tree").locator("[data-step='47']").getByText("4", { exact: true }).click();
  await app.shows({ steps: 47 });
});

test("sixty levels down, the current node is in view and legible", async ({ app }) => {
  await app.open(`sudoku?grid=${MARATHON}&mode=watch&strategy=propagate&step=end`);
  await app.shows({ run: "done", placed: /^(6[4-9]|\d{3,})$/ });
  const current = app.hook("tree").locator(".now");
  await expect(current).toBeInViewport({ ratio: 1 });
  expect((await current.locator("text").boundingBox()).height).toBeGreaterThan(9);
  const pane = app.hook("tree").getByRole("group");
  await pane.dragTo(pane, { targetPosition: { x: 100, y: 100 }, steps: 4 });
  await expect(app.button("Follow the current node")).toHaveAttribute("aria-pressed", "false");
});

test("solutions are paged, lead to their step, and group by symmetry", async ({ app, page }) => {
  await app.open("queens?n=8&mode=watch&find=all&step=end");
  await expect(app.hook("exhibit")).toHaveCount(92 % 12);
  await page.getByLabel("Group by symmetry").check();
  await app.shows({ classes: 12 });
  await app.hook("exhibit").first().click();
  await app.shows({ steps: 982, classes: 1 });
});

test("panels fold away, and are tabs on a phone", async ({ app, page }) => {
  await app.open(`sudoku?grid=${CLASSIC}&mode=watch&step=9`);
  await app.button("Fold away: Code").click();
  await expect(app.hook("code")).toHaveCount(0);
  await app.button("Code").click();
  await expect(app.hook("code")).toBeVisible();
  await page.setViewportSize(PHONE);
  await app.button("Stack").click();
  await expect(app.hook("stack")).toContainText("solve()");
  await expect(app.hook("tree")).toHaveCount(0);
});

test("a subtree unfolded by keyboard keeps the focus, and folds again", async ({ app, page }) => {
  await app.open("queens?n=8&mode=watch&find=all&step=9000");
  await app.shows({ steps: 9000 });
  const step = await page.locator(".fold[data-fold]").first().getAttribute("data-fold");
  const fold = page.locator(`[data-fold="${step}"]`);
  for (const triangles of [0, 1]) {
    await (triangles ? page.keyboard : fold).press("Enter");
    await expect(fold.locator("path")).toHaveCount(triangles);
    await expect(fold).toBeFocused();
  }
});

test.describe("on a touch screen", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test("a run goes on while the phone is turned, and the projector view has its tree", async ({ app, page }) => {
    await app.open("queens?n=20&mode=watch");
    await app.button("Code").tap();
    await app.hook("play").tap();
    await page.setViewportSize({ width: PHONE.height, height: PHONE.width });
    await app.shows({ run: "playing", steps: /\d\d/ });
    await page.setViewportSize(PHONE);
    await app.hook("share").tap();
    await app.hook("present").tap();
    await app.button("Tree").tap();
    await expect(app.hook("tree")).toBeVisible();
  });

  test("a tap beside a sheet closes it and places nothing", async ({ app, page }) => {
    await app.open("queens");
    const { x, y } = await app.hook("cell-r2c2").boundingBox();
    await app.button("Saved").tap();
    await page.touchscreen.tap(x + 10, y + 10);
    await expect(page.locator(".popup")).toHaveCount(0);
    await app.shows({ board: "" });
  });
});
