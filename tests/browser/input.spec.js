// Input as judges and statements give it, and fields that agree with the board.

import { readFileSync } from "node:fs";
import { expect, test } from "./app.js";

const sample = (name) => readFileSync(new URL(`../../crates/core/tests/input/data/${name}`, import.meta.url));
const field = (app, name) => app.page.getByRole("textbox", { name, exact: true });

for (const [problem, text, link, words] of [
  ["subset-sum", sample("subset-judge.txt"), "items=3,5,8,9&target=10", "“4” as the count; “10” as the target"],
  ["subset-sum", sample("subset-statement.txt"), "items=3,5,8&target=11", "“11” as the target"],
  ["maze", sample("maze-matrix.txt"), "walls=546", "“1” as an open cell"],
  ["increasing", "5\n5 6 2 3 4\n", "items=5,6,2,3,4", "“5” as the count"],
  ["accelerating", Buffer.from("\ufeffa = [1, 6, 10]", "utf16le"), "items=1,6,10", "as the numbers"],
  ["word-search", "2 3\nABC\nDEF\nBCF\n", "grid=ABC,DEF&word=BCF", "“BCF” as the word"],
]) {
  test(`${problem} reads a file as ${link}, and says how`, async ({ app, page }) => {
    await app.open(problem);
    await app.openText(text);
    await expect(page).toHaveURL(new RegExp(`${link}$`));
    await expect(app.hook("reading")).toContainText(words);
    await app.click("saved-open");
    await expect(app.hook("saved")).toHaveCount(1);
  });
}

test("a judge's input is pasted onto the page, into the box or into a field", async ({ app, page }) => {
  await app.open("subset-sum");
  await app.shows({ verdict: "open" });
  await app.paste("2 7\n3 4");
  await expect(page).toHaveURL(/items=3,4&target=7$/);
  await field(app, "Numbers").fill("");
  await app.paste("3 9\n1 2 6\n");
  await expect(page).toHaveURL(/items=1,2,6&target=9$/);
  await expect(field(app, "Numbers")).toHaveValue("1, 2, 6");
  await app.button("Paste or open").click();
  await page.locator("textarea").fill("5\n3 5 8 9");
  await app.click("read-text");
  await expect(app.hook("error")).toContainText("“5” looks like a count");
  await expect(page).toHaveURL(/items=1,2,6&target=9$/);
});

test("a field takes back what the page prints, and says so while it differs from the board", async ({ app, page }) => {
  await app.open("subset-sum?items=1000,2500&lang=vi");
  const [numbers, target] = [0, 1].map((index) => page.locator(".setup input[type=text]").nth(index));
  await numbers.fill("1.000, 2.500, 4.000");
  await target.fill("5.000");
  await target.press("Enter");
  await expect(page).toHaveURL(/items=1000,2500,4000&target=5000/);

  await numbers.fill("1 2.5");
  await target.fill("3500");
  await target.press("Enter");
  await app.tap("r1c1");
  await app.shows({ board: "1000" });
  await expect(numbers).toHaveValue("1 2.5");
  await expect(app.hook("error")).toContainText("“2.5”");
  await app.hook("error").getByRole("button").click();
  await expect(numbers).toHaveValue("1.000, 2.500, 4.000");
});

test("the Step field refuses a fraction, takes the end, and shows the step that it reached", async ({ app }) => {
  await app.open("queens?n=4&mode=watch&step=3");
  await app.shows({ steps: 3 });
  await app.fill("Step", "1.5");
  await expect(app.hook("error")).toContainText(/“Step”.*“1.5”/);
  await app.shows({ steps: 3 });
  for (const text of ["end", "999"]) {
    await app.fill("Step", text);
    await expect(field(app, "Step")).toHaveValue("31");
    await expect(app.hook("error")).toHaveCount(0);
  }
});

test("a 16×16 in A to P is shown, typed and linked in A to P", async ({ app, page }) => {
  const grid = `ABCP${".".repeat(252)}`;
  await app.open("sudoku");
  await app.openText(grid);
  await app.shows({ board: grid });
  await app.tap("r1c5");
  await page.keyboard.type("n");
  await app.tap("r1c6");
  await app.click("digit-O");
  await page.reload();
  await app.shows({ board: /^ABCPNO\./ });
  await expect(app.hook("cell-r1c4")).toHaveText("P");
});

test("the site's own link to a generated puzzle is pasted", async ({ app }) => {
  await app.open("sudoku?seed=5&level=hard");
  await expect(app.hook("uniqueness")).toContainText("Hard");
  const board = await app.value("board");
  await app.choose("Example", "tiny");
  await app.openText(`${app.url}#/sudoku?seed=5&level=hard`);
  await app.shows({ board });
});
