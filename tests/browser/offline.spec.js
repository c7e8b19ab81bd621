import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../server.js";
import { drive, expect, test } from "./app.js";

/** A copy of the build as a later release, whose pages have `data-next`. */
function nextRelease(folder) {
  cpSync(DIST, folder, { recursive: true });
  const old = readdirSync(folder).find((name) => name.startsWith("release-"));
  renameSync(join(folder, old), join(folder, "release-next"));
  const hash = (name) =>
    createHash("sha256")
      .update(readFileSync(join(folder, name)))
      .digest("base64");
  const rewrite = (name, change) => writeFileSync(join(folder, name), change(readFileSync(join(folder, name), "utf8")));
  const before = hash("boot.js");
  rewrite("boot.js", (text) => `${text}\ndocument.documentElement.dataset.next = "1";`);
  rewrite("index.html", (text) => text.replace(old, "release-next"));
  rewrite("service-worker.js", (text) => text.replaceAll(old, "release-next").replace(before, hash("boot.js")));
  return folder;
}

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  /** Looks for a new release, and tells how its installation ended. */
  const update = (page) =>
    page.evaluate(async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      const worker = registration.installing ?? registration.waiting;
      while (worker.state === "installing") {
        await new Promise((changed) => worker.addEventListener("statechange", changed));
      }
      return worker.state;
    });

  test("after one visit everything works with the host gone", async ({ app, page, host }) => {
    await app.open("");
    await isKept(page);
    host.close();
    await app.open("sudoku");
    await page.reload();
    await app.shows({ verdict: "open", uniqueness: "one" });
    await app.open("lessons/four-queens?lang=vi");
    await expect(app.hook("option").first()).toBeVisible();
    await app.open("queens/count?n=9");
    await app.click("count-start");
    await app.shows({ count: 352 });
    const browser = await page.context().newCDPSession(page);
    expect((await browser.send("Page.getAppManifest")).errors).toEqual([]);
  });

  test("a new release arrives whole, and never in the middle of work", async ({ app, page, host }, info) => {
    const isNext = (tab) => expect(tab.locator("html[data-next]"));
    await app.open("queens?n=6");
    await app.tap("r1c2");
    await isKept(page);

    host.folder = nextRelease(info.outputPath("next"));
    host.refuses = (name) => name.endsWith("fast-worker_bg.wasm");
    expect(await update(page)).toBe("redundant");
    await page.reload();
    await app.shows({ board: "r1c2", verdict: "open" });
    await isNext(page).toHaveCount(0);

    host.refuses = () => false;
    const engine = join(host.folder, "release-next/fast-worker_bg.wasm");
    const whole = readFileSync(engine);
    writeFileSync(engine, whole.subarray(0, 1000));
    expect(await update(page)).toBe("redundant");

    writeFileSync(engine, whole);
    await expect.poll(() => update(page)).toBe("installed");
    const other = drive(await page.context().newPage(), app.url);
    await other.open("sudoku");
    await other.shows({ uniqueness: "one" });
    await isNext(other.page).toHaveCount(0);
    await other.page.close();

    await page.reload();
    await isNext(page).toHaveCount(1);
    await app.shows({ board: "r1c2", verdict: "open" });
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringContaining("release-next")]);
  });
});
