/**
 * boot.ts sends for this in a browser that is too old for the site, before the page's own script.
 * It fits out a TV that can still show the board, and tells any other. Like boot.ts, it keeps to
 * what browsers had in 2014.
 */
import type { Texts } from "../locales/en/problem.ts";

declare const SENTENCES: Record<string, Texts["oldBrowser"]>;
declare const STAND_INS: string;

const say = SENTENCES[document.documentElement.lang] as Texts["oldBrowser"];
const room = /^\/([\w-]{6,7})(\/tv)?\/?$/i.exec(location.pathname);
// `inset` came with Chromium 87.
const fitForTv = !!window.CSS && CSS.supports("inset", "0") && "replaceAll" in String.prototype;

function add(tag: string, text: string): HTMLElement {
  const element = document.body.appendChild(document.createElement(tag));
  element.textContent = text;
  element.style.cssText = "display:block;margin:1em auto;max-width:26em;color:inherit";
  return element;
}

function tell(sentence: string): void {
  document.body.style.cssText =
    "padding:12vh 1em;background:#14171d;color:#f0e7d3;font:calc(16px + 1.2vw)/1.4 sans-serif";
  add("h1", document.title).style.fontSize = "1em";
  add("p", sentence).setAttribute("role", "alert");
}

if (fitForTv && room?.[2]) {
  document.write(`<script src="${STAND_INS}"></script>`);
  addEventListener("error", () => document.querySelector("main") || tell(say.tooOld));
} else {
  // The rest of the page, which would start the game, becomes hidden text.
  document.write("<body><plaintext hidden>");
  tell(say.tooOld);
  if (fitForTv && room) add("a", say.showBoard).setAttribute("href", `/${room[1]}/tv`);
  else if (fitForTv) add("p", `${say.tvAddress} ${location.host}/${say.code}/tv`);
}
