import { CLASSIC, expect, test } from "./app.js";
import { pixels } from "./pixels.js";

const save = (app, what, format) => app.download(app.part(app.hook(`export-${what}`)).button(format));

/** Each visible shape of a drawing in painting order, with its text and the styles that it really has. */
const shapes = (drawing) =>
  drawing.evaluate((svg) =>
    [...svg.querySelectorAll("rect, path, polyline, text")].flatMap((shape) => {
      const style = getComputedStyle(shape);
      const { fill, fillOpacity, stroke, strokeOpacity, opacity } = style;
      const isDashed = style.strokeDasharray !== "none";
      const lettering = shape.matches("text") && [style.fontWeight, style.fontStyle, style.textDecorationLine];
      const paint = [fill, fillOpacity, stroke, strokeOpacity, opacity, isDashed, lettering];
      const isHidden = shape.matches(".cursor") || (fill === "none" && stroke === "none");
      return isHidden ? [] : [`${shape.getAttribute("class")} "${shape.textContent}" ${paint}`];
    }),
  );

/** Opens an SVG file on its own, away from the site's style sheets. */
async function openAlone(page, file) {
  const tab = await page.context().newPage();
  await tab.setContent(`${file}`);
  return tab.locator("svg");
}

/** The red, green and blue of an image of the drawing, at the middle of one of its shapes. */
async function colourAt(page, image, drawing, selector) {
  const [whole, part] = [await drawing.boundingBox(), await drawing.locator(selector).first().boundingBox()];
  const { side, data } = await pixels(page, image, "image/png");
  const x = Math.floor((side * (part.x + part.width / 2 - whole.x)) / whole.width);
  const y = Math.floor((side * (part.y + part.height / 2 - whole.y)) / whole.height);
  return data.slice(4 * (y * side + x), 4 * (y * side + x) + 3);
}

/** What must be exported, a link that shows it, and its selector. A solid shape is also looked up in the PNG. */
const CASES = [
  { what: "a hint", link: "queens?n=4", press: ["hint"], selector: ".piece.hint", isSolid: true },
  { what: "a rejected wall", link: "maze?n=3&walls=500&mode=watch&step=1", selector: ".wall.rejected > .tile" },
  {
    what: "notes",
    link: `sudoku?grid=${CLASSIC}`,
    press: ["cell-r1c4", "notes", "digit-2", "digit-6"],
    selector: ".notes:text-is('2 6')",
  },
  { what: "candidates", link: `sudoku?grid=${CLASSIC}&mode=watch&strategy=mrv&step=8`, selector: ".notes" },
  { what: "tried squares", link: "queens?n=8&mode=watch&step=40", selector: ".abandoned > .sign" },
  { what: "rulers", link: "knight?n=5", selector: ".rulers > :text-is('5')" },
  { what: "the values beside the rows", link: "queens?n=8&mode=watch&step=40", selector: ".beside .on" },
  {
    what: "leftovers",
    link: "queens?n=6&mode=watch&strategy=arrays&bug=no-undo&step=30",
    selector: ".piece.leftover",
    isSolid: true,
  },
  { what: "skipped items", link: "subset-sum?mode=watch&step=end", selector: ".skipped > .face" },
  { what: "the best subsequence", link: "increasing?mode=watch&step=60", selector: ".best-diamond", isSolid: true },
];

for (const { what, link, press = [], selector, isSolid } of CASES) {
  test(`an export shows ${what} as the screen does`, async ({ app, page }) => {
    await app.open(link);
    await app.shows(link.includes("watch") ? { run: /paused|done/ } : { verdict: "open" });
    await app.click(...press);
    const screen = page.locator("svg.board");
    await expect(screen.locator(selector).first()).toBeVisible();
    const screenshot = await screen.screenshot();

    await app.click("share");
    const file = await openAlone(page, await save(app, "board", "SVG"));
    await expect(file.locator(selector).first()).toBeVisible();
    expect(await shapes(file)).toEqual(await shapes(screen));
    if (isSolid) {
      await page.bringToFront();
      const exported = await colourAt(page, await save(app, "board", "PNG"), file, selector);
      const shown = await colourAt(page, screenshot, screen, selector);
      expect(Math.max(...exported.map((level, channel) => Math.abs(level - shown[channel])))).toBeLessThan(12);
    }
  });
}

test("Compare exports both of its boards", async ({ app, page }) => {
  await app.open("queens?n=6&mode=compare&step=30");
  await expect(app.hook("steps").first()).toHaveAttribute("data-value", "30");
  await app.click("share");
  const exported = [];
  for (const index of [0, 1]) {
    const [side, name] = [app.hook("side").nth(index), `board-${index + 1}`];
    await expect(app.hook(`export-${name}`)).toContainText(await side.getByRole("heading").textContent());
    exported.push(await shapes(await openAlone(page, await save(app, name, "SVG"))));
    expect(exported[index]).toEqual(await shapes(side.locator("svg.board")));
  }
  expect(exported[0]).not.toEqual(exported[1]);
});

test("board and tree are exported, and read back", async ({ app, page }) => {
  await app.open("word-search?grid=<B>,=1A&word=<B>A&mode=watch&step=end");
  await app.shows({ run: "done" });
  await app.click("share");
  // The word that was found is green, and the tree's path to it is blue.
  for (const [what, texts, channel, least] of [
    ["board", "<B>=1A", 1, 110],
    ["tree", "<B>A", 2, 170],
  ]) {
    const svg = await save(app, what, "SVG");
    const read = await page.evaluate((svg) => {
      const texts = new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text:not(.number)");
      return [...texts].map((text) => text.textContent).join("");
    }, `${svg}`);
    expect(read).toBe(texts);
    for (const [file, type] of [
      [svg, "image/svg+xml"],
      [await save(app, what, "PNG"), "image/png"],
    ]) {
      const { width, data } = await pixels(page, file, type);
      const isMarked = (at) => at % 4 === 0 && data[at] < 70 && data[at + channel] > least;
      expect(width).toBeGreaterThan(300);
      expect(data.filter((_, at) => isMarked(at)).length).toBeGreaterThan(100);
    }
  }
});

test("a queen keeps its element as it moves along its row", async ({ app, page }) => {
  await app.open("queens?n=4&mode=watch&step=2");
  const queen = await page.locator(".board .piece.rejected").elementHandle();
  const before = await queen.boundingBox();
  await app.click("forward");
  await app.shows({ steps: 3 });
  const after = await queen.boundingBox();
  expect([after.x > before.x, after.y]).toEqual([true, before.y]);
});
