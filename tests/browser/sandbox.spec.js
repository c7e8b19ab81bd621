// What a program cannot reach, and how its compiler gets to the device. All requests go to the test's own server.

import { drive, expect, test } from "./app.js";
import { cpp, ended, load, run } from "./editor.js";

/** Python can reach the JavaScript of its worker, so the walls must hold against that. */
const attempts = (url) => `
import sys
js = sys.modules["tracer"].host
def attempt(name, action):
    try:
        action()
        print(name, "open")
    except BaseException:
        print(name, "shut")
attempt("eval", lambda: js.constructor("return self")())
attempt("import", lambda: __import__("js").fetch("${url}probe"))
attempt("urllib", lambda: __import__("urllib.request").request.urlopen("${url}probe"))
`;

/** Runs in the sandbox's worker, with all the power that a program could ever gain there. */
async function tryEverything(url) {
  const isOpen = (action) =>
    Promise.try(action).then(
      () => true,
      () => false,
    );
  const connected = (socket) => new Promise((open, fail) => Object.assign(socket, { onopen: open, onerror: fail }));
  const { fetch } = WorkerGlobalScope.prototype;
  const request = Object.assign(new XMLHttpRequest(), { withCredentials: true });
  const tries = {
    fetch: () => fetch.call(self, `${url}probe`, { mode: "no-cors" }),
    request: () => [request.open("GET", `${url}probe`, false), request.send()],
    script: () => importScripts(`${url}boot.js?probe`),
    module: () => import(`${url}boot.js?probe`),
    socket: () => connected(new WebSocket(`${url.replace("http", "ws")}probe`)),
    events: () => connected(new EventSource(`${url}probe`)),
    caches: () => caches.keys(),
    database: () => indexedDB.open("quay-lui"),
    files: () => navigator.storage.getDirectory(),
    page: () => self.parent.document,
  };
  const open = [];
  for (const [name, action] of Object.entries(tries)) {
    if (await isOpen(action)) {
      open.push(name);
    }
  }
  return { origin: self.origin, open };
}

test("a program reaches neither the network, nor the page, nor the site's storage", async ({ page, host }) => {
  const app = drive(page, host.url);
  const asked = [];
  host.answers = (path) => void asked.push(path);
  await run(app, "python", attempts(host.url));
  await app.shows({ output: "eval shut\nimport shut\nurllib shut\n" });

  // Even an import that is named after the browser's own function leads only to the tracer.
  const imported = '__attribute__((import_module("env"), import_name("fetch"))) int fetch(const char *);';
  const inPython = await page.workers().at(-1).evaluate(tryEverything, host.url);
  await run(app, "cpp", cpp(imported, `int main() { cout << fetch("${host.url}probe") << !getenv("HOME"); }`));
  await app.shows({ output: "521" });
  const inCpp = await page.workers().at(-1).evaluate(tryEverything, host.url);

  expect([inPython, inCpp]).toEqual([
    { origin: "null", open: [] },
    { origin: "null", open: [] },
  ]);
  expect(asked.filter((path) => path.includes("probe"))).toEqual([]);
  const sandbox = page.frames().at(-1);
  await expect(sandbox.evaluate(() => localStorage.length)).rejects.toThrow();
  await expect(sandbox.evaluate(() => parent.document.title)).rejects.toThrow();
});

test("what a program prints or names stays text", async ({ app }) => {
  await run(app, "python", "def f(s): print(s)\nf('<img src=x>')");
  await expect(app.hook("output")).toHaveText("<img src=x>");
  await expect(app.page.locator("main img")).toHaveCount(0);
});

test("a download can be cancelled, cut off and damaged, and fetches each part once", async ({ app, page, host }) => {
  const [served, held] = [[], []];
  let allowed = 3;
  await page.route("**/toolchains/*", async (route) => {
    if (served.length < allowed) {
      served.push(route.request().url());
      await route.continue();
    } else {
      held.push(route);
    }
  });
  await load(app, "python", "print(6 * 7)");
  await app.click("run-program");
  await app.shows({ program: "loading" });
  await expect.poll(() => held.length).toBe(4);
  await expect(app.hook("download")).toHaveAttribute("value", /^[1-9]/);
  await app.click("stop");
  await expect(app.hook("program")).toContainText("go on with the download");

  held.length = 0;
  await page.reload();
  await app.click("run-program");
  await expect.poll(() => held.length).toBe(4);
  await Promise.all(held.map((route, index) => (index ? route.abort() : route.fulfill({ body: "damaged" }))));
  await expect(app.hook("error")).toContainText("download was interrupted");

  allowed = Number.POSITIVE_INFINITY;
  await app.click("run-program");
  await ended(app);
  await app.shows({ output: "42\n" });
  expect(new Set(served).size).toBe(served.length);

  host.drops = (file) => file.startsWith("toolchains/");
  await page.reload();
  expect(await run(app, "python", "print(1)")).toBe("finished");
});

test("a device that cannot start the compiler is told so, and keeps the source", async ({ page, host }) => {
  const app = drive(page, host.url);
  await page.route("**/runner_bg.wasm", (route) => route.fulfill({ body: "what this browser cannot run" }));
  await load(app, "python", "print(1)");
  await app.click("run-program");
  await expect(app.hook("error")).toContainText("could not start the compiler");
  await expect(page.locator(".cm-line")).toHaveText("print(1)");
});

test.describe("with the offline copy", () => {
  test.use({ serviceWorkers: "allow" });

  test("no other page loads a compiler, and after one run it works offline", async ({ app, page, host }) => {
    const asked = [];
    host.answers = (path) => void asked.push(path);
    await app.open("");
    await expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
    expect(asked.filter((path) => path.startsWith("toolchains/"))).toEqual([]);
    await run(app, "python", "print(1)");
    host.drops = () => true;
    await page.reload();
    await run(app, "python", "print(2)");
    await app.shows({ output: "2\n" });
  });
});
