import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, serve } from "../server.js";
import { drive, expect, test } from "./app.js";
import { NEW_TITLE, nextRelease, preview, releaseIn } from "./releases.js";

test.use({ serviceWorkers: "allow" });

const releaseTag = (page) => page.locator("meta[name=release]");
const cacheNames = (page) => page.evaluate(() => caches.keys());
const registrations = (page) => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
const redirect = (location) => ({ status: 301, headers: { Location: location } });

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

async function visit(app) {
  await app.open("queens?n=6");
  await app.shows({ offline: "ready" });
}

/** Takes the host away, and uses the whole edition, a worker and a lesson. */
async function expectToWorkOffline(app, host) {
  host.drops = () => true;
  await app.page.goto("about:blank");
  await app.open("sudoku");
  await app.shows({ verdict: "open", uniqueness: "one", offline: "ready" });
  await app.open("lessons/four-queens");
  await expect(app.hook("option").first()).toBeVisible();
}

/** Writes a site of these files into the test's own folder. */
function otherSite(info, files) {
  const folder = info.outputPath("other");
  mkdirSync(folder);
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

test("after one visit everything works with the host gone", async ({ app, page, host }) => {
  await app.open("");
  await app.shows({ offline: "ready" });
  await expect(app.hook("offline")).toHaveText("Ready offline");
  host.close();
  await app.open("sudoku");
  await page.reload();
  await app.shows({ verdict: "open", uniqueness: "one" });
  await app.open("lessons/four-queens?lang=vi");
  await expect(app.hook("option").first()).toBeVisible();
  await app.button("Cài đặt").click();
  await expect(app.hook("offline-note")).toContainText("Dùng được khi mất mạng");
  await app.open("queens/count?n=9");
  await app.click("count-start");
  await app.shows({ count: 352 });
  const browser = await page.context().newCDPSession(page);
  expect((await browser.send("Page.getAppManifest")).errors).toEqual([]);
});

for (const [habit, answers] of Object.entries({
  "redirects the folder to index.html": { "": redirect("index.html") },
  "redirects index.html to the folder": { "index.html": redirect("./") },
  "refuses the manifest and an icon": { "app.webmanifest": { status: 404 }, "icon-512.png": { status: 403 } },
})) {
  test(`a host that ${habit} works offline`, async ({ app, page, host }) => {
    host.answers = (path) => answers[path];
    await visit(app);
    for (const path of ["", "index.html"]) {
      await page.goto("about:blank");
      await page.goto(`${host.url}${path}#/queens`);
      await app.shows({ verdict: "open", offline: "ready" });
    }
    await expectToWorkOffline(app, host);
  });
}

test.describe("updates", () => {
  test("a new release arrives whole, and never in the middle of work", async ({ app, page, host }, info) => {
    const nextSite = nextRelease(info);
    const [old, next] = [DIST, nextSite].map(releaseIn);
    expect(next).not.toBe(old);
    await visit(app);
    await app.tap("r1c2");

    host.folder = nextSite;
    host.refuses = (name) => name.endsWith("counter_bg.wasm");
    expect(await update(page)).toBe("redundant");
    await page.evaluate(async (next) => caches.delete((await caches.keys()).find((name) => name.endsWith(next))), next);
    const counter = join(nextSite, next, "counter_bg.wasm");
    const whole = readFileSync(counter);
    writeFileSync(counter, whole.subarray(0, 1000));
    host.refuses = () => false;
    expect(await update(page)).toBe("redundant");
    await page.reload();
    await app.shows({ board: "r1c2", verdict: "open" });
    await expect(releaseTag(page)).toHaveAttribute("content", old);

    writeFileSync(counter, whole);
    await expect.poll(() => update(page)).toBe("installed");
    const other = drive(await page.context().newPage(), app.url);
    await other.open("lessons/maze");
    await expect(other.hook("option").first()).toBeVisible();
    await expect(other.page.getByText(NEW_TITLE)).toHaveCount(0);
    await other.page.close();

    // A tab that has just closed may still count, and the release then takes over at a later visit.
    await expect(async () => {
      await page.reload();
      await expect(releaseTag(page)).toHaveAttribute("content", next, { timeout: 8000 });
    }).toPass();
    await app.shows({ board: "r1c2", verdict: "open" });
    await expect.poll(() => cacheNames(page)).toEqual([expect.stringContaining(next)]);
    host.close();
    await app.open("lessons/maze");
    await expect(page.getByRole("heading", { name: NEW_TITLE })).toBeVisible();
  });

  test("a tab keeps its own release when a new worker takes over late", async ({ app, page, host }, info) => {
    await visit(app);
    await app.tap("r1c2");
    host.folder = nextRelease(info);
    expect(await update(page)).toBe("installed");
    await page.evaluate(async () => {
      const workers = navigator.serviceWorker;
      (await workers.ready).waiting.postMessage("take over");
      await new Promise((answered) => workers.addEventListener("message", answered));
    });
    await app.open("lessons/maze");
    await expect(app.hook("option").first()).toBeVisible();
    await expect(releaseTag(page)).toHaveAttribute("content", releaseIn(DIST));
  });
});

test.describe("repair", () => {
  const deleteCaches = (page) =>
    page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

  test("a cache that another app deleted is filled again", async ({ app, page, host }) => {
    await visit(app);
    await deleteCaches(page);
    await page.reload();
    await app.shows({ offline: "ready" });
    await expectToWorkOffline(app, host);
  });

  test("an open tab notices the loss, and repairs it when the network is back", async ({ app, page, host }) => {
    await visit(app);
    host.drops = () => true;
    await deleteCaches(page);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await app.shows({ offline: "preparing" });
    host.drops = () => false;
    await app.shows({ offline: "ready" });
    await expectToWorkOffline(app, host);
  });

  test("a file that failed once is fetched again", async ({ app, host }) => {
    let failures = 0;
    host.refuses = (name) => name.endsWith("en/four-queens.json") && failures++ === 0;
    await app.open("queens");
    await expect.poll(() => failures).toBe(1);
    await app.shows({ offline: "preparing" });
    await app.shows({ offline: "ready" });
    await expectToWorkOffline(app, host);
  });
});

test.describe("letting go", () => {
  const SCHOOL = { "index.html": "<h1>Timetable</h1>" };

  /** Looks from a file of the origin, since an error page cannot see its storage. */
  async function expectNothingLeft(page, host) {
    Object.assign(host, { folder: DIST, answers: () => null });
    await page.goto(`${host.url}favicon.svg`);
    await expect.poll(async () => [await registrations(page), await cacheNames(page)]).toEqual([0, []]);
  }

  test("a host that drops the site shows its own error", async ({ app, page, host }) => {
    await visit(app);
    host.answers = () => ({ status: 404 });
    const refused = page.waitForResponse((reply) => reply.request().isNavigationRequest() && reply.status() === 404);
    await page.evaluate(() => location.reload());
    await refused;
    await expect(app.hook("board")).toHaveCount(0);
    await expectNothingLeft(page, host);
  });

  test("another site at the same address is shown", async ({ app, page, host }, info) => {
    await visit(app);
    host.folder = otherSite(info, SCHOOL);
    await page.evaluate(() => location.reload());
    await expect(page.getByRole("heading")).toHaveText("Timetable");
    await expectNothingLeft(page, host);
  });

  test("a site that has moved to another origin is followed", async ({ app, page, host }, info) => {
    await visit(app);
    const elsewhere = await serve(otherSite(info, SCHOOL));
    host.answers = (path) => ["", "index.html"].includes(path) && redirect(elsewhere.url + path);
    await page.evaluate(() => location.reload());
    await expect(page.getByRole("heading")).toHaveText("Timetable");
    elsewhere.close();
    await expectNothingLeft(page, host);
  });

  for (const status of [403, 429, 500, 503]) {
    test(`status ${status} is not taken for the end of the site`, async ({ app, page, host }) => {
      await visit(app);
      let wasAsked = false;
      host.answers = (path) => {
        wasAsked ||= path === "index.html";
        return { status };
      };
      await page.reload();
      await expect.poll(() => wasAsked).toBe(true);
      await app.shows({ verdict: "open", offline: "ready" });
      await expectToWorkOffline(app, host);
    });
  }

  test("./run installs no worker, and removes one that would never let go", async ({ app, page, host }, info) => {
    host.folder = otherSite(info, {
      "index.html": `<script>navigator.serviceWorker.register("service-worker.js")</script>`,
      "service-worker.js": `
        oninstall = (event) => event.waitUntil(caches.open("quay-lui " + registration.scope + " release-old"));
        onfetch = (event) => event.respondWith(new Response("Captured"));`,
    });
    await app.open("queens?n=6");
    await page.evaluate(() => navigator.serviceWorker.ready);
    await page.reload();
    await expect(page.locator("body")).toHaveText("Captured");

    host.folder = preview(info);
    await page.reload();
    await app.shows({ verdict: "open", offline: "unavailable" });
    await expect(app.hook("cell-r6c6")).toBeVisible();
    await expectNothingLeft(page, host);
  });
});
