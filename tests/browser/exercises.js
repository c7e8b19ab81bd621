// The exercises' files, and verbs for having programs judged.

import { readdirSync, readFileSync } from "node:fs";
import { expect } from "./app.js";

const FOLDER = new URL("../../web/exercises/", import.meta.url);
const JUDGED = /accepted|wrong|crashed|too-slow|compile-error/;
/** The first judgement of a page also downloads and starts its compiler. */
const FIRST_JUDGEMENT_MS = 100_000;

const folders = readdirSync(FOLDER).filter((folder) => /^\d/.test(folder));
export const EXERCISES = folders.map((folder) => folder.replace(/^\d+-/, ""));
export const EXTENSIONS = ["cpp", "py"];

export const model = (name, extension) =>
  readFileSync(new URL(`${folders[EXERCISES.indexOf(name)]}/model.${extension}`, FOLDER), "utf8");

/** Gives the value of `judgement`. */
export async function submit(app, name, source) {
  await app.open(`exercises/${name}?${new URLSearchParams({ source })}`);
  await expect(app.hook("judgement")).toHaveCount(0);
  await app.click("submit");
  await expect(app.hook("judgement")).toHaveAttribute("data-value", JUDGED, { timeout: FIRST_JUDGEMENT_MS });
  return app.value("judgement");
}

/** `files` maps names to their text or bytes. */
export async function handIn(app, files) {
  await app.open("marking");
  await app.shows({ marking: "idle" });
  const file = ([name, content]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  await app.hook("open-file").setInputFiles(Object.entries(files).map(file));
}

/** Marks the files, and gives what the page says of each, by its name. */
export async function mark(app, files) {
  await handIn(app, files);
  await expect(app.hook("marking")).toHaveAttribute("data-value", "done", { timeout: 0 });
  return app.page.evaluate(async () => {
    const results = {};
    for (const button of document.querySelectorAll("[data-testid=mark]")) {
      button.click();
      await new Promise((resolve) => setTimeout(resolve));
      const [mistake, moment, input] = ["mistake", "moment", "failing-input"].map((name) => {
        const element = document.querySelector(`[data-testid=${name}]`);
        return element && { ...element.dataset };
      });
      const text = document.querySelector("dialog .judgement").textContent;
      results[button.title] = { outcome: button.dataset.value, input: input?.value, mistake, moment, text };
    }
    return results;
  });
}
