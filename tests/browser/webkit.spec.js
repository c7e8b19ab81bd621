// WebKit is the engine of every browser on an iPhone. Playwright drives only its own build, so Debian's WebKitGTK is
// driven over WebDriver, in a virtual display.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "./app.js";
import { tour } from "./smoke.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Sends one WebDriver command, and returns its value. */
async function command(url, body, method = "POST") {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) {
    throw new Error(`${url} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
  }
  return value;
}

const webkitTest = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  display: async ({}, use) => {
    const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24"]);
    const [number] = await once(server.stdout, "data");
    await use(`:${Number(number)}`);
    server.kill();
  },
  driver: async ({ display }, use) => {
    const port = await freePort();
    const env = { ...process.env, DISPLAY: display, GDK_BACKEND: "x11" };
    const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
    await use(`http://127.0.0.1:${port}`);
    driver.kill();
  },
  session: async ({ driver }, use) => {
    await expect(() => command(`${driver}/status`, undefined, "GET")).toPass();
    const { sessionId } = await command(`${driver}/session`, { capabilities: {} });
    await use(`${driver}/session/${sessionId}`);
    await command(`${driver}/session/${sessionId}`, undefined, "DELETE");
  },
});

webkitTest("WebKit plays Queens, solves a typed Sudoku and watches a search offline", async ({ host, session }) => {
  const send = (path, body = {}) => command(`${session}/${path}`, body);
  const find = async (value) => Object.values(await send("element", { using: "css selector", value }))[0];
  const keystroke = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
  // The driver's own click refuses an SVG group, such as a cell, so the mouse is sent to its middle.
  const click = async (selector) => {
    await find(selector);
    const script = "return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()";
    const { x, y, width, height } = await send("execute/sync", { script, args: [selector] });
    const move = { type: "pointerMove", x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    await send("actions", { actions: [{ type: "pointer", id: "mouse", actions: [move, ...press] }] });
  };
  await send("timeouts", { implicit: 30_000 });
  await send("window/rect", { width: 1280, height: 900 });
  const verbs = {
    visit: (url) => send("url", { url }),
    run: (script) => send("execute/sync", { script, args: [] }),
    waitFor: find,
    click,
    type: (text) => send("actions", { actions: [{ type: "key", id: "keys", actions: [...text].flatMap(keystroke) }] }),
  };
  await tour(verbs, host);
});
