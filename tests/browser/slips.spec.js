// A shift's page under a real hand: double clicks, slipping pointers, quick keys and a second tab.

import { expect } from "@playwright/test";
import { holdBack, openShift, press, selectedTimes, selectRestaurant, settled, test } from "./doorstep.js";

const LABELS = "shifts/monday.zip.labels.json";

let address;
test.beforeEach(async ({ page, office }) => {
  address = await office.withSample().label("shifts");
  await openShift(page, address, "monday.zip");
});

const tool = (page, name) => page.getByRole("button", { name, exact: true });
const labelsIn = (office) => office.json(LABELS).stops.map((stop) => stop.label);

/** A double click as slow as a person's, so that the page has changed before its second half. */
async function slowDoubleClick(page, button) {
  await button.hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await settled(page);
  }
}

async function secondTab(context) {
  const other = await context.newPage();
  await openShift(other, address, "monday.zip");
  return other;
}

test("a double click, or Space after a click, labels one stop", async ({ page, office }) => {
  await slowDoubleClick(page, tool(page, "Customer"));
  await press(page, "Space", "Enter");
  await tool(page, "Other").dblclick();
  await settled(page);
  await press(page, "Space");
  expect(labelsIn(office).sort()).toEqual(["customer", "other"]);
});

test("a double click marks a shift as checked, and no more", async ({ page, office }) => {
  while (await page.getByRole("heading", { name: /^To look at/ }).isVisible()) await press(page, "o");
  const before = await tool(page, "Undo").boundingBox();
  await slowDoubleClick(page, tool(page, "Mark as checked"));
  expect([office.json(LABELS).checked, await tool(page, "Undo").boundingBox()]).toEqual([true, before]);
});

test("a click beside a grip that slips by a pixel or two moves no edge", async ({ page, office }) => {
  const times = await selectRestaurant(page);
  const grip = await page.locator(".grip").last().boundingBox();
  await page.mouse.move(grip.x - 6, grip.y + 10);
  await page.mouse.down();
  await page.mouse.move(grip.x - 8, grip.y + 11);
  await page.mouse.up();
  await settled(page);
  expect([await selectedTimes(page), labelsIn(office)]).toEqual([times, []]);
});

test("keys that are pressed during a save are done after it, in order", async ({ page, office }) => {
  const release = await holdBack(page, /revision=/);
  for (const key of ["r", "c", "u", "o"]) await page.keyboard.press(key);
  release();
  await settled(page);
  expect(labelsIn(office).sort()).toEqual(["other", "restaurant"]);
});

test("keys that wait for a save that fails are dropped, and the page says so", async ({ page, office }) => {
  const release = await holdBack(page, /revision=/);
  for (const key of ["d", "r"]) await page.keyboard.press(key);
  release();
  await expect(page.getByRole("alert")).toContainText("(1 key) was not done either");
  expect(labelsIn(office)).toEqual([]);
});

test("a point typed with Shift, as on AZERTY, moves the cursor one minute", async ({ page }) => {
  const cursor = async () =>
    Date.parse(`1970-01-01T${(await page.locator(".readout b").textContent()).slice(-8)}Z`);
  const before = await cursor();
  await page.evaluate(() =>
    dispatchEvent(new KeyboardEvent("keydown", { key: ".", code: "Comma", shiftKey: true })),
  );
  expect((await cursor()) - before).toBe(60000);
});

test("a second tab cannot overwrite the first", async ({ page, office, context }) => {
  const other = await secondTab(context);
  await press(page, "r");
  const saved = office.json(LABELS);
  await press(other, "c");
  await expect(other.getByRole("alert")).toContainText("changed elsewhere");
  await expect(other.locator(".details h2")).toContainText("Restaurantby a person");
  await expect(tool(other, "Undo")).toBeDisabled();
  expect(office.json(LABELS)).toEqual(saved);
});

test("Undo takes back this tab's own change, names it, shows it, and can be redone", async ({
  page,
  office,
  context,
}) => {
  const mine = await selectedTimes(page);
  await press(page, "r");
  await press(await secondTab(context), "c");
  await page.reload();
  await settled(page);
  await press(page, "u");
  await expect(page.locator(".status")).toContainText(
    `Undone: “${mine[0].slice(0, 5)}: Labelled Restaurant”`,
  );
  expect([await selectedTimes(page), labelsIn(office)]).toEqual([mine, ["customer"]]);
  await expect(tool(page, "Undo")).toBeDisabled();
  await press(page, "Control+Shift+z");
  await expect(page.locator(".status")).toContainText("Redone");
  expect(labelsIn(office).sort()).toEqual(["customer", "restaurant"]);
});

test("a second Save of the courier leaves the platform that another tab set", async ({
  page,
  office,
  context,
}) => {
  const other = await secondTab(context);
  for (const tab of [page, other]) await tool(tab, "Courier").click();
  await other.getByLabel("Platform", { exact: true }).fill("Pedal");
  await tool(other, "Save").click();
  await expect(other.locator(".heading")).toContainText("Pedal");
  await page.getByLabel("pseudonym").fill("swift");
  await tool(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("changed elsewhere");
  await tool(page, "Save").click();
  await expect(page.locator(".heading")).toContainText("swift · Pedal");
  expect(office.json(LABELS)).toMatchObject({ courier: "swift", platform: "Pedal" });
});

test("a merge across a ride is asked about", async ({ page, office }) => {
  await page
    .locator(".stop", { has: page.locator(".badge.customer") })
    .first()
    .click();
  await press(page, "m");
  await expect(page.getByRole("dialog")).toContainText(/the next stop starts \d+ min/);
  await page.keyboard.press("Enter");
  expect(labelsIn(office)).toEqual([]);
  await press(page, "m");
  await tool(page, "Merge anyway").click();
  await expect(page.locator(".status")).toContainText("Merged");
});

test("the dialog of times keeps what was typed, shows what is stored, and takes a file beside it", async ({
  page,
  office,
}) => {
  const typed = page.getByLabel("Type or paste");
  await press(page, "p");
  await typed.fill("17:10 17:20 17:30");
  await tool(page, "Line them up").click();
  await expect(page.getByRole("alert")).toContainText("line 1");
  await tool(page, "Close").click();
  await expect(page.locator(".notices")).toContainText("line 1");
  await press(page, "p");
  await expect(typed).toHaveValue("17:10 17:20 17:30");
  await typed.fill("17u10 17 h 20");
  const buffer = Buffer.from("Récupération;Livraison\r\n17:30;17:40\r\n", "latin1");
  await page
    .getByLabel("choose a CSV file")
    .setInputFiles({ name: "excel.csv", mimeType: "text/csv", buffer });
  await tool(page, "Line them up").click();
  await expect(page.locator(".status")).toContainText("4 times");
  expect(office.json(LABELS).platform_times).toHaveLength(4);
  await press(page, "p");
  await expect(typed).toHaveValue("Picked up 17:10\nDelivered 17:20\nPicked up 17:30\nDelivered 17:40\n");
});

test("on a small laptop the map is tall and the nearby names are in sight", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 641 });
  await selectRestaurant(page);
  expect((await page.getByRole("application").boundingBox()).height).toBeGreaterThan(280);
  await expect(page.locator(".nearby li").last()).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(641);
});
