import { readdirSync } from "node:fs";
import { expect, test } from "./app.js";
import { ended, link, sourceOf } from "./editor.js";

/** The folder also has `course.md`. */
const LESSONS = readdirSync(new URL("../../web/lessons/en", import.meta.url)).length - 1;
const DONE = "[data-testid=lesson-link][data-value=done]";

const store = (page, key, record) =>
  page.evaluate(([key, record]) => localStorage.setItem(`quay-lui:${key}`, `version=1&${record}`), [key, record]);

async function runFigure(figure) {
  await expect(figure.hook("board").first()).toBeVisible();
  if (await figure.hook("end").count()) {
    await figure.click("end");
    await expect(figure.hook("run").last()).toHaveAttribute("data-value", "done");
  } else if (await figure.hook("solve").count()) {
    await figure.shows({ verdict: /open|doomed|conflict|solved/ });
  } else {
    await figure.hook("choice").first().click();
    await figure.shows({ score: /\/1$/ });
  }
}

for (const lang of ["en", "vi"]) {
  test(`every lesson runs its figures, opens its answers and marks its question, in ${lang}`, async ({ app, page }) => {
    test.slow();
    await app.open(`lessons?lang=${lang}`);
    await expect(app.hook("lesson-link")).toHaveCount(LESSONS);
    for (const link of await app.hook("lesson-link").evaluateAll((links) => links.map((link) => link.href))) {
      await page.goto(link);
      await expect(app.hook("option").first()).toBeVisible();
      for (const figure of await page.locator(".workbench").all()) {
        await runFigure(app.part(figure));
      }
      await expect(app.hook("explanation")).toHaveCount(0);
      for (const button of await page.locator("[data-testid=guess]:first-child, [data-testid=show-answer]").all()) {
        await button.click();
      }
      await expect(app.hook("explanation")).toHaveCount(await page.locator(".guess").count());
      while (await app.hook("reveal").count()) {
        await app.hook("reveal").first().click();
      }
      for (const option of await app.hook("option").all()) {
        await option.click();
      }
      await expect(app.hook("mark")).toHaveCount(await app.hook("option").count());
      await expect(page.locator("[data-testid=mark][data-value=right]")).toHaveCount(1);
      await expect(page.locator("[data-testid=error], .prose > .listing-notice")).toHaveCount(0);
    }
    await app.open("lessons");
    await page.reload();
    // The three that are exercises take more than their question.
    await expect(page.locator(DONE)).toHaveCount(LESSONS - 3);
  });
}

test("an answer stays closed until a guess is made, and then the guess stands", async ({ app, page }) => {
  await app.open("lessons/maze");
  await app.hook("show-answer").first().click();
  await expect(page.locator("main")).not.toContainText("gets stuck in row 2");
  await app.button("In the left column").click();
  await expect(app.hook("explanation")).toHaveCount(0);
  await app.hook("show-answer").first().click();
  await expect(app.hook("explanation")).toContainText("gets stuck in row 2");
  await app.button("In the right column").click();
  await app.shows({ explanation: "wrong" });
  await page.reload();
  await app.shows({ explanation: "wrong" });
});

test("an exercise's lesson is finished by its exercise, or by an earlier release's record", async ({ app, page }) => {
  await app.open("lessons/exercise-subset");
  await expect(app.hook("lesson-exercise")).toHaveAttribute("href", "#/exercises/print-subset");
  await expect(app.hook("lesson-exercise")).not.toHaveAttribute("data-value");
  await store(page, "exercises", "print-subset=accepted&queens-board=accepted");
  await store(page, "progress", "exercise-increasing=1");
  await page.reload();
  await app.shows({ "lesson-exercise": "done" });
  await app.open("lessons");
  await expect(page.locator(DONE)).toHaveText([/print the subset/, /longest increasing/]);
});

test("one setting governs Watch, lessons and the editor", async ({ app, page }) => {
  const lessonShows = async (heading, name) => {
    await app.open("lessons/four-queens");
    await expect(app.hook("lesson-code").locator("pre")).toContainText(heading);
    await expect(page.locator(".question > div")).toContainText(name, { useInnerText: true });
  };
  await app.open("queens?n=4&mode=watch&step=1&lang=vi");
  await expect(app.hook("code")).toContainText("bool Try(int r)");
  await expect(app.hook("stack")).toContainText("Try(2)");
  await lessonShows("bool Try(int r)", /^Try\(3\) trả/);
  await expect(app.hook("lesson-code").locator("pre b").first()).toHaveText("bool");

  await app.part(app.hook("lesson-code")).button("Python").click();
  await page.reload();
  await lessonShows("def place(r)", /^place\(3\) trả/);
  await app.open("editor");
  await expect.poll(() => sourceOf(app)).toContain("def ");

  await app.open(link("cpp", "int main() {}"));
  await expect(app.button("C++")).toHaveAttribute("aria-pressed", "true");
  await app.open("queens?mode=watch");
  await expect(app.hook("code")).toContainText("def place(r)");

  await app.open("sudoku?code=pseudo");
  await app.shows({ uniqueness: "one" });
  await page.reload();
  await lessonShows("thủ tục place(r)", /^place\(3\) trả/);
  await app.open("editor?code=java");
  await expect(app.hook("error")).toContainText("cpp, python, pseudo");
});

test("an embed shows the language of its link, and does not remember it", async ({ app, page }) => {
  await app.open("queens?mode=watch&embed=1&code=cpp");
  await expect(app.hook("code")).toContainText("bool Try(int r)");
  await app.button("Pseudocode").click();
  await expect(app.hook("code")).toContainText("procedure place(r)");
  await app.open("queens?mode=watch");
  await page.reload();
  await expect(app.hook("code")).toContainText("def place(r)");
});

for (const code of ["python", "cpp"]) {
  test(`a lesson's ${code} opens in the editor as a whole program, with its input`, async ({ app }) => {
    test.slow();
    for (const [lesson, output] of [
      ["four-queens", /^2 4 1 3/],
      ["find-your-bug", "000\n010\n100\n110\n"],
    ]) {
      await app.open(`lessons/${lesson}?code=${code}`);
      await app.hook("lesson-code").getByTestId("edit-and-run").first().click();
      await app.click("run-program");
      await ended(app);
      await app.shows({ output });
      await expect(app.hook("diagnosis")).toHaveCount(0);
    }
  });
}

test("the way back from the editor leads to the program that was opened", async ({ app, page }) => {
  await app.open("lessons/find-your-bug");
  await app.hook("edit-and-run").nth(1).click();
  await app.shows({ program: "idle" });
  await page.goBack();
  await expect(page.locator(".guess").nth(1)).toBeInViewport();
});
