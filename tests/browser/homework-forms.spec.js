import { expect, test } from "./app.js";

async function allSolutions(app) {
  await app.click("solutions-as-text");
  await app.page.getByRole("dialog").getByRole("button", { name: "Copy" }).click();
  await expect(app.page.getByRole("dialog")).toContainText("Copied");
  const text = await app.clipboard();
  expect(await app.hook("solution-text").inputValue()).toBe(text);
  return text.trimEnd().split("\n");
}

for (const [link, expected] of [
  ["maze?n=3&walls=08&find=all", ["RRDD", "DDRR"]],
  ["enumerate?kind=permutations&word=aba", ["AAB", "ABA", "BAA"]],
  ["subset-sum?items=2,5,2,1,2&target=5&distinct=1&strategy=lexicographic", ["{1, 2, 2}", "{5}"]],
]) {
  test(`${link} is copied as text`, async ({ app }) => {
    await app.open(`${link}&mode=watch`);
    expect(await allSolutions(app)).toEqual(expected);
  });
}

test("a list that is too long states its limit", async ({ app }) => {
  await app.open("queens?n=12&mode=watch");
  expect(new Set(await allSolutions(app)).size).toBe(10000);
  await expect(app.hook("solution-count")).toContainText("there may be more. A list holds at most 10,000");
});

test("a typed word is arranged by hand, and one that is too long is refused", async ({ app }) => {
  await app.open("enumerate");
  await app.choose("List", "word");
  await app.fill("Word", "đêê");
  await app.tap("r1c2,r2c2");
  await app.shows({ board: "Đ,Đ", verdict: "conflict" });
  await app.tap("r1c1,r2c1,r3c2");
  await app.shows({ board: "Ê,Ê,Đ", verdict: "solved" });
  await app.fill("Word", "A".repeat(21));
  await expect(app.hook("error")).toContainText("20");
});

test("repeated answers are switched off, and stay off for another target", async ({ app, page }) => {
  await app.open("subset-sum?items=2,2,2&target=4&mode=watch&find=all&step=end");
  await app.shows({ solutions: 3 });
  await page.getByLabel("No repeated answers").check();
  await app.fill("Target", "2");
  await expect(page).toHaveURL(/target=2&distinct=1/);
  await app.click("end");
  await app.shows({ run: "done", solutions: 1 });
});
