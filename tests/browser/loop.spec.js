// The whole loop, from an empty folder to a report by a new model, with nothing but the page.

import fs from "node:fs";
import { expect } from "@playwright/test";
import { answerAll, expectAccessible, press, settled, test } from "./doorstep.js";
import { HOSTILE, townExtract } from "./town.js";

const COURIERS = 8;

test("add, correct, reload, retrain, and analyse with the new model", async ({ page, office }) => {
  // It takes some hundreds of checked stops to show that a new model is better.
  test.slow();
  fs.writeFileSync(office.path("town.osm.pbf"), townExtract());
  office.run("map", "build", "town.osm.pbf", "-o", "town.map");
  const simulate = ["simulate", "--map", "town.map", "--other-world", "--hours", "4"];
  office.run(...simulate, "--shifts", String(COURIERS + 1), "-o", "phones");
  const phone = (number) => `phones/shift-1-00${number}`;
  const address = await office.label("shifts");
  await page.goto(address);
  await expect(page.getByText("No shifts yet")).toBeVisible();

  async function add(number, courier) {
    await page.getByRole("button", { name: "Add recordings" }).click();
    await page
      .getByLabel("Files")
      .setInputFiles(["gps.csv", "accel.csv"].map((name) => office.path(`${phone(number)}/${name}`)));
    await page.getByLabel("pseudonym").fill(courier);
    await page.getByLabel("Platform").fill(HOSTILE);
    await page.getByLabel("Time zone").fill("Europe/Helsinki");
    await page.getByRole("button", { name: "Add", exact: true }).click();
    await expect(page.getByRole("row", { name: courier })).toBeVisible();
  }

  await test.step("add a map", async () => {
    await page.getByRole("button", { name: "Add a map" }).click();
    await page.getByLabel("OpenStreetMap extract").setInputFiles(office.path("town.osm.pbf"));
    await page.getByRole("button", { name: "Add", exact: true }).click();
    await expect(page.getByText("town, 16 food places")).toBeVisible();
  });

  await test.step("nothing is learned from an unchecked shift", async () => {
    await add(COURIERS + 1, "the last courier");
    await page.getByRole("button", { name: "Retrain" }).click();
    await expect(page.getByRole("alert")).toContainText("no checked shift");
  });

  for (let number = 1; number <= COURIERS; number += 1) {
    await test.step(`add and check shift ${number}`, async () => {
      await add(number, `courier ${number}`);
      await page
        .getByRole("row", { name: `courier ${number}` })
        .getByRole("link")
        .click();
      await expect(page.getByRole("heading", { name: /^To look at/ })).toBeVisible();
      expect(await answerAll(page, office.json(`${phone(number)}.labels.json`))).toBeGreaterThan(0);
      const stops = await page.locator(".stop small").allTextContents();
      await page.reload();
      await expect(page.locator(".stop small")).toHaveText(stops);
      await press(page, "d");
      await page.getByRole("link", { name: "All shifts" }).click();
      await expect(page.getByRole("row", { name: `courier ${number}` })).toContainText("Checked");
    });
  }

  let id;
  await test.step("retrain", async () => {
    await page.getByRole("button", { name: "Retrain" }).click();
    await expect(page.getByRole("heading", { name: "The new model is better" })).toBeVisible();
    await expect(page.getByText(/Left out, as it is not checked: recording$/)).toBeVisible();
    await expect(page.locator(".models small")).toContainText("It was better than the bundled model");
    id = (await page.locator(".models b").first().textContent()).replace("Model ", "");
    await expectAccessible(page);
    const [comparison] = await Promise.all([
      page.context().waitForEvent("page"),
      page.getByRole("link", { name: "Comparison" }).click(),
    ]);
    await expect(comparison.getByText(`${COURIERS} checked shifts`)).toBeVisible();
    await expect(comparison.getByRole("row", { name: "Stops right" })).toContainText("%");
    await expectAccessible(comparison);
    const [card] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: "Card" }).click(),
    ]);
    expect(fs.readFileSync(await card.path(), "utf8")).toContain(`# Model card: ${id}`);
  });

  await test.step("analyse with the new model", async () => {
    await page.getByRole("button", { name: "Use this model" }).click();
    await expect(page.getByText(`In use: model ${id}`)).toBeVisible();
    await page.getByRole("row", { name: "the last courier" }).getByRole("link").click();
    await expect(page.locator(".totals")).toContainText(`model ${id}`);
    const analysed = office.run(
      "analyze",
      "--json",
      "--no-labels",
      "--model",
      "shifts/current.model",
      "--map",
      "shifts",
      phone(COURIERS + 1),
    );
    const { model, stops } = JSON.parse(analysed);
    expect(model).toBe(id);
    await expect(page.locator(".stop .badge.restaurant")).toHaveCount(
      stops.filter((stop) => stop.label === "restaurant").length,
    );
  });

  await test.step("names from the map and from the form stay text", async () => {
    // Most of these couriers' kitchens are far from any place on the map.
    for (const pickup of await page.locator(".stop", { has: page.locator(".badge.restaurant") }).all()) {
      await pickup.click();
      await settled(page);
      if (await page.locator(".nearby").isVisible()) break;
    }
    await expect(page.locator(".nearby")).toContainText(HOSTILE);
    await expect(page.locator(".heading")).toContainText(HOSTILE);
    await expect(page.locator("img")).toHaveCount(0);
  });

  await test.step("the report fits one sheet", async () => {
    await page.getByRole("link", { name: "All shifts" }).click();
    await page.getByRole("button", { name: "Write the report" }).click();
    const [report] = await Promise.all([
      page.context().waitForEvent("page"),
      page.getByRole("link", { name: "Open the report" }).click(),
    ]);
    await expect(report.locator(".lead")).toContainText(`${COURIERS + 1} couriers`);
    await expect(report.locator(".lead")).toContainText("An unchecked guess");
    await expect(report.getByText("95% interval")).toHaveCount(0);
    await expect(report.getByRole("row", { name: "Checked shifts alone" })).toBeVisible();
    await expectAccessible(report);
    for (const format of ["A4", "Letter"]) {
      expect((await report.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
    }
  });
});
