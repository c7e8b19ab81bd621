import { expect, PROBLEMS, test } from "./app.js";

test("Predict explains each kind of wrong pick, and a right one scores", async ({ app, page }) => {
  const pick = (name) => app.hook("choice").filter({ hasText: name }).click();
  await app.open("queens?n=8&mode=predict&seed=1");
  await app.shows({ score: "0/0" });
  const seen = new Set();
  const picks = ["column 1", "Backtrack", "column 2", "column 3", "column 4", "column 8"];
  const truths = [];
  for (const name of picks) {
    if (seen.size > 0) {
      await app.button("Try again").click();
    }
    for (let question = 0; question < 10; question++) {
      await pick(name);
      await app.shows({ score: new RegExp(`/${question + 1}$`) });
      seen.add(await app.hook("narration").locator("strong").textContent());
      truths[question] = await page.locator(".choices .solution").textContent();
      await app.click("forward");
    }
  }
  expect([...seen].sort()).toEqual([
    "Legal, but not next.",
    "Right.",
    "That one is illegal.",
    "That one was tried already.",
    "Too soon to backtrack.",
  ]);

  await app.button("Try again").click();
  for (const truth of truths) {
    await (truth === "Backtrack" ? pick(truth) : app.tap(truth.replace(/row (\d), column /, "r$1c")));
    await app.click("forward");
  }
  await app.shows({ score: "10/10" });
  await app.button("Copy the result").click();
  await expect.poll(app.clipboard).toMatch(/10\/10 ✓{10}\n.*seed=1/);
});

for (const problem of PROBLEMS) {
  test(`${problem} asks ten questions`, async ({ app }) => {
    await app.open(`${problem}?mode=predict`);
    for (let question = 1; question <= 10; question++) {
      await app.hook("choice").nth(0).click();
      await app.shows({ score: new RegExp(`/${question}$`) });
      await app.click("forward");
    }
    await expect(app.hook("narration")).toContainText("right out of 10");
  });
}

test("Compare keeps two strategies on one clock, and plots their growth", async ({ app }) => {
  await app.open("sudoku?mode=compare&strategy=in-order&versus=mrv&step=100");
  const [slow, quick] = [0, 1].map((index) => app.part(app.hook("side").nth(index)));
  await app.click("forward");
  await slow.shows({ steps: 101, run: "paused" });
  await quick.shows({ steps: 101, run: "paused" });
  await app.choose("Speed", "30000");
  await app.click("play");
  await quick.shows({ run: "done", steps: 240, placed: 51 });
  await slow.shows({ run: "done", steps: 41810, placed: 4208 });

  await app.open("queens?mode=compare&strategy=scan&versus=brute&find=all");
  const csv = `${await app.download(app.hook("growth-download"))}`;
  expect(csv).toContain("\n8,scan,17868,2056,13664,2056,92,4.032e4\n");
  expect(csv).toContain("\n4,brute,428,86,254,");
  await expect(app.hook("plot").locator("polyline")).toHaveCount(3);
});

for (const [link, end, words] of [
  ["sudoku?bug=no-undo", { placed: 12, answer: "none" }, "this run has missed it"],
  ["sudoku?bug=late-undo", { placed: 4208, solutions: 1 }, "every step is the same"],
  ["sudoku?bug=greedy", { undone: 0, answer: "none" }, "the 1 in row 1, column 3"],
  ["queens?bug=no-undo", { steps: 982, solutions: 1 }, "every step is the same"],
  ["queens?bug=no-undo&strategy=arrays", { answer: "none" }, "this run has missed it"],
  ["queens?n=4&bug=no-diagonal", { answer: "r1c1,r2c2,r3c3,r4c4" }, "This “solution” is wrong"],
  ["subset-sum?items=3,-4,8,9&target=5&bug=negative-items", { answer: "none" }, "missed a solution: {-4, 9}"],
  ["subset-sum?bug=flipped-cut", { steps: 0, answer: "none" }, "missed a solution"],
]) {
  test(`${link} runs to its known result, and leaves the verdict alone`, async ({ app }) => {
    await app.open(`${link}&mode=watch&step=end`);
    await app.shows({ run: "done", ...end });
    await expect(app.hook("broken")).toContainText(words);
    await expect(app.hook("code").locator(".changed")).toHaveCount(1);
    await app.button("Play").first().click();
    await app.click("solve");
    await app.shows({ verdict: "solved" });
  });
}

test("an experiment is a switch, and jumps to its first difference", async ({ app }) => {
  await app.open("queens?n=4&mode=watch");
  await app.choose("Break it", "no-diagonal");
  await app.click("first-difference");
  await app.shows({ steps: 3, board: "r1c1,r2c2" });
  await expect(app.hook("broken")).toContainText("Row 2, column 2 is rejected");

  await app.open("subset-sum?mode=watch");
  await app.choose("Break it", "negative-items");
  await expect(app.hook("cell-r1c2")).toContainText("−4");
  await app.choose("Break it", "");
  await expect(app.hook("broken")).toHaveCount(0);
  await expect(app.hook("error")).toHaveCount(0);
  await expect(app.hook("cell-r1c2")).toContainText("6");
});

test("a question about the knight marks its own jumps only", async ({ app, page }) => {
  await app.open("knight?n=6&mode=predict&strategy=warnsdorff");
  for (let question = 0; question < 5; question++) {
    const choices = await app.hook("choice").filter({ hasNotText: "Backtrack" });
    await expect(choices.first()).toBeVisible();
    await expect(page.locator("[role=gridcell].twin")).toHaveCount(await choices.count());
    await choices.first().click();
    await app.click("forward");
  }
});

test("negative items are named as an experiment in every search, and never called harmless", async ({ app }) => {
  const link = "subset-sum?items=3,-4,9,5&target=5&bug=negative-items";
  for (const mode of ["compare", "predict", "print", "watch"]) {
    await app.open(`${link}&mode=${mode}`);
    await expect(app.hook("broken")).toHaveCount(1);
  }
  await app.open(`${link}&mode=watch&find=all&step=end`);
  await app.shows({ run: "done" });
  await app.page.waitForTimeout(500);
  await expect(app.hook("broken")).not.toContainText("same as in the right run");
});

test("an answered question is seen again, and cannot be answered twice", async ({ app }) => {
  await app.open("queens?n=6&mode=predict&seed=1");
  await app.hook("choice").first().click();
  const feedback = await app.hook("narration").textContent();
  await app.click("forward");
  await expect(app.hook("narration")).toContainText("Question 2");
  await app.hook("score").getByRole("button").click();
  await app.hook("choice").last().click();
  await expect(app.hook("narration")).toHaveText(feedback);
  await app.shows({ score: /\/1$/ });
});

test("a figure without panels has room for its buttons", async ({ app, page }) => {
  await app.open("lessons/maze");
  const transport = page.locator(".watch:not(:has(.panels)) .transport").first();
  await transport.scrollIntoViewIfNeeded();
  expect(await transport.evaluate((card) => card.scrollWidth - card.clientWidth)).toBe(0);
});
