// The server's overview, on the simulated fleet.

import fs from "node:fs";
import { expect } from "@playwright/test";
import { expectAccessible, logIn, test } from "./doorstep.js";

test("the demo is marked as simulated, and can be filtered, ranked and exported", async ({
  page,
  office,
}) => {
  const server = await office.start("serve", "--demo", "--listen", "127.0.0.1:0");
  await page.goto(server.address);
  await expect(page.getByRole("button", { name: "Log in" })).toBeVisible();
  await expectAccessible(page);
  await logIn(page, server);
  await expect(page.getByRole("note")).toContainText("Simulated data");
  for (const name of [
    "Week by week",
    "When couriers wait",
    "Restaurants by waiting time",
    "Delivery times",
  ]) {
    await expect(page.getByRole("region", { name }).locator("i, td[style]").first()).toBeVisible();
  }
  for (const width of [1366, 768, 400]) {
    await page.setViewportSize({ width, height: 900 });
    await expectAccessible(page);
  }

  // The third platform has four couriers.
  await expect(page.getByLabel("Platform").locator("option")).toHaveText(["All", "Pedal", "Quickbite"]);
  const all = await page.locator(".lead").textContent();
  await page.getByLabel("City").selectOption("Northtown");
  await page.getByRole("button", { name: "Show" }).click();
  await expect(page.locator(".lead")).not.toHaveText(all);
  await page.getByRole("button", { name: "Rank by 90th percentile" }).click();
  await expect(page.getByText("ranked by their 90th percentile")).toBeVisible();
  const waits = await page.locator(".ranking tbody td:nth-child(4)").allTextContents();
  const seconds = waits.map((wait) => wait.split(":").reduce((minutes, rest) => 60 * minutes + Number(rest)));
  expect(seconds).toEqual(seconds.toSorted((a, b) => b - a));

  const exporting = page.getByRole("button", { name: "Export restaurants.csv" });
  const [download] = await Promise.all([page.waitForEvent("download"), exporting.click()]);
  expect(download.suggestedFilename()).toBe("restaurants.csv");
  expect(fs.readFileSync(await download.path(), "utf8")).toContain(",all,Northtown,all,simulated\n");

  await page.getByRole("button", { name: "Log out" }).click();
  await page.goto(server.address);
  await expect(page.getByRole("button", { name: "Log in" })).toBeVisible();
  expect(fs.readdirSync(office.folder)).toEqual([]);
});
