import { locale } from "./index.ts";

/** "3 Mar", with its year once that is not this one. */
export function dayOf(time: number): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(locale.value, { day: "numeric", month: "short", year });
}
