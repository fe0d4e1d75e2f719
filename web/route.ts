import { Signal } from "./signal.ts";

export const path = new Signal(location.pathname);

addEventListener("popstate", () => path.set(location.pathname));

export function go(to: string): void {
  history.pushState(null, "", to);
  scrollTo(0, 0);
  path.set(location.pathname);
}

export const linkTo = (to: string): string => `${location.origin}/${to}`;
