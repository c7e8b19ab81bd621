// Graphs: played, edited, pasted and printed.

import { expect, test } from "./app.js";

test("a graph is coloured by hand, by buttons and by keys", async ({ app, page }) => {
  await app.open("colouring?edges=1-2,2-3&colours=2");
  await app.tap("r1c1,r1c2");
  await app.shows({ verdict: "conflict", board: "1,1,0" });
  await app.tap("r1c2");
  await app.click("colour-2");
  await app.tap("r1c3");
  await app.shows({ verdict: "doomed", board: "1,0,2" });
  for (const key of ["1", "Enter", "2", "ArrowLeft", "Enter"]) {
    await page.keyboard.press(key);
  }
  await app.shows({ verdict: "solved", board: "1,2,1" });
});

test("edges are added by taps and removed by keys, and the colours stay", async ({ app, page }) => {
  await app.open("colouring?edges=1-2,2-3&colours=2&painted=1:1");
  await page.getByLabel("Add or remove edges").check();
  await app.tap("r1c1,r1c3");
  await expect(page).toHaveURL(/edges=1-2,1-3,2-3&/);
  await app.shows({ verdict: "doomed" });
  for (const key of ["Enter", "ArrowLeft", "Enter"]) {
    await page.keyboard.press(key);
  }
  await expect(page).toHaveURL(/edges=1-2,1-3&/);
  await app.shows({ verdict: "open", board: "1,0,0" });
});

test("the map is coloured by its countries, and needs four colours", async ({ app, page }) => {
  await app.open("colouring");
  await app.choose("Example", "map");
  const brazil = page.locator('.regions [data-cell="7"]');
  const { width, height } = await brazil.boundingBox();
  await brazil.click({ position: { x: 0.85 * width, y: 0.35 * height } });
  await app.tap("r1c7");
  await expect(app.hook("verdict")).toContainText("Peru (7) in colour 1 and Brazil (8) in colour 1");
  await app.click("solve");
  await app.shows({ verdict: "solved" });
  await app.choose("Palette", "3");
  await expect(app.hook("verdict")).toContainText("needs more than 3 colours");
});

test("a salesman's roads are edited in the matrix and on the graph", async ({ app, page }) => {
  await app.open("tsp?costs=0,1,2,1,0,3,2,3,0");
  await app.fill("Cost from city 1 to city 2", "7");
  await expect(page).toHaveURL(/costs=0,7,2,7,0,3,2,3,0$/);
  await page.getByLabel("Edit both ways at once").uncheck();
  await app.fill("Cost from city 3 to city 1", "");
  await expect(page).toHaveURL(/costs=0,7,2,7,0,3,-,3,0$/);
  await app.fill("Cost from city 2 to city 3", "1.5");
  await expect(app.hook("error")).toContainText("“1.5” is not a cost");
  await page.getByLabel("Add or remove roads").check();
  await app.tap("r1c2,r1c3");
  await expect(app.hook("verdict")).toContainText("There is no round trip.");
});

for (const [name, text, link, reading] of [
  ["sums", "3 6\n2 3 6", "items=2,3,6&target=6", "“6” as the target"],
  ["knapsack", "2 5\n3 7\n4 9", "weights=3,4&values=7,9&capacity=5", "weight, then its value"],
  ["tsp", "3\n0 2 9\n4 0 -1\n1 8 0", "n=3&costs=0,2,9,4,0,-,1,8,0", "“-1” as no road"],
  ["tsp", "3 2\n1 2 5\n2 3 6", "n=3&costs=0,5,-,5,0,6,-,6,0", "as the roads"],
  ["colouring", "3 2 2\n0 1\n1 2", "n=3&edges=1-2,2-3&colours=2", "“0” as the first vertex"],
  ["colouring", "0 1 1\n1 0 0\n1 0 0", "n=3&edges=1-2,1-3&colours=3", "as the adjacency matrix"],
]) {
  test(`${name} opens a file and names ${reading}`, async ({ app, page }) => {
    await app.open(name);
    await app.openText(text);
    await expect(app.hook("reading")).toContainText(reading);
    await expect(page).toHaveURL(new RegExp(`\\?${link}$`));
  });
}

test("a large salesman's worksheet has every cost", async ({ app }) => {
  await app.open("tsp?n=9&mode=print");
  await expect(app.hook("sheet").locator(".input-table td")).toHaveCount(100);
});

test("the vertices of a graph stay apart in a low window", async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await app.open("tsp?mode=watch&bug=pessimistic-bound&strategy=strong&step=3");
  await app.shows({ steps: 3 });
  const tiles = await app.hook("board").locator(".tile").all();
  const boxes = await Promise.all(tiles.map((tile) => tile.boundingBox()));
  const gaps = boxes.flatMap((a, at) => boxes.slice(0, at).map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
  expect(gaps).toHaveLength(10);
  expect(Math.min(...gaps)).toBeGreaterThan(2 * boxes[0].width);
});

test("another palette keeps the colours that it has room for", async ({ app, page }) => {
  await app.open("colouring?edges=1-2,2-3,3-4&colours=3&painted=1:1,2:3,4:2");
  await app.choose("Palette", "2");
  await expect(page).toHaveURL(/colours=2&painted=1(:|%3A)1,4(:|%3A)2/);
});
