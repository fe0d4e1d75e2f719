/** Reads worker/content/site.json, where a club names its site. docs/hosting.md describes it. */
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import * as v from "valibot";
import type { Site } from "../../worker/content/site.ts";
import { tidy } from "../../worker/protocol/text.ts";
import { CONTENT, ContentError } from "./read-content.ts";

const SITE_FILE = join(CONTENT, "site.json");

const LONGEST_NAME = 30;
const INK = "#211c16";

const text = v.pipe(v.string(), v.transform(tidy));

/** With or without its https://, and perhaps copied from a room's page. */
export const originOf = (url: string): string =>
  url && new URL(url.includes("://") ? url : `https://${url}`).origin;

function schemaFor(languages: string[], decks: string[]): v.GenericSchema<string, Site> {
  const fields = v.strictObject({
    name: v.pipe(text, v.nonEmpty(), v.maxLength(LONGEST_NAME)),
    accent: v.pipe(
      text,
      v.regex(/^#?([\da-f]{3}){1,2}$/i, 'write a colour such as "#2a9d8f"'),
      v.transform((hex) => hex.replace("#", "").toLowerCase()),
      v.transform((hex) => `#${hex.length === 3 ? hex.replace(/./g, "$&$&") : hex}`),
    ),
    language: v.optional(v.pipe(text, v.picklist(["", ...languages])), ""),
    decks: v.optional(
      v.array(v.picklist(decks, ({ received }) => `no deck's file is named ${received}`)),
      [],
    ),
    url: v.optional(
      v.pipe(
        text,
        v.regex(/^((https?:\/\/)?[\p{L}\d.-]+(:\d{1,4})?(\/\S*)?)?$/u, "write the site's address"),
        v.transform(originOf),
      ),
      "",
    ),
  });
  return v.pipe(v.string(), v.trim(), v.parseJson(), fields);
}

/** Throws a `ContentError` that names the field at fault. */
export function readSite(languages: string[], decks: string[], path = SITE_FILE): Site {
  const site = v.safeParse(schemaFor(languages, decks), readFileSync(path, "utf8"));
  if (site.success) return site.output;
  const [issue] = site.issues;
  const place = [relative(".", path), v.getDotPath(issue)].filter(Boolean).join(": ");
  throw new ContentError(`${place}: ${issue.message}.`);
}

const channelsOf = (hex: string): number[] =>
  [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

function luminance(hex: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(hex).map((value) =>
    value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio. */
export const contrast = (light: string, dark: string): number =>
  (luminance(light) + 0.05) / (luminance(dark) + 0.05);

/** The colour, with as little white as will let ink be read on it at this contrast. */
function lightened(hex: string, least: number): string {
  if (contrast(hex, INK) >= least) return hex;
  const paler = channelsOf(hex).map((value) => Math.ceil(value + (255 - value) / 20));
  return lightened(`#${paler.map((value) => value.toString(16).padStart(2, "0")).join("")}`, least);
}

/** The theme's accent colours. Any colour will do, as text is only put on shades that carry it. */
export function accentColours(accent: string): Record<"gold" | "pale" | "deep", string> {
  const pale = lightened(accent, 14);
  return { gold: lightened(accent, 7), pale, deep: contrast(pale, accent) >= 4.5 ? accent : INK };
}
