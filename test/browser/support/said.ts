/** The interface's own sentences, so that a scene can find its controls in any language. */
import { vi } from "vitest";

// The real one needs a page. No control's name has a plural.
vi.mock("../../../web/locales/index.ts", () => ({ counted: String }));

const FILES = import.meta.glob(
  "../../../web/locales/*/{common,daily,game,home,lobby,memory,menu,replay,setup,words}.ts",
  { eager: true, import: "texts" },
);

export const LOCALES = [...new Set(Object.keys(FILES).map((path) => path.split("/").at(-2)))];

/**
 * Matches one text in every language: `said("menu.games")`. What a sentence is given may be
 * anything, and `after` is a pattern for what follows it.
 */
export function said(name, after = "$") {
  const [part, key] = name.split(".");
  const patterns = LOCALES.map((locale) => {
    const text = FILES[`../../../web/locales/${locale}/${part}.ts`][key];
    return (typeof text === "function" ? text("%") : text)
      .replace(/[.?*+()[\]]/g, "\\$&")
      .replace(/\s/g, "\\s")
      .replace("%", ".+");
  });
  return new RegExp(`^(${patterns.join("|")})${after}`);
}
