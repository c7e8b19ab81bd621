import { expect, test } from "./app.js";

// The site's own test checks that every language has the same links.
for (const [what, pattern] of [
  ["lesson", /^lessons/],
  ["homework", /^(exercises|marking)/],
  ["other", /^(?!lessons|exercises|marking)/],
]) {
  test(`every ${what} link of the page for teachers opens`, async ({ app, page }) => {
    await app.open("teachers");
    const anchors = app.hook("teachers").getByRole("link");
    await expect(anchors.first()).toBeVisible();
    const all = await anchors.evaluateAll((anchors) => anchors.map((anchor) => anchor.getAttribute("href")));
    expect(all.filter((link) => !link.startsWith("#/"))).toEqual([]);
    const links = all.map((link) => link.slice(2)).filter((link) => pattern.test(link));
    expect(links.length).toBeGreaterThan(5);
    for (const link of links) {
      // By way of the plan, so that nothing of the link before is still on screen.
      await app.open("teachers");
      await expect(anchors.first()).toBeVisible();
      await app.open(link);
      await expect(app.hook("teachers")).toHaveCount(0);
      await expect(page.locator("main :is(h1, [data-testid=board])").first(), link).toBeAttached();
      if (/mode=(watch|compare)/.test(link)) {
        await expect(app.hook("run").last(), link).toHaveAttribute("data-value", "paused");
      }
      await expect(app.hook("error"), link).toHaveCount(0);
    }
  });
}

test("the page for teachers follows the language", async ({ app }) => {
  await app.open("teachers");
  await expect(app.hook("teachers")).toContainText("Week 3");
  await app.click("language");
  await expect(app.hook("teachers")).toContainText("Tuần 3");
});

for (const lang of ["en", "vi"]) {
  test(`the header fits and leads to every page at any width, in ${lang}`, async ({ app, page }) => {
    await app.open(`nowhere?lang=${lang}`);
    const pages = (await app.hook("error").locator("p").textContent()).match(/[a-z/-]+(?=[,.]( |$))/g);
    expect(pages).toEqual(expect.arrayContaining(["queens", "lessons", "revision", "teachers"]));
    const nav = page.locator(".site nav");
    const hrefs = () => nav.locator("a").evaluateAll((links) => links.map((link) => link.hash.slice(2)));
    for (const width of [320, 860, 861, 1099, 1100, 1240, 1241, 1399, 1400]) {
      await page.setViewportSize({ width, height: 800 });
      await app.open("");
      await expect(page.locator(".hero")).toBeVisible();
      const reached = new Set(await hrefs());
      for (const menu of await nav.getByRole("button").all()) {
        await menu.click();
        for (const href of await hrefs()) {
          reached.add(href);
        }
        await page.keyboard.press("Escape");
      }
      expect([...reached].sort(), `${width}`).toEqual([...pages].sort());
    }
    // A menu takes the name of the current page, which may be longer than its own.
    for (const name of pages) {
      await app.open(name);
      for (const width of [320, 861, 1100, 1241, 1400]) {
        await page.setViewportSize({ width, height: 800 });
        const overflow = () => nav.evaluate((nav) => nav.scrollWidth - nav.clientWidth);
        await expect.poll(overflow, `${name} at ${width}`).toBe(0);
      }
    }
  });
}
