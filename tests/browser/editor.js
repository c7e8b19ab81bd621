// Verbs for the editor's page.

import { expect } from "./app.js";

const ENDED = /finished|compile-error|crashed|stopped/;
/** The first run of a page also downloads and starts its compiler. */
const FIRST_RUN_MS = 100_000;

export const link = (code, source, input = "") => `editor?${new URLSearchParams({ code, source, input })}`;

/** A whole program around these lines. Their first is line 3. */
export const cpp = (...lines) => ["#include <bits/stdc++.h>", "using namespace std;", ...lines].join("\n");

export async function load(app, code, source, input) {
  await app.open(link(code, source, input));
  await app.shows({ program: "idle" });
}

export async function ended(app) {
  await expect(app.hook("program")).toHaveAttribute("data-value", ENDED, { timeout: FIRST_RUN_MS });
  const state = await app.value("program");
  if (state !== "compile-error") {
    await app.shows({ run: /done|paused/ });
  }
  return state;
}

/** Gives the value of `program`, once the run can be watched. */
export async function run(app, code, source, input) {
  await load(app, code, source, input);
  await app.click("run-program");
  return ended(app);
}

export async function goToStep(app, step) {
  await app.fill("Step", `${step}`);
  await app.shows({ steps: step, run: /done|paused/ });
}

export const variables = (app) =>
  app.page.$$eval("[data-testid^=variable-]", (all) =>
    Object.fromEntries(all.map(({ dataset }) => [dataset.testid.slice("variable-".length), JSON.parse(dataset.value)])),
  );

export const sourceOf = async (app) => (await app.page.locator(".cm-line").allTextContents()).join("\n");
