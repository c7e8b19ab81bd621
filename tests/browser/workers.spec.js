// What the page does when a worker is slow to arrive, dies, or cannot start. A test that expects a
// worker to throw makes its own `app`, since the usual one fails on any error.

import { drive, expect, test } from "./app.js";

test("a worker that dies is replaced, and one that cannot start is reported", async ({ page, host }) => {
  const app = drive(page, host.url);
  await app.open("queens?n=6&mode=watch&step=20");
  await app.shows({ run: "paused" });
  await page.workers()[0].evaluate(() => {
    self.onmessage = () => reportError(new Error("out of memory"));
  });
  await app.click("end");
  await app.shows({ run: "done", steps: 197 });
  host.refuses = (name) => /worker.*wasm/.test(name);
  await app.open("queens?n=4&queens=r1c1");
  await expect(app.hook("error")).toContainText("stopped unexpectedly");
  host.refuses = () => false;
  await app.button("Try again").click();
  await app.shows({ verdict: "doomed" });
});

for (const { link, retry, result } of [
  { link: "queens?n=4&queens=r1c1", retry: (app) => app.button("Try again"), result: { verdict: "doomed" } },
  { link: "queens?n=4&mode=watch", retry: (app) => app.hook("end"), result: { run: "done" } },
  { link: "queens/construct?n=50", retry: (app) => app.button("Try again"), result: { verdict: "solved" } },
  { link: "queens/count?n=8", retry: (app) => app.hook("count-start"), result: { count: 92 } },
]) {
  test(`the error goes once a worker works again, at ${link}`, async ({ page, host }) => {
    const app = drive(page, host.url);
    host.refuses = (name) => /(worker|counter).*wasm/.test(name);
    await app.open(link);
    // Only the count waits to be asked.
    if (result.count) {
      await app.click("count-start");
    }
    await expect(app.hook("error")).toContainText("stopped unexpectedly");
    host.refuses = () => false;
    await retry(app).click();
    await app.shows(result);
    await expect(app.hook("error")).toBeHidden();
  });
}

test("a solver that is still downloading is called that, and moves do not restart it", async ({ app, page }) => {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  let workers = 0;
  await page.context().route(/worker.*wasm/, async (route) => {
    await released;
    await route.continue();
  });
  page.on("worker", () => workers++);
  await app.open("queens?n=4");
  await expect(app.hook("verdict")).toContainText("Loading the solver");
  for (const square of ["r1c2", "r2c4", "r3c1", "r4c3"]) {
    await app.tap(square);
    await expect(app.hook("verdict")).toContainText("Loading the solver");
  }
  release();
  await app.shows({ verdict: "solved" });
  expect(workers).toBe(1);
});
