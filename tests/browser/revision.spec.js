import { expect, test } from "./app.js";

async function answer(question, text) {
  if (await question.hook("choice").count()) {
    await question.hook("choice").nth("ABCD".indexOf(text)).click();
  } else {
    await question.hook("check").locator("..").getByRole("textbox").fill(text);
    await question.click("check");
  }
}

test("a revision paper marks its answers, keeps them, and leads to each one's step", async ({ app, page }) => {
  await app.open("revision?seed=1");
  await app.shows({ score: "0/0" });
  await expect(app.hook("working")).toHaveCount(0);
  const questions = (await app.hook("question").all()).map(app.part);

  await page.getByLabel("Show the answers").check();
  const key = (await app.hook("working").allTextContents()).map((text) => text.match(/answer is (\w+)/)[1]);
  const links = await app.hook("watch-step").evaluateAll((links) => links.map((link) => link.href));
  await page.getByLabel("Show the answers").uncheck();

  await answer(questions[1], "many");
  await expect(questions[1].hook("error")).toContainText("whole number");
  await answer(questions[1], "0");
  await expect(questions[1].hook("working")).toContainText(`Not 0: the answer is ${key[1]}`);
  for (const [index, question] of questions.entries()) {
    if (index !== 1) {
      await answer(question, key[index]);
    }
  }
  const score = `${key.length - 1}/${key.length}`;
  await app.shows({ score });
  await page.reload();
  await app.shows({ score });
  await app.open("revision?seed=2");
  await app.shows({ score: "0/0" });

  for (const link of links) {
    await page.goto(link);
    await app.shows({ steps: link.match(/step=(\d+)/)[1] });
    await expect(app.hook("error")).toHaveCount(0);
  }
  await page.goto(links[1]);
  await app.shows({ placed: key[1] - 1 });

  await app.open("revision?seed=1");
  await app.shows({ score });
  await app.click("start-again");
  await app.shows({ score: "0/0" });
});

test("a bad seed is named, and another paper has a link of its own", async ({ app, page }) => {
  await app.open("revision?seed=-4");
  await expect(app.hook("error")).toContainText("“seed” must be");
  await app.click("another-paper");
  await expect(page).toHaveURL(/revision\?seed=\d+$/);
  await expect(app.hook("error")).toHaveCount(0);
  await app.button("The program").first().click();
  await expect(app.hook("code")).toContainText("def fill");
});

for (const lang of ["en", "vi"]) {
  test(`every question and worked answer is worded, in ${lang}`, async ({ app, page }) => {
    await app.open(`revision?seed=3&lang=${lang}`);
    await expect(app.hook("question")).toHaveCount(10);
    await page.getByRole("checkbox").check();
    await expect(app.hook("working")).toHaveCount(10);
    // A missing message shows as its key, and a missing fact as its name.
    expect((await app.hook("question").allTextContents()).join()).not.toMatch(/revision-|\{\$/);
  });
}
