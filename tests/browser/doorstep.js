// Runs the real command in a folder of its own, and helps to work its pages.

import { execFileSync, spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export const ROOT = path.resolve(import.meta.dirname, "../..");
const COMMAND =
  process.env.DOORSTEP_COMMAND ??
  path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/doorstep");

// The tests read what the command prints, whatever this computer speaks.
process.env.LANGUAGE = "en";
process.env.DOORSTEP_NAME = "tester";

export class Office {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "doorstep-"));
  #children = [];

  path(name) {
    return path.join(this.folder, name);
  }

  json(name) {
    return JSON.parse(fs.readFileSync(this.path(name), "utf8"));
  }

  write(name, content) {
    fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), content);
  }

  run(...words) {
    return execFileSync(COMMAND, words, {
      cwd: this.folder,
      encoding: "utf8",
      maxBuffer: 1 << 30,
      stdio: "pipe",
    });
  }

  /** Starts a command that keeps running, and gives what it prints up to its first address. */
  async start(...words) {
    const child = spawn(COMMAND, words, { cwd: this.folder, stdio: ["ignore", "pipe", "inherit"] });
    this.#children.push(child);
    let printed = "";
    for await (const line of createInterface(child.stdout)) {
      printed += `${line}\n`;
      const address = line.match(/http:\S+/)?.[0];
      if (address) return { address, printed };
    }
    throw new Error(`doorstep ${words[0]} ended after printing: ${printed}`);
  }

  async label(folder) {
    return (await this.start("label", folder, "--no-open")).address;
  }

  /** The sample shift with no labels, and its map, in the folder `shifts`. */
  withSample() {
    fs.mkdirSync(this.path("shifts"));
    fs.copyFileSync(path.join(ROOT, "fixtures/helsinki.map"), this.path("shifts/helsinki.map"));
    fs.copyFileSync(path.join(ROOT, "fixtures/sample-shift.zip"), this.path("monday.zip"));
    this.run(
      "fixtures",
      "add",
      "shifts",
      "monday.zip",
      "--courier",
      "heron",
      "--timezone",
      "Europe/Helsinki",
    );
    return this;
  }

  async stop() {
    const running = this.#children.splice(0).filter((child) => child.kill("SIGINT"));
    await Promise.all(running.map((child) => once(child, "exit")));
  }
}

export const test = base.extend({
  // Every test also fails if a page throws, breaks its content policy, or asks anything of another host.
  office: async ({ context }, use) => {
    const [office, faults] = [new Office(), []];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on(
      "console",
      (line) => /Content.Security|Trusted/i.test(line.text()) && faults.push(line.text()),
    );
    await context.route(
      (url) => url.hostname !== "127.0.0.1",
      (route) => faults.push(route.request().url()) && route.abort(),
    );
    await use(office);
    await office.stop();
    fs.rmSync(office.folder, { recursive: true });
    expect(faults).toEqual([]);
  },
});

/** Logs in with what a server has printed at its first start. */
export async function logIn(page, { address, printed }) {
  await page.goto(address);
  await page.getByLabel("Name").fill("staff");
  await page.getByLabel("Password").fill(printed.match(/password (\w+)/)[1]);
  await page.getByRole("button", { name: "Log in" }).click();
  await page.getByRole("button", { name: "Log out" }).waitFor();
}

export async function settled(page) {
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "false");
}

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settled(page);
  }
}

export async function openShift(page, address, name) {
  await page.goto(`${address}#${new URLSearchParams({ shift: name })}`);
  await expect(page.getByRole("region", { name: "Selected stop", exact: true })).toBeVisible();
  await settled(page);
}

/** The selected stop's start and end, as the page shows them. */
export async function selectedTimes(page) {
  const text = await page.locator(".details > p").first().textContent();
  return text.match(/\d\d:\d\d:\d\d/g);
}

/** Selects the last pickup, and gives its times. */
export async function selectRestaurant(page) {
  await page
    .locator(".stop", { has: page.locator(".badge.restaurant") })
    .last()
    .click();
  return selectedTimes(page);
}

/** Holds back the answers to requests that match, until the function that it gives is called. */
export async function holdBack(page, pattern) {
  const gate = new EventEmitter();
  const opened = once(gate, "open");
  await page.route(pattern, (route) => opened.then(() => route.continue()));
  return () => gate.emit("open");
}

export function helsinkiClock(time) {
  return new Date(time).toLocaleTimeString("en-GB", { timeZone: "Europe/Helsinki" });
}

/** Answers every open stop from the truth, as a person who makes no mistake would. Gives their number. */
export async function answerAll(page, truth) {
  let answers = 0;
  while (await page.getByRole("heading", { name: /^To look at/ }).isVisible()) {
    const [start, end] = await selectedTimes(page);
    const isMet = (stop) =>
      stop.label !== "other" && helsinkiClock(stop.start) < end && start < helsinkiClock(stop.end);
    await press(page, (truth.stops.find(isMet)?.label ?? "other")[0]);
    answers += 1;
  }
  return answers;
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21aa"]).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
