// Takes the screenshots of the manual, on simulated shifts. `just pictures` runs it.

import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { answerAll, helsinkiClock, logIn, Office, openShift, press, ROOT, settled } from "./doorstep.js";
import { launchOptions } from "./playwright.config.js";

const BIRDS = ["heron", "swift", "plover", "wren", "tern", "finch", "rook", "avocet"];

const [office, browser] = [new Office(), await chromium.launch(launchOptions)];
const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
const shoot = (name, options) =>
  page.screenshot({ path: path.join(ROOT, `docs/pictures/${name}.png`), ...options });
try {
  office.run("demo");
  await page.setViewportSize({ width: 1280, height: 900 });
  await page.goto(pathToFileURL(office.path("doorstep-demo.html")).href);
  await shoot("demo");
  await page.setViewportSize({ width: 1366, height: 768 });
  fs.mkdirSync(office.path("Helsinki"));
  fs.copyFileSync(path.join(ROOT, "fixtures/helsinki.map"), office.path("Helsinki/helsinki.map"));
  office.run(
    "simulate",
    "--map",
    "Helsinki/helsinki.map",
    "--other-world",
    "--shifts",
    "8",
    "--hours",
    "3",
    "-o",
    "phones",
  );
  const truths = BIRDS.map((bird, number) => {
    const phone = `phones/shift-1-00${number + 1}`;
    const truth = office.json(`${phone}.labels.json`);
    fs.writeFileSync(
      office.path(`${phone}.labels.json`),
      JSON.stringify({ version: 2, simulated: true, stops: [] }),
    );
    office.run(
      "fixtures",
      "add",
      "Helsinki",
      phone,
      "--courier",
      bird,
      "--platform",
      "Pedal",
      "--timezone",
      "Europe/Helsinki",
    );
    return truth;
  });
  const address = await office.label("Helsinki");
  for (const [number, truth] of truths.entries()) {
    await openShift(page, address, `shift-1-00${number + 1}`);
    if (number === 0) {
      await shoot("stop");
      const visits = truth.stops.filter((stop) => stop.label !== "other");
      const line = (stop) =>
        `${stop.label === "restaurant" ? "Pickup" : "Delivered"} ${helsinkiClock(stop.end).slice(0, 5)}`;
      await press(page, "p");
      await page.getByLabel("Type or paste").fill(visits.map(line).join("\n"));
      await page.getByRole("button", { name: "Line them up" }).click();
      await page.getByText("fit their stops").waitFor();
      await press(page, "w");
      await shoot("platform-times");
    }
    const isOpen = await page.getByRole("button", { name: "Mark as checked" }).isVisible();
    if (isOpen && number < BIRDS.length - 1) {
      await answerAll(page, truth);
      await press(page, "d");
    }
  }
  await page.goto(address);
  await settled(page);
  await page.getByRole("button", { name: "Retrain" }).click();
  await page.getByText("Use this model").waitFor();
  await page.locator(".home > header .aside").evaluate((line) => line.replaceChildren("Documents/Helsinki"));
  await page.evaluate(() => window.scrollTo(0, 0));
  await shoot("shifts");
  const comparison = await page.getByRole("link", { name: "Comparison" }).evaluate((link) => link.href);
  await page.setViewportSize({ width: 960, height: 600 });
  await page.goto(comparison);
  await shoot("comparison", { fullPage: true });

  const demo = (await office.start("label", "--demo", "--no-open")).address;
  for (const [name, link, height] of [
    ["report", "report", 1420],
    ["patterns", "patterns", 1300],
    ["questions", "questions?change=2026-06-11", 1250],
  ]) {
    await page.goto(demo + link);
    await shoot(name, { fullPage: true, clip: { x: 0, y: 0, width: 960, height } });
  }
  await logIn(page, await office.start("serve", "--demo", "--listen", "127.0.0.1:0"));
  await shoot("overview", { fullPage: true, clip: { x: 0, y: 0, width: 960, height: 1442 } });
} finally {
  await Promise.all([browser.close(), office.stop()]);
  fs.rmSync(office.folder, { recursive: true });
}
