import { SITE } from "../worker/content/site.ts";
import { Signal } from "./signal.ts";

export const path = new Signal(location.pathname);

/** A sheet has an entry in the history, laid over its screen's. It stays when the sheet closes. */
let onSheetEntry = !!history.state?.sheet;
let closeSheet: (() => void) | null = null;

addEventListener("popstate", () => {
  const leftSheet = onSheetEntry && history.state?.underSheet;
  onSheetEntry = !!history.state?.sheet;
  if (!leftSheet) path.set(location.pathname);
  else if (closeSheet) closeSheet();
  else history.back();
});

/** Makes Back call this in place of leaving the screen. Gives the function that ends that. */
export function catchBack(close: () => void): () => void {
  if (!history.state?.sheet) {
    history.replaceState({ ...history.state, underSheet: true }, "");
    history.pushState({ ...history.state, underSheet: false, sheet: true }, "");
  }
  onSheetEntry = true;
  closeSheet = close;
  return () => {
    if (closeSheet === close) closeSheet = null;
  };
}

export function go(to: string): void {
  history.pushState(null, "", to);
  onSheetEntry = false;
  scrollTo(0, 0);
  path.set(location.pathname);
}

export const linkTo = (to: string): string => `${location.origin}/${to}`;

/** The tab's title, before the site's name. */
export function setTitle(title?: string): void {
  document.title = title ? `${title} · ${SITE.name}` : SITE.name;
}
