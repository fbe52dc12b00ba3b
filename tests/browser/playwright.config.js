import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

/** `CHROMIUM` names the browser. Otherwise it is the `chromium` on the path. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"],
};

export default defineConfig({
  outputDir: "../../target/browser",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  workers: 1,
  reporter: "list",
  // The computer's own zone differs from the couriers', so that using the wrong one shows.
  use: { launchOptions, viewport: { width: 1366, height: 768 }, timezoneId: "Asia/Tokyo" },
});
