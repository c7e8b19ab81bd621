// Branch and bound, as it is seen.

import { expect, test } from "./app.js";

const figures = (node) => node.locator(".figures text");

test("a cut and a broken rule look and read differently", async ({ app }) => {
  await app.open("knapsack?mode=watch&strategy=bound&step=2");
  await app.shows({ best: "none" });
  await expect(app.hook("narration")).toContainText("It weighs 7 kg, and there is room for only 4.");
  await expect(app.hook("tree").locator(".node.now")).toHaveClass(/rejected/);
  const red = await app.hook("narration").evaluate((it) => getComputedStyle(it).borderLeftColor);

  await app.open("knapsack?mode=watch&strategy=bound&step=12");
  await app.shows({ best: 11 });
  await expect(app.hook("narration")).toContainText("It breaks no rule, but it can reach 10 at most");
  await expect(app.hook("narration")).not.toHaveCSS("border-left-color", red);
  const cut = app.hook("tree").locator(".node.now");
  await expect(cut).toHaveClass(/cut/);
  await expect(figures(cut)).toHaveText(["6", "10", "11"]);
  await expect(figures(app.hook("tree").locator('[data-step="1"]'))).toHaveText(["6", "41", "–"]);
});

test("a subsequence's cut has its numbers too", async ({ app }) => {
  await app.open("increasing?items=1,2&mode=watch&strategy=bound&step=5");
  await app.shows({ best: 2, records: "3:2" });
  await expect(app.hook("narration")).toContainText("Cut the branch that skips 2.");
  await expect(figures(app.hook("tree").locator(".node.cut"))).toHaveText(["1", "1", "2"]);
});

test("the timeline has every record, and the record goes back with the step", async ({ app }) => {
  await app.open("tsp?mode=watch&step=end");
  await app.shows({ best: 27, records: /^\d+:44,\d+:36,\d+:27$/ });
  const step = Number.parseInt((await app.value("records")).split(",")[1], 10);
  await app.fill("Step", `${step}`);
  await app.shows({ best: 36 });
  await app.click("back");
  await app.shows({ best: 44 });
  await expect(app.hook("records").locator(".later")).toHaveText(["36", "27"]);
});

test("a weak and a strong bound race to the same record", async ({ app }) => {
  await app.open("tsp?mode=compare&strategy=bound&versus=strong&step=end");
  for (const [side, steps] of [111, 73].entries()) {
    await app.part(app.hook("side").nth(side)).shows({ run: "done", steps, best: 27 });
  }
});

for (const [link, found, best] of [
  ["knapsack?strategy=bound", 15, 20],
  ["tsp?strategy=strong", 36, 27],
  // The pick is in no best load, so the truth is the best load that has it.
  ["knapsack?weights=1,6,7,5,4,2&values=0,6,11,15,5,4&capacity=11&picks=1", 15, 20],
]) {
  test(`a pessimistic bound loses the best answer of ${link}`, async ({ app }) => {
    await app.open(`${link}&mode=watch&bug=pessimistic-bound&step=end`);
    await app.shows({ run: "done", best: found });
    await expect(app.hook("narration")).toContainText(`That is wrong: the best is ${best}`);
    await app.click("first-difference");
    await expect(app.hook("narration")).toContainText("may be lost here");
  });
}
