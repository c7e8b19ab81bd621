import { CLASSIC, expect, HARD, MARATHON, PHONE, SOLVED, test } from "./app.js";

const BLANK = ".".repeat(81);
const TWO = "349618572782359...651742389273895...195476238864231957527164893918523764436987125";
const NONE = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

async function enter(app, square, keys) {
  await app.tap(square);
  await app.page.keyboard.type(keys);
}

test("a hard puzzle is typed key by key, solved, and the solution undone", async ({ app, page }) => {
  await app.open("sudoku");
  await app.click("type-own");
  await app.shows({ board: BLANK });
  await page.keyboard.type(HARD);
  await app.shows({ board: HARD, uniqueness: "one" });
  await app.click("solve");
  await app.shows({
    verdict: "solved",
    board: "812753649943682175675491283154237896369845721287169534521974368438526917796318452",
  });
  await expect(app.hook("cell-r1c1")).toHaveClass(/given/);
  await expect(app.hook("cell-r1c2")).toHaveClass(/entered/);
  await app.click("undo");
  await app.shows({ board: HARD, verdict: "open" });
});

test("grids that broke other tools get their verdicts", async ({ app }) => {
  for (const [grid, verdict, uniqueness] of [
    [NONE, "doomed", "none"],
    [".....6....59.....82....8....45........3........6..3.54...325..6..................", "open", "many"],
    [MARATHON, "open", "one"],
    ["..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2....", "open", "many"],
    [TWO, "open", "many"],
    [`11${".".repeat(79)}`, "conflict", "none"],
    ["1".repeat(81), "conflict", "none"],
    [BLANK, "open", "many"],
    [SOLVED, "solved", "one"],
  ]) {
    await app.open(`sudoku?grid=${grid}`);
    await app.shows({ board: grid, verdict, uniqueness });
  }
});

test("either of two solutions counts as solved, and both can be shown", async ({ app }) => {
  await app.open(`sudoku?grid=${TWO}`);
  await expect(app.hook("uniqueness")).toContainText("There are exactly 2");
  await app.click("show-two");
  await expect(app.hook("two-solutions")).toContainText("the 6 marked cells");
  for (const [upper, lower] of [
    ["416", "641"],
    ["641", "416"],
  ]) {
    await app.open(`sudoku?grid=${TWO}&entries=${TWO.replace("...", upper).replace("...", lower)}`);
    await app.shows({ verdict: "solved", board: new RegExp(`359${upper}`) });
  }
});

test("a puzzle with no solution marks givens that contradict each other", async ({ app, page }) => {
  await app.open(`sudoku?grid=${CLASSIC.replace(".", "1")}`);
  await expect(app.hook("uniqueness")).toContainText("cannot all be right");
  await expect(app.hook("cell-r1c3")).toHaveAccessibleName(/to blame/);
  expect(await page.getByRole("gridcell", { name: /to blame/ }).count()).toBeLessThan(31);
});

test("a wrong digit that clashes with nothing is blamed, not the puzzle", async ({ app }) => {
  await app.open("sudoku");
  await enter(app, "r1c3", "1");
  await app.shows({ verdict: "doomed", uniqueness: "one" });
  await expect(app.hook("verdict")).toContainText("The 1 in row 1, column 3 is to blame");
  await app.click("solve");
  await app.shows({ board: SOLVED });
});

test("the same digit twice is one move, and a given cannot be changed", async ({ app }) => {
  await app.open("sudoku");
  await enter(app, "r1c3", "44");
  await enter(app, "r1c1", "9");
  await app.shows({ board: CLASSIC.replace(".", "4") });
  await app.click("undo");
  await app.shows({ board: CLASSIC });
});

test("notes outlive a clash, another puzzle and a discarded tab", async ({ app, page }) => {
  const notes = () => expect(app.hook("cell-r1c4")).toHaveAccessibleName(/notes 2 6/);
  await app.open("sudoku");
  await app.click("notes");
  await enter(app, "r1c4", "26n");
  await enter(app, "r1c3", "6");
  await app.shows({ verdict: "conflict" });
  await page.keyboard.type("4");
  await notes();
  await app.choose("Example", "hard");
  await app.shows({ board: HARD });
  await app.click("undo");
  await notes();
  await page.goto("about:blank");
  await app.open("sudoku");
  await app.shows({ board: CLASSIC.replace(".", "4") });
  await notes();
  await page.getByLabel("Automatic notes").check();
  await expect(app.hook("cell-r2c2")).toHaveAccessibleName(/notes 2 7$/);
});

test("every way of typing a digit enters one digit", async ({ app, page }) => {
  const browser = await page.context().newCDPSession(page);
  const press = (key, code, more) => browser.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code, ...more });
  const compose = (text) => browser.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await app.open("sudoku");
  await app.click("type-own");
  await app.shows({ board: BLANK });
  await press("1", "Numpad1");
  await press("2", "Digit2", { modifiers: 8 });
  await press('"', "Digit3");
  await press("Process", "Digit4", { windowsVirtualKeyCode: 229 });
  await compose("4");
  await expect(page.locator(".ime-input")).toHaveValue("4");
  await page.keyboard.insertText("4");
  await compose("5");
  await page.keyboard.insertText("5");
  await page.keyboard.insertText("９");
  await app.click("digit-7");
  await app.shows({ board: `1234597${".".repeat(74)}` });
});

test("on a phone, grid and pad are on screen together", async ({ app, page }) => {
  for (const size of [PHONE, { width: 360, height: 640 }]) {
    await page.setViewportSize(size);
    await app.open("sudoku");
    for (const hook of ["board", "digit-9", "solve"]) {
      await expect(app.hook(hook)).toBeInViewport({ ratio: 1 });
    }
  }
});

test("other sizes are played and searched", async ({ app, page }) => {
  await app.open(`sudoku?grid=${".".repeat(16)}&mode=watch&find=all&step=end`);
  await app.shows({ run: "done", solutions: 288 });
  await app.open(`sudoku?grid=${".".repeat(256)}`);
  await enter(app, "r1c1", "g");
  await app.shows({ board: /^G\.{255}$/, verdict: "open", uniqueness: "many" });
  await app.choose("Example", "small");
  await app.click("solve");
  await app.shows({ board: /^[1-6]{36}$/, verdict: "solved" });
  await expect(page.getByRole("gridcell")).toHaveCount(36);
});

test("no spoilers holds back doomed until asked", async ({ app, page }) => {
  await app.open("sudoku");
  await app.button("Settings").click();
  await page.getByLabel(/say nothing of wrong digits/).check();
  await page.keyboard.press("Escape");
  await enter(app, "r1c3", "1");
  await app.shows({ verdict: "unchecked" });
  await expect(page.getByRole("gridcell", { name: /to blame/ })).toHaveCount(0);
  await app.click("check");
  await app.shows({ verdict: "doomed" });
});

test("why not this digit names what rules each out", async ({ app }) => {
  await app.open("sudoku");
  await app.tap("r1c3");
  await app.hook("why-not").getByText("Why not this digit?").click();
  await expect(app.hook("why-not").getByRole("button", { name: /fits/ })).toHaveText([/^1/, /^2/, /^4/]);
  await app.button("8 is in column 3 already: row 3, column 3").click();
  await expect(app.hook("cell-r3c3")).toHaveAccessibleName(/the cause/);
});

test("a hint says where, then why, then the digit", async ({ app }) => {
  await app.open("sudoku");
  await app.shows({ verdict: "open" });
  for (const words of ["Look at box", "A hidden single", "takes the digit"]) {
    await app.click("hint");
    await expect(app.hook("verdict")).toContainText(words);
  }
  await app.click("write-hint");
  await expect(app.hook("verdict")).toContainText("50 cells to go");
});

test("where the techniques run out, a guess is watched failing", async ({ app }) => {
  await app.open(`sudoku?grid=${HARD}`);
  await app.shows({ verdict: "open" });
  await app.click("hint");
  await expect(app.hook("verdict")).toContainText("This is where backtracking begins");
  await app.click("watch-guess", "end");
  await app.shows({ run: "done", answer: "none" });
});

test("a seed gives the same graded puzzle from the menu and from a link", async ({ app, page }) => {
  const board = "5.9..2...8..93.....3.5.72..21....9....8.7.1....3....85..74.6.1.....98..2...1..5.4";
  await app.open("sudoku?seed=2027&level=hard");
  await app.shows({ board, uniqueness: "one" });
  await expect(app.hook("uniqueness")).toContainText("Hard: it needs pairs");
  await app.choose("Example", "classic");
  await app.button("New puzzle").click();
  await app.choose("Level", "hard");
  await page.getByLabel("Seed").fill("2027");
  await app.click("generate");
  await app.shows({ board });
});

test("the first hint never shows the digit, even for a moment", async ({ app, page }) => {
  await app.open("sudoku");
  await app.shows({ verdict: "open" });
  const said = await page.evaluateHandle(() => {
    const said = [];
    const note = () => said.push(document.querySelector("[data-testid=verdict]").textContent);
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
    document.querySelector("[data-testid=hint]").click();
    return said;
  });
  await expect(app.hook("verdict")).toContainText("Look at");
  expect((await said.jsonValue()).join()).not.toContain("takes");
});

test("a link orders a puzzle without the toolbar, without a seed, and at a step", async ({ app }) => {
  await app.open("sudoku?seed=5&size=6&present=1&mode=watch&step=20");
  await app.shows({ steps: 20, board: /^.{36}$/ });
  await app.open("sudoku?size=4");
  await app.shows({ uniqueness: "one", board: /^.{16}$/ });
});

test("a worksheet's size is in its link", async ({ app, page }) => {
  await app.open("sudoku?mode=print&seed=3");
  await app.choose("Size", "6");
  await expect(page).toHaveURL(/size=6/);
  await page.reload();
  await expect(app.hook("sheet").locator("figure").first()).toHaveAttribute("data-value", /^.{36}$/);
});

test("givens with blanks between them are typed on the pad alone", async ({ app }) => {
  await app.open("sudoku");
  await app.click("type-own", "digit-5", "digit-0", "digit-0", "digit-7");
  await app.shows({ board: `5..7${".".repeat(77)}` });
});
