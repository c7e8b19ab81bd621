import { expect, test } from "./app.js";

test("a browser that cannot run the app is told so", async ({ page, host }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(host.url);
  await expect(page.getByTestId("error")).toContainText("cannot run Quay Lui");
});

test("a download that fails is explained", async ({ page, host }) => {
  host.refuses = (name) => name.endsWith(".wasm");
  await page.goto(host.url);
  await expect(page.getByTestId("error")).toContainText("could not be loaded");
});
