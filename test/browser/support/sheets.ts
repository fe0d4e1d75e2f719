const MENU = ["help", "settings", "invite", "people", "games", "transfer"];

/** Opens the menu, or one of its sheets, in either language. */
export async function openSheet(page, name = "menu") {
  await page.locator("header.bar > button").last().click();
  const items = page.locator("dialog .menu").first().getByRole("button");
  await items.first().waitFor();
  if (name !== "menu") {
    const title = await page.locator("dialog").getAttribute("aria-label");
    await items.nth(MENU.indexOf(name)).click();
    await page.locator(`dialog:not([aria-label="${title}"])`).waitFor();
  }
  return page.locator("dialog");
}

export async function openWords(page) {
  await page.locator(".setup .choices").last().getByRole("button").first().click();
  await page.locator("dialog").waitFor();
  return page.locator("dialog");
}

export async function closeSheet(page) {
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
}

/** Presses a button that asks before it acts. */
export async function pressTwice(scope, name) {
  await scope.getByRole("button", { name, exact: true }).click();
  await scope.getByRole("button", { name: "Tap again to confirm" }).click();
}
