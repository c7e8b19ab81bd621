// The release build, served from a sub-folder, and a few verbs for driving it by its hooks.

import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { serve } from "../server.js";

export { expect };
export const CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
export const MARATHON = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
const TEXTS = new URL("../../web/locales/en/", import.meta.url);
/** Every page with a tile on the front page. */
export const PROBLEMS = readdirSync(TEXTS).flatMap(
  (file) => readFileSync(new URL(file, TEXTS), "utf8").match(/^[a-z-]+(?=-pitch =)/gm) ?? [],
);
export const PHONE = { width: 390, height: 800 };

/** `within` is a page, a frame or a part of one. */
export function drive(page, url, within = page) {
  const hook = (name) => within.getByTestId(name);
  return {
    page,
    url,
    hook,
    part: (locator) => drive(page, url, locator),
    open: (link) => page.goto(`${url}#/${link}`),
    value: (name) => hook(name).getAttribute("data-value"),
    button: (name) => within.getByRole("button", { name, exact: true }),
    choose: (label, value) => within.getByRole("combobox", { name: label, exact: true }).selectOption(value),
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
    async click(...names) {
      for (const name of names) {
        await hook(name).click();
      }
    },
    async tap(squares) {
      await this.click(...squares.split(",").map((square) => `cell-${square}`));
    },
    async shows(values) {
      for (const [name, value] of Object.entries(values)) {
        await expect(hook(name), name).toHaveAttribute("data-value", value instanceof RegExp ? value : `${value}`);
      }
    },
    async fill(label, text) {
      const field = within.getByRole("textbox", { name: label, exact: true });
      await field.fill(text);
      await field.press("Enter");
    },
    async paste(text) {
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await page.keyboard.press("Control+V");
    },
    openText: (text) =>
      hook("open-file").setInputFiles({ name: "p.txt", mimeType: "text/plain", buffer: Buffer.from(text) }),
    async download(button) {
      const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
      return readFile(await download.path());
    },
  };
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await serve();
    await use(host);
    host.close();
  },
  // Whatever a test does, the page must not throw, break its own policy or ask another host.
  app: async ({ page, host }, use) => {
    const troubles = [];
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("console", (message) => /panicked|Content Security/.test(message.text()) && troubles.push(message.text()));
    page.on("request", (request) => /^blob:|\/\/127.0.0.1:/.test(request.url()) || troubles.push(request.url()));
    await use(drive(page, host.url));
    expect(troubles).toEqual([]);
  },
});
