/** A picture of the result, 4 by 5, which chats and feeds show whole. */
import { encode } from "uqr";
import { SITE } from "../../worker/content/site.ts";
import type { GameView, RoomView } from "../../worker/protocol/view.ts";
import { FIGURES } from "../game/figure.tsx";
import { resultOf } from "../game/narrate.ts";
import { tintOf } from "../game/prompt.tsx";
import { locale, t } from "../locales/index.ts";
import { awardsOf } from "./awards.ts";
import {
  coloursOf,
  drawBoard,
  drawFace,
  fill,
  GOLD,
  INK,
  PAPER,
  type Pen,
  stamp,
  write,
} from "./poster-board.ts";
import { castOf, decidingMove } from "./story.ts";
import { finaleTexts, salute, wordsOf } from "./wording.ts";

const [WIDTH, HEIGHT, MARGIN] = [1080, 1350, 40];
const INNER = WIDTH - 2 * MARGIN;
const MOST_FACES = 4;

const loud = (text: string): string => text.toLocaleUpperCase(locale.value);

async function drawBanner(pen: Pen, game: GameView, { people }: RoomView): Promise<void> {
  const { hue, onHue } = coloursOf(tintOf(game));
  const [headline, detail] = resultOf(game);
  const cast = castOf(game, people);
  const faces = cast.slice(0, MOST_FACES);
  fill(pen, { x: MARGIN, y: MARGIN, width: INNER, height: 250 }, hue, 18);
  Object.assign(pen, { strokeStyle: "#fff4", lineWidth: 2, textAlign: "left" }).stroke();
  const side = faces.length > 1 ? 100 : 200;
  const top = faces.length > 2 ? 60 : 165 - side / 2;
  for (const [at, person] of faces.entries()) {
    await drawFace(pen, person, [800 + (at % 2) * 110, top + Math.floor(at / 2) * 110, side]);
  }
  if (!faces.length) stamp(pen, FIGURES[tintOf(game)], [810, 70, 190], onHue);
  const greeting = salute(game, cast);
  const line = { x: 72, width: 700 };
  write(pen, loud(headline), { ...line, y: greeting ? 118 : 140, height: 108 }, onHue);
  write(pen, greeting, { ...line, y: 200, height: 48 }, onHue);
  write(pen, detail, { ...line, y: greeting ? 252 : 222, height: 36 }, onHue);
}

async function drawAwards(pen: Pen, game: GameView, { people }: RoomView): Promise<void> {
  const awards = awardsOf(game, people);
  const width = (INNER + 14) / awards.length - 14;
  for (const [at, award] of awards.entries()) {
    const { title, name, reason } = wordsOf(award, game);
    const [x, y] = [MARGIN + at * (width + 14), 950];
    fill(pen, { x, y, width, height: 180 }, PAPER);
    await drawFace(pen, award.to.person ?? award.to.team ?? "agent", [x + 16, y + 18, 96]);
    const beside = { x: x + 126, width: width - 140 };
    write(pen, loud(title), { ...beside, y: y + 44, height: 32 }, "#a32720");
    write(pen, name, { ...beside, y: y + 88, height: 44 }, INK);
    write(pen, reason, { x: x + 16, y: y + 148, width: width - 32, height: 30 }, INK);
  }
}

/** A picture cannot be tapped, so it carries its link in writing and as a QR code. */
function drawFooter(pen: Pen, game: GameView, { name }: RoomView, link?: string): void {
  const say = finaleTexts();
  const address = link ?? location.origin;
  const { data, size } = encode(address, { border: 2 });
  const dot = Math.floor(170 / size);
  const [left, top] = [WIDTH - MARGIN - dot * size, 1235 - Math.round((dot * size) / 2)];
  for (const [y, row] of data.entries()) {
    for (const [x, dark] of row.entries()) {
      pen.fillStyle = dark ? "#000" : "#fff";
      pen.fillRect(left + x * dot, top + y * dot, dot, dot);
    }
  }
  const line = { x: MARGIN, width: left - 2 * MARGIN };
  const title = [loud(SITE.name), name ?? t.modes[game.mode][0]].join(" · ");
  write(pen, title, { ...line, y: 1185, height: 54 }, PAPER);
  write(pen, link ? say.replayAt : say.playAt, { ...line, y: 1248, height: 32 }, "#b5ad9c");
  write(pen, address.replace(/^https?:\/\//, ""), { ...line, y: 1290, height: 40 }, GOLD);
}

export async function drawPoster(
  game: GameView,
  room: RoomView,
  link?: string,
): Promise<Blob | null> {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext("2d") as Pen;
  await document.fonts.ready;
  fill(pen, { x: 0, y: 0, width: WIDTH, height: HEIGHT }, "#14171d", 0);
  pen.textBaseline = "middle";
  await drawBanner(pen, game, room);
  await drawAwards(pen, game, room);
  drawFooter(pen, game, room, link);
  const move = decidingMove(game);
  pen.textAlign = "center";
  await drawBoard(
    pen,
    game,
    { x: MARGIN, y: 314, width: INNER, height: move ? 612 : 812 },
    move?.card,
  );
  return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
}
