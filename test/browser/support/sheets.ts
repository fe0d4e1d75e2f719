import { dialog, menuButton } from "./controls.ts";
import { said } from "./said.ts";

const MENU = {
  help: said("common.help"),
  settings: said("lobby.settings"),
  invite: said("menu.invite"),
  people: new RegExp(`${said("lobby.manage").source}|${said("lobby.players").source}`),
  games: said("menu.games"),
  standings: said("memory.standings"),
  name: said("memory.nameRoom"),
  figure: said("common.figure"),
  claim: said("memory.beenHere"),
  transfer: said("menu.transfer"),
};

/** Opens the menu, or one of its sheets, in any language. */
export async function openSheet(page, name = "menu") {
  await menuButton(page).click();
  const menu = page.getByRole("dialog", { name: said("common.room", " ") });
  await menu.waitFor();
  if (name !== "menu") {
    await menu.getByRole("button", { name: MENU[name] }).click();
    await menu.waitFor({ state: "detached" });
    await dialog(page).waitFor();
  }
  return dialog(page);
}

/** With pictures chosen, the line that opens the sheet is labelled `setup.cards`. */
export async function openWords(page, label = "lobby.words") {
  await page.getByRole("button", { name: said(label, "\\s?:") }).click();
  await dialog(page).waitFor();
  return dialog(page);
}

export async function closeSheet(page) {
  await page.keyboard.press("Escape");
  await dialog(page).waitFor({ state: "detached" });
}

/** Presses a button that asks before it acts. */
export async function pressTwice(scope, name) {
  await scope.getByRole("button", { name, exact: true }).click();
  await scope.getByRole("button", { name: said("common.sure") }).click();
}
