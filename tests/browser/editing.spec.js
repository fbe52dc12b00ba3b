// Working on one shift.

import fs from "node:fs";
import path from "node:path";
import { expect } from "@playwright/test";
import {
  answerAll,
  expectAccessible,
  helsinkiClock,
  openShift,
  press,
  ROOT,
  selectedTimes,
  selectRestaurant,
  settled,
  test,
} from "./doorstep.js";

const TRUTH = JSON.parse(fs.readFileSync(path.join(ROOT, "fixtures/sample-shift.zip.labels.json"), "utf8"));
const LABELS = "shifts/monday.zip.labels.json";
const seconds = (clock) => Date.parse(`1970-01-01T${clock}Z`) / 1000;

let address;
test.beforeEach(async ({ page, office }) => {
  address = await office.withSample().label("shifts");
  await openShift(page, address, "monday.zip");
});

test("a stop shows its reasons, its surroundings and its ways in and out", async ({ page }) => {
  await selectRestaurant(page);
  await expect(page.locator(".reasons")).toContainText(/food place|lasted/);
  await expect(page.locator(".chances b")).toHaveText([/\d+%/, /\d+%/, /\d+%/]);
  await expect(page.locator(".nearby li").first()).toContainText(/\d+ m/);
  await expect(page.getByRole("link", { name: "openstreetmap.org" })).toHaveAttribute(
    "href",
    /mlat=60\.1\d+&mlon=24\.9/,
  );
  for (const part of [
    ".way.in .line",
    ".way.out .line",
    ".street.local",
    "svg .food",
    ".whole .speed",
    ".whole .motion",
  ]) {
    await expect(page.locator(part)).toHaveAttribute("d", /^M/);
  }
});

test("a pickup's restaurant is chosen with a click, also a double one, and can be undone", async ({
  page,
  office,
}) => {
  await selectRestaurant(page);
  const choices = page.locator(".nearby button");
  const chosen = () =>
    JSON.parse(fs.readFileSync(office.path(LABELS), "utf8")).stops.map((stop) => stop.restaurant);
  await choices.nth(1).dblclick();
  await settled(page);
  await expect(page.locator('.nearby [aria-pressed="true"]')).toHaveText(await choices.nth(1).innerText());
  expect(chosen()).toEqual([{ mapped: expect.anything() }]);
  await expectAccessible(page);
  await page.getByRole("button", { name: "None of these" }).click();
  await settled(page);
  expect(chosen()).toEqual(["unmapped"]);
  await press(page, "u");
  expect(chosen()).toEqual([{ mapped: expect.anything() }]);
});

test("edges, splits, merges and breaks work by keyboard, and each can be undone", async ({
  page,
  office,
}) => {
  const [recording, untouched] = [fs.readFileSync(office.path("shifts/monday.zip")), office.json(LABELS)];
  const [start, end] = await selectRestaurant(page);
  await press(page, "s");
  const [, middle] = await selectedTimes(page);
  expect(office.json(LABELS).stops.map((stop) => [stop.start, stop.end].map(helsinkiClock))).toEqual([
    [start, middle],
    [middle, end],
  ]);
  await press(page, "m");
  expect(await selectedTimes(page)).toEqual([start, end]);
  const [cursor] = (await page.locator(".readout").textContent()).match(/[\d:]{8}/);
  await press(page, "Shift+ArrowRight", "ArrowLeft", "t");
  expect(seconds((await selectedTimes(page))[1])).toBe(seconds(cursor) + 9);
  await press(page, "b");
  await expect(page.getByRole("heading", { name: "Breaks (1)" })).toBeVisible();
  expect(office.json(LABELS).off_duty).toHaveLength(1);

  await press(page, "u", "Control+z", "u", "u");
  expect(await selectedTimes(page)).toEqual([start, end]);
  expect(office.json(LABELS)).toEqual(untouched);
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
  expect(fs.readFileSync(office.path("shifts/monday.zip")).equals(recording)).toBe(true);
});

test("an edge can be dragged, and a missed stop added", async ({ page, office }) => {
  const [start, end] = await selectRestaurant(page);
  const grip = await page.locator(".grip").last().boundingBox();
  await page.mouse.move(grip.x + 4, grip.y + 10);
  await page.mouse.down();
  await page.mouse.move(grip.x - 60, grip.y + 10, { steps: 3 });
  await page.mouse.up();
  await expect(page.getByText("Moved the edge")).toBeVisible();
  const moved = await selectedTimes(page);
  expect([moved[0], moved[1] < end]).toEqual([start, true]);

  const count = await page.locator("button.stop").count();
  for (let tries = 0; tries < 10 && !(await page.getByText("No stop at").isVisible()); tries += 1) {
    await press(page, ".", "Escape");
  }
  await press(page, "c");
  await expect(page.locator("button.stop")).toHaveCount(count + 1);
  expect(office.json(LABELS).stops.at(-1)).toMatchObject({ label: "customer", by: "person", drawn: true });
});

test("a shift cannot be checked before its doubts are answered", async ({ page, office }) => {
  await press(page, "d");
  await expect(page.getByRole("alert")).toContainText("stops left to label");
  expect(office.json(LABELS)).toMatchObject({ checked: false, stops: [] });
  const answers = await answerAll(page, TRUTH);
  await press(page, "d");
  const { checked, stops } = office.json(LABELS);
  expect([checked, stops.filter((stop) => stop.by === "person").length]).toEqual([true, answers]);
  expect(stops).toHaveLength(await page.locator("button.stop").count());

  await selectRestaurant(page);
  await press(page, "c");
  await expect(page.locator(".status")).toContainText("open again");
  expect(office.json(LABELS).checked).toBe(false);
  await press(page, "u");
  expect(office.json(LABELS)).toMatchObject({ checked, stops });
});

test("the platform's times line up, and one with no stop is shown", async ({ page }) => {
  const minute = (stop) => helsinkiClock(stop.end).slice(0, 5);
  const visits = TRUTH.stops.filter((stop) => stop.label !== "other");
  const lines = visits.map(
    (stop) => `${stop.label === "restaurant" ? "Picked up" : "Delivered"} ${minute(stop)}`,
  );
  await press(page, "p");
  await page.getByLabel("Type or paste").fill("17:10 17:20 17:30");
  await page.getByRole("button", { name: "Line them up" }).click();
  await expect(page.getByRole("alert")).toContainText("line 1");
  const sheet = Buffer.from(
    `\ufeff${[...lines, "Delivered 16:45", "Delivered 09:00"].join("\r\n")}`,
    "utf16le",
  );
  await page.getByLabel("Type or paste").fill("");
  await page
    .getByLabel("choose a CSV file")
    .setInputFiles({ name: "times.txt", mimeType: "text/plain", buffer: sheet });
  await page.getByRole("button", { name: "Line them up" }).click();
  await expect(page.locator(".status")).toContainText(`of the platform’s ${visits.length + 1} times fit`);
  await expect(page.locator(".status")).toContainText("outside the shift: 1");
  await expect(page.locator(".misfit").first()).toHaveText("16:45 Platform’s delivery: no stop was found");
});

test("a skipped stop stays out of the way until the others are answered", async ({ page }) => {
  const skipped = await selectedTimes(page);
  await press(page, "n");
  await press(page, (await page.locator(".details h2 .badge").textContent()).toLowerCase());
  expect(await selectedTimes(page)).not.toEqual(skipped);
});

test("the page says so when the program has stopped", async ({ page, office }) => {
  await office.stop();
  await press(page, "r");
  await expect(page.getByRole("alert")).toContainText("Doorstep does not answer");
});

test("the map pans and zooms by mouse and by keyboard", async ({ page }) => {
  const [map, views] = [page.getByRole("application"), new Set()];
  const note = async () => views.add(await map.locator("> g").first().getAttribute("transform"));
  await note();
  await map.hover();
  await page.mouse.wheel(0, -300);
  await expect.poll(async () => (await note()).size).toBe(2);
  await map.dragTo(map, { sourcePosition: { x: 100, y: 100 }, targetPosition: { x: 160, y: 140 } });
  await note();
  const cursor = await page.locator(".readout b").textContent();
  await press(page, "ArrowLeft");
  await expect(page.locator(".readout b")).not.toHaveText(cursor);
  for (const key of ["ArrowLeft", "-", "w"]) {
    await map.press(key);
    await note();
  }
  expect(views.size).toBe(6);
});

for (const [width, height] of [
  [1366, 768],
  [1366, 641],
  [1024, 768],
  [768, 1024],
]) {
  test(`the pages fit ${width} by ${height}, and meet the accessibility rules`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await expectAccessible(page);
    for (const part of [
      page.getByRole("application"),
      page.getByRole("button", { name: "Customer", exact: true }),
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await page.getByRole("link", { name: "All shifts" }).click();
    await page.getByRole("button", { name: "Add recordings" }).click();
    await settled(page);
    await expectAccessible(page);
  });
}
