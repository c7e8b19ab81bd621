import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "browser",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "dot",
  timeout: 120_000,
  expect: { timeout: Number(process.env.PATIENCE_MS ?? 20_000) },
  use: {
    viewport: { width: 1440, height: 900 },
    locale: "en",
    actionTimeout: Number(process.env.PATIENCE_MS ?? 20_000),
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
