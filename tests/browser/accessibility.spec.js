import { readFileSync } from "node:fs";
import { CLASSIC, expect, PROBLEMS, test } from "./app.js";

const AXE = readFileSync(new URL("../node_modules/axe-core/axe.min.js", import.meta.url), "utf8");
const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const LINKS = [
  "",
  "lessons",
  "lessons/sudoku",
  "lessons/cost",
  "editor",
  "exercises",
  "exercises/queens-count",
  "marking",
  "revision",
  "teachers",
  "queens/count",
  "queens/construct",
  "queens?n=5&queens=r1c1,r2c2&strategy=magic",
  "queens?n=6&mode=watch&strategy=arrays&bug=no-undo&step=30",
  "queens?n=5&mode=watch&find=all&step=end",
  "queens?mode=print",
  `sudoku?grid=${CLASSIC}&entries=..1${".".repeat(78)}&auto-notes=1`,
  "sudoku?mode=compare&step=40",
  ...PROBLEMS.flatMap((problem) => [problem, `${problem}?mode=watch&step=14`, `${problem}?mode=predict`]),
];

async function settled(app, link) {
  await app.open(link);
  await expect(
    app.page
      .locator(
        "main :is([data-testid=run], [data-testid=verdict], [data-testid=choice], .cm-line, .prose, .drop-zone, .tuned, .sheet)",
      )
      .first(),
  ).toBeVisible();
  await expect(app.page.locator("[data-value=checking], [data-value=seeking]")).toHaveCount(0);
}

for (const [colorScheme, lang, viewport] of [
  ["light", "vi", { width: 360, height: 740 }],
  ["dark", "en", { width: 1440, height: 900 }],
]) {
  test(`no axe violation and no sideways scroll: ${colorScheme}, ${lang}, ${viewport.width} px`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    await app.open(`?lang=${lang}`);
    await page.evaluate(AXE);
    const audit = async (where) => {
      const { violations } = await page.evaluate(
        (runOnly) => axe.run({ runOnly, resultTypes: ["violations"] }),
        [...WCAG, "best-practice"],
      );
      expect
        .soft(
          violations.map(
            ({ id, nodes }) => `${where} ${id} ${nodes.length}: ${nodes[0].target} ${nodes[0].any[0]?.message}`,
          ),
        )
        .toEqual([]);
      expect
        .soft(await page.evaluate(() => document.documentElement.scrollWidth), where)
        .toBeLessThanOrEqual(viewport.width);
    };
    for (const link of LINKS) {
      await settled(app, link);
      await audit(link);
    }
    await settled(app, "editor?code=python");
    await app.click("run-program");
    await app.shows({ run: "done" });
    await app.hook("output").getByText("2 4 1 3").click();
    await app.shows({ run: "paused" });
    await audit("a program's run");
    await settled(app, "sudoku");
    await app.openText(`${CLASSIC}\n`.repeat(20));
    await app.click("batch-solve", "share");
    await audit("share");
    await page.keyboard.press("Escape");
    await audit("collection");
  });
}

test("a running search is not read out step by step", async ({ app }) => {
  const sentence = app.hook("narration").locator("[aria-live]");
  await app.open("queens?mode=watch");
  await expect(sentence).toHaveAttribute("aria-live", "polite");
  await app.click("play");
  await expect(sentence).toHaveAttribute("aria-live", "off");
});

test("a large board is magnified for a finger", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open("queens?n=32");
  await app.button("Magnify").click();
  await app.tap("r32c32");
  await app.shows({ board: "r32c32" });
  expect((await app.hook("cell-r32c32").boundingBox()).width).toBeGreaterThan(24);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("a Sudoku is filled and a search is stepped by keyboard alone", async ({ app, page }) => {
  const tabTo = async (target) => {
    while (!(await target.evaluate((element) => element === document.activeElement))) {
      await page.keyboard.press("Tab");
    }
  };
  await settled(app, "sudoku?grid=.4.21.3..1.34.2.");
  await tabTo(page.getByRole("textbox", { name: "Sudoku" }));
  for (const key of "3 ArrowRight ArrowRight 1 ArrowDown ArrowLeft 2".split(" ")) {
    await page.keyboard.press(key);
  }
  await app.shows({ board: "3412123..1.34.2." });
  await tabTo(app.button("Watch"));
  await page.keyboard.press("Enter");
  await app.shows({ run: "paused" });
  await page.keyboard.press("End");
  await app.shows({ run: "done", answer: "3412123421434321" });
});
