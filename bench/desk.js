// Times each command and each step on the staff's page, in a real browser, for a small folder and a large one.
// DOORSTEP_COMMAND names the program. The shifts are simulated, with seeds that nothing was tuned on.

import fs from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";
import { logIn, Office, ROOT } from "../tests/browser/doorstep.js";
import { launchOptions } from "../tests/browser/playwright.config.js";

const SIZES = [10, 100, 300];
const MAP = path.join(ROOT, "fixtures/helsinki.map");
const rows = new Map();

async function time(name, work) {
  const start = performance.now();
  const result = await work();
  rows.set(name, [...(rows.get(name) ?? []), performance.now() - start]);
  return result;
}

/** Waits by the page's own clock, since Playwright's waits poll too seldom. */
function until(page, selector) {
  return page.waitForFunction((it) => document.querySelector(it), selector, { timeout: 600_000 });
}

async function commands(office, shifts) {
  const run = (name, ...words) => time(`Command: ${name}`, () => office.run(...words));
  const size = ["--shifts", shifts, "--shifts-each", 2, "--hours", 2, "--seed", 7000 + shifts].map(String);
  await run("simulate", "simulate", "--map", MAP, "-o", "phones", ...size);
  const names = fs.readdirSync(office.path("phones")).filter((name) => !name.endsWith(".json"));
  const recordings = names.map((name) => `phones/${name}`);
  await time("Floor: reading the files", () => {
    for (const folder of recordings.map((name) => office.path(name)))
      for (const file of fs.readdirSync(folder)) fs.readFileSync(path.join(folder, file));
  });
  await run("analyze", "analyze", "--map", MAP, ...recordings);
  await run("analyze --html", "analyze", "--map", MAP, "--html", "all.html", ...recordings);
  await run("evaluate", "evaluate", "phones", "--map", MAP);
  await run("train", "train", "phones", "--map", MAP, "-o", "new.model");
  office.write("shifts/helsinki.map", fs.readFileSync(MAP));
  await run("fixtures add", "fixtures", "add", "shifts", ...recordings);
  fs.rmSync(office.path("phones"), { recursive: true });
  await run("fixtures check", "fixtures", "check", "shifts");
  await run("report, first", "report", "shifts");
  await run("report, again", "report", "shifts");
  await run("patterns", "patterns", "shifts");
  await run("export", "export", "shifts", "-o", "tables");
  await run("seal", "seal", "shifts", "-o", "seal.zip");
  await run("verify", "verify", "seal.zip");
}

async function staffPage(office, page) {
  const step = (name, work) => time(`Page: ${name}`, work);
  const start = async () => {
    const address = await office.label("shifts");
    await page.goto(address, { waitUntil: "commit" });
    await until(page, ".shifts tbody tr");
    return address;
  };
  await step("start and list, first", start);
  await office.stop();
  const address = await step("start and list, again", start);
  const answer = (route) => page.request.get(address + route, { timeout: 600_000 }).then((it) => it.body());
  await answer("api/audit");
  const job = (name, button, done) =>
    step(name, async () => {
      await page.getByRole("button", { name: button, exact: true }).dispatchEvent("click");
      await until(page, done);
    });
  await job("report", "Write the report", 'a[href^="report"]');
  await step("questions", () => answer("questions"));
  await step("patterns", () => answer("patterns"));
  await step("tables", () => answer("tables"));
  await job("retrain", "Retrain", '.side [role="status"] h3');
  await step("open a shift", async () => {
    await page.locator(".shifts tbody a").last().dispatchEvent("click");
    await until(page, 'main[aria-busy="false"] .stop');
  });
  await step("label a stop", async () => {
    await Promise.all([page.waitForResponse(/revision=/), page.keyboard.press("o")]);
    await until(page, 'main[aria-busy="false"]');
  });
  await step("back to the list", async () => {
    await page.getByRole("link", { name: "All shifts" }).first().dispatchEvent("click");
    await until(page, ".shifts tbody tr");
  });
  await office.stop();
}

/** `just bench-server` has the same for a million shifts. */
async function server(office, page) {
  const step = (name, work) => time(`Server: ${name}`, work);
  const started = await step("start with the demo's fleet", () =>
    office.start("serve", "--demo", "--listen", "127.0.0.1:0"),
  );
  await step("log in", () => logIn(page, started));
  await step("overview", () => page.goto(started.address));
  await step("one city", () => page.goto(`${started.address}/?city=Northtown`));
  await office.stop();
}

const browser = await chromium.launch(launchOptions);
for (const shifts of SIZES) {
  const [office, page] = [new Office(), await browser.newPage()];
  try {
    await commands(office, shifts);
    await staffPage(office, page);
    if (shifts === SIZES[0]) await server(office, page);
  } finally {
    await office.stop();
    fs.rmSync(office.folder, { recursive: true });
  }
}
await browser.close();
console.log(`${"Milliseconds, for shifts:".padEnd(40)}${SIZES.map((it) => String(it).padStart(9)).join("")}`);
for (const [name, times] of rows)
  console.log(name.padEnd(40) + times.map((ms) => ms.toFixed(0).padStart(9)).join(""));
