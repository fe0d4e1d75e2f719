/** The parts of the shared picture that stand for things on the page: cards and figures. */
import { h, render, type VNode } from "preact";
import type { Identity } from "../../worker/game/types.ts";
import type { GameView, PersonView } from "../../worker/protocol/view.ts";
import { capitals } from "../../worker/words/capitals.ts";
import { lookOf } from "../game/card.tsx";
import { FIGURES, MARKS } from "../game/figure.tsx";
import { emsFor } from "../game/fit-word.ts";
import { type Box, WHOLE } from "../game/scene.ts";
import { withTexts } from "../locales/index.ts";
import sheetAddress from "../styles/portraits.svg";
import { Portrait } from "../ui/portrait.tsx";

export type Pen = CanvasRenderingContext2D;

/** The picture is the same in both themes. */
export const INK = "#211c16";
export const PAPER = "#fffaee";
export const GOLD = "#f3c04f";

const GAP = 10;
const RING = { strokeStyle: GOLD, lineWidth: 9 };
const PORTRAIT_CELLS = 18;

/** Asks the stylesheets, so that the picture cannot drift from the page. */
function styleOf(node: VNode, ...properties: string[]): string[] {
  const holder = document.body.appendChild(document.createElement("div"));
  render(node, holder);
  const style = getComputedStyle(holder.children[0] ?? holder);
  const values = properties.map((property) => style.getPropertyValue(property));
  holder.remove();
  return values;
}

export function coloursOf(identity: Identity): Record<"hue" | "onHue" | "tint", string> {
  const probe = h("i", { class: identity, style: { "--paper": PAPER } });
  const [hue = "", onHue = "", tint = ""] = styleOf(probe as VNode, "--hue", "--on-hue", "--tint");
  return { hue, onHue, tint };
}

export function fill(pen: Pen, { x, y, width, height }: Box, colour: string, radius = 12): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

/** One line, centred in height on `y`, and set smaller if it would be wider than `width`. */
export function write(pen: Pen, text: string, { x, y, width, height }: Box, colour: string): void {
  const font = (size: number): string => `600 ${size}px Barlow, "Arial Narrow", sans-serif`;
  pen.font = font(height);
  pen.font = font(Math.min(height, (height * width) / pen.measureText(text).width));
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}

/** One of the 48-unit drawings of figure.tsx. */
export function stamp(pen: Pen, path: string, [x, y, side]: Square, colour: string): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(side / 48, side / 48);
  pen.fillStyle = colour;
  pen.fill(new Path2D(path), "evenodd");
  pen.restore();
}

type Square = [x: number, y: number, side: number];

export async function drawFace(pen: Pen, of: PersonView | Identity, at: Square): Promise<void> {
  if (typeof of === "string") return stamp(pen, FIGURES[of], at, coloursOf(of).hue);
  const [x, y, side] = at;
  const probe = h(Portrait, { of }) as VNode;
  const [ground = "", cell] = styleOf(probe, "background-color", "--cell");
  const sheet = Object.assign(new Image(), { src: sheetAddress });
  await sheet.decode();
  pen.save();
  fill(pen, { x, y, width: side, height: side }, ground, side * 0.28);
  pen.clip();
  pen.drawImage(sheet, x - Number(cell) * side, y, side * PORTRAIT_CELLS, side);
  pen.restore();
}

async function drawPicture(pen: Pen, word: string, box: Box): Promise<void> {
  const { draw } = await withTexts(() => import("../game/picture.tsx"), "pictures");
  const { images, frame = WHOLE, rider } = await draw(word);
  const scale = Math.min(box.width / frame.width, box.height / frame.height);
  const layers = rider ? [WHOLE, rider] : [WHOLE];
  pen.save();
  pen.translate(box.x + box.width / 2, box.y + box.height / 2);
  pen.scale(scale, scale);
  pen.translate(-frame.x - frame.width / 2, -frame.y - frame.height / 2);
  Object.assign(pen, { shadowColor: INK, shadowBlur: 4 });
  for (const [at, { x, y, width, height }] of layers.entries()) {
    const image = images.at(-1 - at);
    if (image) pen.drawImage(image, x, y, width, height);
  }
  pen.restore();
}

/** A phrase goes on two lines, parted at the space nearest its middle. */
function linesOf(text: string): string[] {
  const off = (at: number): number => Math.abs(at - text.length / 2);
  const [cut] = [...text.matchAll(/ /g)].map(({ index }) => index).sort((a, b) => off(a) - off(b));
  return cut && emsFor(text.replace(/ /g, ".")) > 5
    ? [text.slice(0, cut), text.slice(cut + 1)]
    : [text];
}

/** The board under its key: covered cards in full colour, and the deciding one ringed. */
export async function drawBoard(
  pen: Pen,
  game: GameView,
  area: Box,
  ringed?: number,
): Promise<void> {
  const { cards, columns, keys = [] } = game;
  const width = (area.width + GAP) / columns - GAP;
  const height = (area.height + GAP) / Math.ceil(cards.length / columns) - GAP;
  for (const [at, { word, identity }] of cards.entries()) {
    const x = area.x + (at % columns) * (width + GAP);
    const y = area.y + Math.floor(at / columns) * (height + GAP);
    const hints = keys.flatMap((key) => key[at] ?? []);
    const look = identity ?? lookOf(hints) ?? "bystander";
    const { hue, onHue, tint } = coloursOf(look);
    const solid = identity || look === "assassin";
    fill(pen, { x, y, width, height }, solid ? hue : tint);
    Object.assign(pen, at === ringed ? RING : { strokeStyle: "#fff4", lineWidth: 2 }).stroke();
    for (const [place, each] of (identity ? [identity] : hints).entries()) {
      const colour = solid ? onHue : coloursOf(each).hue;
      stamp(pen, MARKS[each], [x + 9 + place * 24, y + 9, 18], colour);
    }
    if (game.faces === "pictures") {
      await drawPicture(pen, word, { x: x + 30, y: y + 8, width: width - 60, height: height - 16 });
      continue;
    }
    const lines = linesOf(capitals(word, game.language));
    const size = lines.length > 1 ? 30 : 38;
    for (const [row, line] of lines.entries()) {
      const middle = y + height / 2 + 8 + (row - (lines.length - 1) / 2) * size;
      const box = { x: x + width / 2, y: middle, width: width - 16, height: size };
      write(pen, line, box, solid ? onHue : INK);
    }
  }
}
