import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { DIST, serve } from "../server.js";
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
    host.refuses = (name) => name.endsWith("engine_bg.wasm");
    expect(await update(page)).toBe("redundant");
    await page.reload();
    await app.shows({ board: "r1c2", verdict: "open" });
    await isNext(page).toHaveCount(0);

    host.refuses = () => false;
    const engine = join(host.folder, "release-next/engine_bg.wasm");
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

/** The pixels of an image file. */
const pixels = (page, file, type) =>
  page.evaluate(
    async ([bytes, type]) => {
      const image = new Image();
      image.src = URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type }));
      await image.decode();
      const side = 360;
      const canvas = new OffscreenCanvas(side, side).getContext("2d");
      canvas.drawImage(image, 0, 0, side, side);
      return { side, width: image.width, data: [...canvas.getImageData(0, 0, side, side).data] };
    },
    [[...file], type],
  );

test("the link and its QR code lead to the very step, even mid-run", async ({ app, page }) => {
  await app.open("queens?n=8&mode=watch&step=176");
  await app.click("forward");
  await app.shows({ steps: 177 });
  await app.click("share");
  await app.button("Copy the link to this step").click();
  const link = `${app.url}#/queens?n=8&mode=watch&step=177`;
  await expect.poll(app.clipboard).toBe(link);
  const { side, data } = await pixels(page, await app.hook("qr").screenshot(), "image/png");
  expect(jsQR(new Uint8ClampedArray(data), side, side).data).toBe(link);
});

test("the embed works on another origin, with storage denied", async ({ app, page }, info) => {
  await app.open("queens?n=4");
  await app.click("share");
  await app.button("Copy embed code").click();
  await expect(app.button("Copied")).toBeVisible();
  writeFileSync(info.outputPath("index.html"), await app.clipboard());
  const school = await serve(info.outputPath());
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await page.goto(school.url);
  const embedded = app.part(page.frameLocator("iframe"));
  await embedded.tap("r1c1");
  await embedded.shows({ verdict: "doomed" });
  await expect(embedded.hook("language").or(embedded.hook("error"))).toHaveCount(0);
  school.close();

  await app.open("queens?n=4");
  await app.tap("r1c2");
  await expect(app.hook("error")).toContainText("does not let the page save");
});

test("board and tree are exported, and read back", async ({ app, page }) => {
  await app.open("word-search?grid=<B>,=1A&word=<B>A&mode=watch&step=end");
  await app.shows({ run: "done" });
  await app.click("share");
  for (const [what, texts] of [
    ["board", "<B>=1A"],
    ["tree", "<B>A"],
  ]) {
    const save = (format) => app.download(app.part(app.hook(`export-${what}`)).button(format));
    const svg = await save("SVG");
    const read = await page.evaluate(
      (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement.textContent,
      `${svg}`,
    );
    expect(read).toBe(texts);
    for (const [file, type] of [
      [svg, "image/svg+xml"],
      [await save("PNG"), "image/png"],
    ]) {
      const { width, data } = await pixels(page, file, type);
      const isBlue = (at) => at % 4 === 0 && data[at] < 70 && data[at + 2] > 170;
      expect(width).toBeGreaterThan(300);
      expect(data.filter((_, at) => isBlue(at)).length).toBeGreaterThan(100);
    }
  }
});

test("a worksheet and its key print on two A4 pages", async ({ app, page }) => {
  const pages = async () => `${await page.pdf({ preferCSSPageSize: true })}`.match(/\/Type \/Page\b/g).length;
  await app.open("queens?n=4");
  await app.click("share", "worksheet");
  await expect(app.hook("sheet-key").getByRole("listitem").nth(2)).toHaveText("Backtrack: row 2, column 3");
  expect(await pages()).toBe(2);

  await app.open("sudoku?mode=print&seed=5");
  const grids = (sheet) =>
    app
      .hook(sheet)
      .getByRole("figure")
      .evaluateAll((all) => all.map((grid) => grid.dataset.value));
  await expect.poll(() => grids("sheet")).toHaveLength(6);
  const keys = await grids("sheet-key");
  expect(
    (await grids("sheet")).every((puzzle, index) => new RegExp(puzzle).test(keys[index]) && !keys[index].includes(".")),
  ).toBe(true);
  expect(await pages()).toBe(2);
});

test("Present fills a projector with large type, and follows a clicker", async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await app.open("queens?n=6&mode=watch");
  await app.click("share", "present");
  await expect(app.hook("language")).toHaveCount(0);
  for (const key of ["PageDown", "PageDown", "PageDown", "PageUp"]) {
    await page.keyboard.press(key);
  }
  await app.shows({ steps: 2, run: "paused" });
  expect(
    await app.hook("narration").evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize)),
  ).toBeGreaterThan(21);
  await expect(app.hook("solutions")).toBeInViewport({ ratio: 1 });
  await app.click("present-end");
  await expect(app.hook("language")).toBeVisible();
});

test("the archive runs from a sub-folder, and explains itself as a file", async ({ page }, info) => {
  const folder = execFileSync("mktemp", ["-d"], { encoding: "utf8" }).trim();
  execFileSync("node", ["../scripts/package.js", info.outputPath("site.tar.gz")]);
  execFileSync("tar", ["-xzf", info.outputPath("site.tar.gz"), "-C", folder]);
  expect(readFileSync(join(folder, "quay-lui/THIRD-PARTY-LICENSES.txt"), "utf8")).toMatch(/yew \d.*Open Font License/s);
  const host = await serve(join(folder, "quay-lui"));
  const app = drive(page, host.url);
  await app.open("sudoku");
  await app.click("solve");
  await app.shows({ verdict: "solved" });
  host.close();
  await page.goto(pathToFileURL(join(folder, "quay-lui/index.html")).href);
  await expect(app.hook("error")).toContainText("http.server");
  execFileSync("rm", ["-r", folder]);
});

test("the security policy refuses any other origin", async ({ page, host }) => {
  const other = await serve();
  await page.goto(host.url);
  const reach = (url) =>
    page.evaluate(
      (url) =>
        fetch(url, { mode: "no-cors" }).then(
          () => true,
          () => false,
        ),
      url,
    );
  expect([await reach(host.url), await reach(other.url)]).toEqual([true, false]);
  other.close();
});
