// From a platform's record to a seal, in the demo's folder.

import fs from "node:fs";
import { expect } from "@playwright/test";
import { expectAccessible, press, settled, test } from "./doorstep.js";

async function openDemo(page, office) {
  const { address } = await office.start("label", "--demo", "--no-open");
  await page.goto(address);
  await settled(page);
  return { address, folder: await page.locator(".home > header .aside").textContent() };
}

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("an unknown table is asked about once, and checks its courier's shifts", async ({ page, office }) => {
  const { folder } = await openDemo(page, office);
  const checked = page.getByText("Checked by the record");
  const before = await checked.count();
  async function add() {
    await button(page, "Add records").dblclick();
    await page.getByLabel("Files").setInputFiles(`${folder}/to-try/wren.csv`);
    await button(page, "Add").click();
  }
  await add();
  await page.getByLabel("left the counter").selectOption("Picked up at");
  await button(page, "Add").click();
  await expect(page.locator("dialog .problem")).toContainText("Choose one column");
  await expectAccessible(page);
  await page.getByLabel("done", { exact: true }).selectOption("Delivered at");
  await button(page, "Add").dblclick();
  await expect(page.getByText("Added from wren.csv")).toBeVisible();
  expect(await checked.count()).toBeGreaterThan(before + 2);
  await add();
  await expect(page.getByText("already had every order")).toBeVisible();

  await page.locator(".record", { hasText: "wren.csv" }).getByRole("button").click();
  await button(page, "Delete for good").click();
  await expect(checked).toHaveCount(before);
});

test("the page leads through an audit, and a second tab cannot draw unawares", async ({ page, office }) => {
  const { address } = await openDemo(page, office);
  const other = await page.context().newPage();
  await other.goto(address);
  await button(other, "Draw shifts").click();
  await page.getByText("logged under the name").getByRole("button").click();
  await page.getByRole("textbox", { name: "Your name" }).fill("<i>An");
  await button(page, "Save").click();

  await button(page, "Draw shifts").click();
  await page.getByLabel("How many?").fill("3");
  await page.locator("dialog .primary").dblclick();
  await page.getByRole("link", { name: "Check the next drawn shift (3 left)" }).click();
  await other.locator("dialog .primary").click();
  await expect(other.locator("dialog .problem")).toContainText("just been drawn elsewhere");

  for (const isLast of [false, false, true]) {
    await expect(page.getByRole("button", { name: "Mark as checked" })).toBeVisible();
    await settled(page);
    await expect(page.locator("header")).toContainText("drawn for the audit");
    while (await page.getByRole("button", { name: "Skip" }).isEnabled()) {
      await press(page, (await page.locator(".details .badge").first().textContent()).toLowerCase());
    }
    await press(page, "d");
    await page.getByRole("link", { name: isLast ? "All shifts" : "Next drawn shift" }).click();
  }
  await expect(page.getByText("corrected for the model’s errors")).toContainText("check about");
  await page.goto(`${address}report`);
  await expect(page.getByText("95% interval:").first()).toBeVisible();
  await expect(page.locator(".lead")).not.toContainText("guess");
  await page.goto(`${address}log`);
  await expect(page.getByRole("row").nth(1)).toContainText("<i>An");
});

test("questions, a statement on A4, the tables and a seal", async ({ page, office }) => {
  const { address, folder } = await openDemo(page, office);
  await button(page, "Wage and costs").click();
  await page.getByLabel("Wage for an hour").fill("lots");
  await button(page, "Save").click();
  await expect(page.locator("dialog .problem")).toContainText("not an amount");
  await page.getByLabel("Wage for an hour").fill("21,50");
  await button(page, "Save").click();
  await expect(page.locator("dialog")).toHaveCount(0);

  await page.getByRole("link", { name: "Questions and statements" }).click();
  await page.getByLabel(/^Courier/).selectOption("heron");
  await page.getByLabel("Break down by").selectOption("Hour");
  await page.getByLabel("Compare before and from").fill("2026-06-11");
  await button(page, "Show").click();
  await expect(page.getByRole("row", { name: "Mean wait, by the platform" })).toContainText(/chance|Changed/);
  await expect(page.getByRole("rowheader", { name: "17:00" })).toHaveCount(2);
  await expectAccessible(page);
  const [statement] = await Promise.all([
    page.context().waitForEvent("page"),
    button(page, "Statement for heron").click(),
  ]);
  await expect(statement.getByText("Shortfall against €21.50 an hour")).toBeVisible();
  await expect(statement.getByText(/Restaurant, .*: the platform’s record/).first()).toBeVisible();
  await expectAccessible(statement);
  const printed = await statement.pdf({ format: "A4", path: test.info().outputPath("statement.pdf") });
  expect(printed.toString("latin1").match(/\/Type \/Page\b/g).length).toBeLessThanOrEqual(3);
  await page.goto(`${address}questions?from=soon`);
  await expect(page.getByRole("alert")).toContainText("is not a date");

  await page.goto(address);
  async function save(link, name) {
    const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
    await download.saveAs(office.path(name));
  }
  await save(page.getByRole("link", { name: "Export the tables" }), "tables.zip");
  expect(fs.readFileSync(office.path("tables.zip"), "latin1")).toContain("doorstep.xlsx");
  await button(page, "Make a seal").click();
  await page.locator("dialog .primary").dblclick();
  await save(page.getByRole("link", { name: /^seal-/ }), "seal.zip");
  async function verify() {
    await button(page, "Verify a seal").click();
    await page.getByLabel("Files").setInputFiles(office.path("seal.zip"));
    await page.locator("dialog .primary").click();
  }
  await verify();
  await expect(page.getByText("comes out the same")).toBeVisible();
  fs.appendFileSync(`${folder}/tern-01.shift.labels.json`, " ");
  await verify();
  await expect(page.getByText("tern-01.shift.labels.json has been changed")).toBeVisible();
  await expectAccessible(page);
});

test("the patterns take what couriers have told and the areas, and print", async ({ page, office }) => {
  const { folder } = await openDemo(page, office);
  await button(page, "What couriers have told you").click();
  await page.getByLabel("heron").selectOption("Student");
  await button(page, "Save").dblclick();
  await expect(page.locator("dialog")).toHaveCount(0);
  expect(fs.readFileSync(`${folder}/doorstep-dossier/told.json`, "utf8")).toContain('"heron": "student"');
  await button(page, "Add areas").click();
  await page.getByLabel("Files").setInputFiles(`${folder}/to-try/areas.geojson`);
  await button(page, "Add").click();
  await expect(page.getByText("2 areas, with these figures: density, income")).toBeVisible();

  await page.getByRole("link", { name: "Show the patterns" }).click();
  await expect(page.locator(".lead")).toContainText("Evenings wait longest");
  await expect(page.getByRole("row", { name: "Main income" })).toContainText(/\d+%/);
  await expect(page.getByRole("row", { name: "Pickups within the areas" })).toContainText("100%");
  await expect(page.locator("main")).not.toContainText(/fraud/i);
  await expectAccessible(page);
  const printed = await page.pdf({ format: "A4", path: test.info().outputPath("patterns.pdf") });
  expect(printed.toString("latin1").match(/\/Type \/Page\b/g).length).toBeLessThanOrEqual(7);
});
