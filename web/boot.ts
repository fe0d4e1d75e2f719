/**
 * The build puts this in the page itself, so that it runs before any file has come. It picks the
 * interface's language, whose sentences then travel beside the script instead of after it. Up to
 * the check for an old browser, it keeps to what browsers had in 2014.
 */

/** For each language of the interface, the files of its first sentences. */
declare const LOCALE_FILES: Record<string, string[]>;
declare const DEFAULT_LOCALE: string;
/** The address of old-browser/notice.ts. */
declare const NOTICE: string;

function chosenBefore(): string {
  try {
    return JSON.parse(localStorage.getItem("santo-y-sena.1.language") || '""');
  } catch {
    return "";
  }
}

const language =
  [chosenBefore()]
    .concat((navigator.languages || [navigator.language]).map((tag) => tag.replace(/-.*/, "")))
    .filter((tag) => Array.isArray(LOCALE_FILES[tag]))[0] || DEFAULT_LOCALE;

document.documentElement.lang = language;

// Chrome 111 and Safari 16.4 brought the first of these, and Firefox 121 the second.
if (!("isWellFormed" in String.prototype && CSS.supports("selector(:has(a))")))
  document.write(`<script src=${NOTICE}></script>`);

LOCALE_FILES[language]?.forEach((href) => {
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "modulepreload", href }),
  );
});
