import { expect, PROBLEMS, test } from "./app.js";

/** For each: a link; taps that are a conflict, doomed and solved; and the end of its search. */
const GAMES = [
  ["subset-sum?items=8,6,7,5,3,10,9&target=12", "r1c1,r1c2", "r1c1", "r1c3,r1c4", { answer: "3,9" }],
  ["increasing?items=5,6,2,3,4", "r1c2,r1c3", "r1c1", "r1c3,r1c4,r1c5", { answer: "2,3,4" }],
  ["accelerating?items=1,2,5,8,9", "r1c1,r1c2,r1c3", "r1c2", "r1c1,r1c3,r1c4,r1c5", { answer: "1,5,8,9" }],
  ["word-search?grid=VIỆ,ĐIT&word=việt", "r1c2", null, "r1c1,r1c2,r1c3,r2c3", { answer: "r1c1,r1c2,r1c3,r2c3" }],
  ["maze?n=3&walls=0c", "r2c2", "r1c3", "r3c1,r3c3", { answer: "r1c1,r2c1,r3c1,r3c2,r3c3", undone: 2 }],
  ["enumerate?kind=permutations&n=3", "r1c2,r2c2", "r1c2", "r1c1,r2c2,r3c3", { answer: "1,2,3", solutions: 6 }],
  ["sums?items=2,3,6&target=8", "r1c2,r1c1", "r1c2", "r1c1,r1c3", { answer: "2,2,2,2" }],
  [
    "knapsack?weights=1,2,3&values=6,10,12&capacity=5",
    "r1c1,r1c2,r1c3",
    "r1c1",
    "r1c2,r1c3",
    { answer: "2,3", best: 22 },
  ],
  [
    "tsp?n=4&costs=0,2,3,9,2,0,3,6,-,3,0,8,9,6,8,0",
    "r1c2,r1c4,r1c3",
    "r1c2",
    "r1c3,r1c4,r1c2,r1c1",
    { answer: "1,3,4,2", best: 19 },
  ],
];

for (const [link, conflict, doomed, solved, end] of GAMES) {
  test(`${link} is played by hand and watched to the end`, async ({ app }) => {
    for (const [verdict, taps] of Object.entries({ conflict, doomed, solved }).filter(([, taps]) => taps)) {
      await app.open(link);
      await app.shows({ verdict: "open" });
      await app.tap(taps);
      await app.shows({ verdict });
    }
    await app.open(`${link}&mode=watch`);
    await app.choose("Speed", "1000");
    await app.click("play");
    await app.shows({ run: "done", ...end });
  });
}

test("a knight's tour is played by its hints, and all 304 are found", async ({ app, page }) => {
  await app.open("knight?n=5");
  await app.tap("r2c2");
  await app.shows({ verdict: "conflict" });
  await app.tap("r2c2");
  for (let move = 1; move < 25; move++) {
    await app.shows({ verdict: "open" });
    await app.click("hint");
    await page.getByRole("gridcell", { name: /hint/ }).click();
  }
  await app.shows({ verdict: "solved" });
  await page.getByLabel(/starting square/).check();
  await app.tap("r1c2");
  await app.shows({ verdict: "doomed", board: "r1c2" });
  await app.open("knight?n=5&mode=watch&find=all&strategy=warnsdorff");
  await expect(app.hook("cell-r2c3")).toHaveText(/^ ?5$/);
  await app.click("end");
  await app.shows({ run: "done", solutions: 304 });
});

for (const problem of PROBLEMS) {
  test(`${problem}: a hint, Solve, and Solve again`, async ({ app }) => {
    await app.open(problem);
    await app.shows({ verdict: "open" });
    const [before, board] = [await app.hook("verdict").textContent(), await app.value("board")];
    await app.click("hint");
    await expect(app.hook("verdict")).not.toHaveText(before);
    await app.hook("solve").dblclick();
    await app.shows({ verdict: "solved" });
    await app.click("undo");
    await app.shows({ verdict: "open", board });
  });
}

test("number lists are read as typed, and a bad one is named and kept", async ({ app, page }) => {
  await app.open("subset-sum");
  await app.fill("Numbers", "{8, 6; 7}");
  await expect(page.getByRole("gridcell").locator(".face")).toHaveText(["8", "6", "7"]);
  for (const [text, words] of [
    ["1 2.5", "“2.5”"],
    ["1e3", "“1e3”"],
    ["9".repeat(13), "1,000,000,000,000"],
    ["1 ".repeat(41), "the limit is 40"],
    ["4 -2", "answers would be lost"],
  ]) {
    await app.fill("Numbers", text);
    await expect(app.hook("error")).toContainText(words);
    await expect(page.getByRole("textbox", { name: "Numbers" })).toHaveValue(text);
    await expect(page.getByRole("gridcell")).toHaveCount(3);
  }
  await page.getByRole("link", { name: "See it go wrong." }).click();
  await expect(app.hook("broken")).toBeVisible();
});

test("equal items count unless the rule is strict", async ({ app }) => {
  await app.open("increasing?items=2,2,2,2&mode=watch&step=end");
  await app.shows({ answer: "2,2,2,2" });
  await app.choose("Rule", "1");
  await app.click("end");
  await app.shows({ answer: "2" });
});

test("walls are drawn by dragging", async ({ app, page }) => {
  await app.open("maze?n=3&walls=");
  await page.getByLabel("Draw and erase walls").check();
  await app.hook("cell-r2c1").dragTo(app.hook("cell-r2c3"), { steps: 8 });
  await expect(page.getByRole("gridcell", { name: /wall/ })).toHaveCount(3);
  await app.shows({ verdict: "doomed" });
});

test("an enumeration goes on to the next in order", async ({ app }) => {
  await app.open("enumerate?kind=combinations&n=4&k=2");
  await app.tap("r1c1,r2c2");
  await app.click("next");
  await app.tap("r1c1,r2c3");
  await expect(app.hook("verdict")).toContainText("1 3 is number 2 of 6");
});

test("letters are edited, decomposed or not, and markup stays text", async ({ app, page }) => {
  await app.open("word-search");
  await app.button("Edit letters").click();
  await page.getByLabel(/One row a line/).fill("<b>\nê=1".normalize("NFD"));
  await app.button("Apply").click();
  await app.fill("Word", "<b>1=Ê");
  await app.click("solve");
  await expect(app.hook("verdict")).toContainText("The path spells <B>1=Ê");
  await expect(app.hook("verdict").locator("b")).toHaveCount(0);
});

test("a verdict out of reach says that it is still looking, and can be stopped", async ({ app }) => {
  // A path through nearly every cell of a room with three dead ends: no quick argument refutes it.
  const rows = Array(12).fill("A".repeat(12)).with(0, "ABAAAAAAAABA").with(11, "ABAAAAAAAABA");
  await app.open(`word-search?grid=${rows}&word=${"A".repeat(139)}`);
  await expect(app.hook("verdict")).toContainText("Still looking");
  await app.button("Stop").click();
  await expect(app.hook("verdict")).toContainText("Stopped");
  await app.shows({ verdict: "checking" });
  await app.fill("Word", "AB");
  await app.shows({ verdict: "open" });
});

test("the maze's walker is dragged round a corner, and walls are painted", async ({ app, page }) => {
  const drag = async (...squares) => {
    for (const [place, square] of squares.entries()) {
      await app.hook(`cell-${square}`).hover();
      if (place === 0) {
        await page.mouse.down();
      }
    }
    await page.mouse.up();
  };
  await app.open("maze?n=4&walls=&path=r1c2");
  await drag("r1c2", "r2c2", "r3c2", "r2c2", "r2c3");
  await app.shows({ board: "r1c1,r1c2,r2c2,r2c3" });
  await page.locator(".side input[type=checkbox]").check();
  await drag("r4c1", "r4c2", "r4c1");
  await expect(page.locator("[role=gridcell].wall")).toHaveCount(2);
});

test("a refused grid of letters is still there to mend", async ({ app, page }) => {
  await app.open("word-search");
  const edit = () => page.locator(".setup .menu > button").first().click();
  await edit();
  await page.locator("textarea").fill("ABC\nDE");
  await app.button("Apply").click();
  await expect(app.hook("error")).toContainText("Row 2");
  await edit();
  await expect(page.locator("textarea")).toHaveValue("ABC\nDE");
  await page.locator("textarea").fill("ABC\nDEF");
  await app.button("Apply").click();
  await expect(page.locator("[role=gridcell]")).toHaveText([..."ABCDEF"]);
});

test("a tour outlives a new start, and a list outlives another example", async ({ app, page }) => {
  await app.open("knight?n=5");
  await app.tap("r2c3");
  await page.locator(".side input[type=checkbox]").check();
  await app.tap("r3c3");
  await app.shows({ board: "r3c3" });
  await app.button("Saved").click();
  await app.click("saved");
  await app.shows({ board: "r1c1,r2c3" });

  await app.open("enumerate?kind=binary&n=4&listed=9");
  await app.choose("Example", "combinations");
  await app.button("Saved").click();
  await app.click("saved");
  await expect(page).toHaveURL(/listed=9/);
});

test("a word is not rewritten while an input method composes it", async ({ app, page }) => {
  await app.open("word-search?grid=VIỆT&word=V");
  const [field, keyboard] = [page.locator(".setup input[type=text]"), await page.context().newCDPSession(page)];
  await field.fill("");
  for (const text of ["vie", "viê", "việt"]) {
    await keyboard.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    await expect(field).toHaveValue(text);
  }
  await keyboard.send("Input.insertText", { text: "việt" });
  await field.press("Enter");
  await app.click("solve");
  await app.shows({ board: "r1c1,r1c2,r1c3,r1c4" });
});
