// The first page: adding and removing, jobs, and figures that must not go stale.

import fs from "node:fs";
import path from "node:path";
import { expect } from "@playwright/test";
import { expectAccessible, holdBack, ROOT, settled, test } from "./doorstep.js";

const button = (within, name) => within.getByRole("button", { name, exact: true });

async function open(page, office) {
  await page.goto(await office.label("shifts"));
  await settled(page);
}

function simulate(office, shifts = 1) {
  office.run(
    "simulate",
    "--map",
    "shifts/helsinki.map",
    "--shifts",
    String(shifts),
    "--hours",
    "0.5",
    "-o",
    "phone",
  );
}

async function add(page, office, names, courier) {
  await button(page, "Add recordings").click();
  await page.getByLabel("Files").setInputFiles(names.map((name) => office.path(name)));
  await page.getByLabel("pseudonym").fill(courier);
  await button(page, "Add").dblclick();
}

async function openReport(page) {
  const [report] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: "Open the report" }).click(),
  ]);
  return report;
}

test.beforeEach(({ office }) => office.withSample());

test("a numbered pair comes in with its labels, and a picture among the files is named", async ({
  page,
  office,
}) => {
  simulate(office);
  for (const name of ["gps", "accel"])
    fs.renameSync(office.path(`phone/shift-1-001/${name}.csv`), office.path(`${name} (1).csv`));
  fs.copyFileSync(path.join(ROOT, "docs/pictures/stop.png"), office.path("route.png"));
  await open(page, office);
  await add(
    page,
    office,
    ["gps (1).csv", "accel (1).csv", "phone/shift-1-001.labels.json", "route.png"],
    "swift",
  );
  await expect(page.getByRole("alert")).toHaveText(/^Not done: route.png: is a picture/);
  await expect(page.getByRole("row", { name: "swift" })).toContainText("Checked");
  expect(fs.readdirSync(office.path("shifts/recording")).sort()).toEqual(["accel (1).csv", "gps (1).csv"]);
});

test("positions without their accelerometer are warned of, and a pseudonym of spaces is refused", async ({
  page,
  office,
}) => {
  simulate(office);
  await open(page, office);
  await add(page, office, ["phone/shift-1-001/gps.csv"], "  ");
  await expect(page.getByRole("alert")).toContainText("pseudonym");
  await page.getByLabel("pseudonym").fill("swift");
  await button(page, "Add").click();
  await expect(page.locator(".caution")).toContainText("no accelerometer data");
  await expect(page.getByRole("row", { name: "swift" })).toContainText("simulated · no accelerometer");
});

test("a removal is undone, and deleting takes nothing that Doorstep did not put there", async ({
  page,
  office,
}) => {
  office.write("shifts/case/gps.csv", "time,lat,lon\n1,north,east\n");
  office.write("shifts/case/letter.docx", "Dear sir");
  office.write("shifts/wolt-times.csv", "Pickup;Delivery\n18:04;18:21\n");
  await open(page, office);
  await expect(page.getByText("Not a shift, and left alone: wolt-times.csv")).toBeVisible();
  await button(page.locator(".problem"), "Remove").dblclick();
  await expect(page.locator(".removed li")).toHaveCount(1);
  await button(page, "Delete…").click();
  await button(page, "Delete for good").click();
  await expect(page.locator(".notices")).toContainText("case is still in the folder");
  expect(fs.readdirSync(office.path("shifts/case")).sort()).toEqual(["gps.csv", "letter.docx"]);

  const row = page.getByRole("row", { name: "heron" });
  await button(row, "Remove").click();
  await expect(row).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "Undo").click();
  await expect(row).toBeVisible();
});

test("a map can be removed and put back, and damaged files blank no page", async ({ page, office }) => {
  await open(page, office);
  office.write("shifts/other.map", "no map");
  office.write("shifts/models/1234.model", "");
  office.write("shifts/models/1234.model.json", "{");
  await page.reload();
  await expect(page.getByText("Cannot be read:")).toHaveCount(2);
  await button(page, "Write the report").click();
  await expect(page.getByRole("alert")).toContainText("other.map");
  await button(page.locator(".problem", { hasText: "Cannot be read: other.map" }), "Remove").click();
  await button(page.locator(".entry"), "Remove").click();
  await expect(page.getByRole("row", { name: "heron" })).toContainText("no map");
  await button(page.locator(".removed li", { hasText: "helsinki" }), "Put back").click();
  await expect(page.getByRole("row", { name: "heron" })).not.toContainText("no map");
});

test("the report that opens is of the folder as it is now, with its date", async ({ page, office }) => {
  simulate(office);
  await open(page, office);
  await button(page, "Write the report").dblclick();
  await expect((await openReport(page)).locator(".lead")).toContainText("1 courier spent");
  await expect(page.getByRole("alert")).toHaveCount(0);
  office.run("fixtures", "add", "shifts", "phone/shift-1-001");
  const report = await openReport(page);
  await expect(report.locator(".lead")).toContainText("2 couriers");
  await expect(report.locator("header")).toContainText(`Written on ${new Date().getDate()} `);
});

test("a job is shown again after the page was left, and so is a refusal that nobody saw", async ({
  page,
  office,
}) => {
  await open(page, office);
  for (const [name, kind, outcome] of [
    ["Write the report", "report", "Open the report"],
    ["Retrain", "train", "no checked shift"],
  ]) {
    await page.route(`**/jobs/${kind}`, (route) => route.fulfill({ json: { share: 0.5, result: null } }));
    await button(page, name).click();
    await expect(page.locator(".side progress")).toBeVisible();
    await page.getByRole("row", { name: "heron" }).getByRole("link").click();
    await page.getByRole("link", { name: "All shifts" }).click();
    await expect(page.locator(".side progress")).toBeVisible();
    await page.unroute(`**/jobs/${kind}`);
    await expect(page.getByText(outcome)).toBeVisible();
  }
  await button(page, "Write the report").click();
  await expect(page.getByText("Open the report")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("no checked shift");
});

test("a job can be stopped, leaves no model behind, and can be started again", async ({ page, office }) => {
  const map = path.join(ROOT, "fixtures/helsinki.map");
  office.run("simulate", "--map", map, "--shifts", "24", "--hours", "2", "-o", "shifts");
  await page.goto(await office.label("shifts"));
  await button(page, "Retrain").click();
  await button(page, "Stop").dblclick();
  await expect(page.getByRole("alert")).toContainText("You stopped it, and nothing has changed");
  await expect(page.locator(".side progress")).toHaveCount(0);
  expect(fs.existsSync(office.path("shifts/models"))).toBe(false);
  await button(page, "Retrain").click();
  await expect(page.getByRole("link", { name: "Comparison" })).toBeVisible({ timeout: 90_000 });
});

test("a folder that is slow to read shows how far it is", async ({ page, office }) => {
  const release = await holdBack(page, "**/api/folder");
  await page.goto(await office.label("shifts"));
  await expect(page.getByRole("progressbar", { name: "Reading…" })).toBeVisible();
  release();
  await expect(page.getByRole("row", { name: "heron" })).toBeVisible();
  await expect(page.getByRole("progressbar", { name: "Reading…" })).toHaveCount(0);
});

test("a refusal stays in view if its dialog is closed before it comes", async ({ page, office }) => {
  office.write("notes.csv", "a,b\n1,2\n");
  await open(page, office);
  const release = await holdBack(page, "**/api/recordings");
  await add(page, office, ["notes.csv"], "swift");
  await button(page, "Close").click();
  release();
  await expect(page.getByRole("alert")).toContainText("notes.csv");
  await button(page, "Dismiss").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("only the latest verdict against the model in use is advice", async ({ page, office }) => {
  const bundled = JSON.parse(office.run("analyze", "--json", "monday.zip")).model;
  for (const [day, file] of [
    [1, "v1.model"],
    [2, "v2.model"],
  ]) {
    const source = path.join(ROOT, "fixtures/formats", file);
    const { model } = JSON.parse(office.run("analyze", "--json", "--model", source, "monday.zip"));
    const record = {
      version: 1,
      model,
      made: `2026-06-0${day}T12:00:00Z`,
      against: bundled,
      verdict: "better",
      shifts: [],
    };
    office.write(`shifts/models/${model}.model`, fs.readFileSync(source));
    office.write(`shifts/models/${model}.model.json`, JSON.stringify(record));
  }
  await open(page, office);
  const [latest, older] = [0, 1].map((nth) => page.locator(".models li").nth(nth));
  await expect(older).toContainText("A later model has been trained since");
  await button(latest, "Use this model").click();
  await expect(older).toContainText(
    "better than the bundled model. It has not been compared with the model now in use",
  );
  await button(older, "Use this model").click();
  await button(page.getByRole("dialog"), "Close").click();
  await expect(latest).toContainText("In use");
});
