// The page that `analyze --html` writes, as a courier sees it.

import fs from "node:fs";
import path from "node:path";
import { expect } from "@playwright/test";
import { expectAccessible, ROOT, test } from "./doorstep.js";

for (const width of [320, 390, 1366]) {
  test(`at a width of ${width}, nothing scrolls sideways, and rows and pins lead to each other`, async ({
    page,
    office,
  }) => {
    const name = `${"a_long_name_".repeat(8)}.zip`;
    fs.copyFileSync(path.join(ROOT, "fixtures/sample-shift.zip"), office.path(name));
    office.run(
      "analyze",
      "--map",
      path.join(ROOT, "fixtures/helsinki.map"),
      "--html",
      "page.html",
      name,
      name,
    );
    await page.route("http://127.0.0.1/", (route) => route.fulfill({ path: office.path("page.html") }));
    await page.setViewportSize({ width, height: 700 });
    await page.goto("http://127.0.0.1/");
    const row = page.locator("#shift-1-stop-2");
    await expect(row).toContainText(/near \p{Lu}/u);

    await row.getByRole("link").click();
    await expect(page.locator("svg a:target")).toBeInViewport();
    await page.locator("svg a:target").click();
    await expect(page.locator("tr:target")).toHaveId("shift-1-stop-2");
    await expect(row).toBeInViewport();

    await expect(page.getByText("Fixes used").first()).toBeHidden();
    await page.getByText("Details").first().click();
    await expect(page.getByText(name).first()).toBeVisible();
    const scrolls = (all) =>
      all.filter((it) => it.scrollWidth > it.clientWidth + 1 && !it.closest("svg")).map((it) => it.className);
    expect(await page.locator(".card, .card div").evaluateAll(scrolls)).toEqual([]);
    await expectAccessible(page);
  });
}
