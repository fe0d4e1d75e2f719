import { expect, test } from "vitest";
import { MAIN_DECKS } from "../../cli/content/main-decks.ts";
import { fitOf } from "../../web/game/fit-word.ts";
import { DECKS as CATALOG, LANGUAGES } from "../../worker/content/catalog.ts";
import { deckWords } from "../../worker/content/decks.ts";
import { keepSharpS } from "../../worker/words/capitals.ts";
import { useDevices } from "./support/browser.ts";
import { atEverySize, cardFaults, resize, sightFaults } from "./support/measure.ts";
import { useTables } from "./support/tables.ts";

const device = useDevices();
const newTable = useTables();

/** Deals a game, and returns its cards as the page drew them. */
async function deal(table, page) {
  await table.start();
  const words = table.host.view.game.cards.map(({ word }) => word);
  await page.waitForFunction(
    (words) =>
      `${[...document.querySelectorAll(".word")].map((each) => each.textContent)}`.replaceAll(
        "\u00ad",
        "",
      ) === words,
    `${words}`,
  );
  return drawnCards(page);
}

function drawnCards(page) {
  return page.locator(".card").evaluateAll((all) =>
    all.map((card) => ({
      word: card.textContent,
      html: card.innerHTML,
      css: card.style.cssText,
      lang: card.lang,
    })),
  );
}

/**
 * No game covers every card, and resizing for each deal is slow. So each card is copied in each
 * look into one cell of the real board, where all are laid out at once and none is painted.
 */
function pileUp(page, cards) {
  return page.locator(".board").evaluate((board, cards) => {
    const copies = ["", "red keyed", "red covered"].flatMap((look) =>
      cards.map(({ html, css, lang }) => {
        const copy = document.createElement("button");
        Object.assign(copy, { className: `card ${look}`, innerHTML: html, lang });
        copy.style.cssText = `${css} grid-area: 1 / 1; visibility: hidden`;
        return copy;
      }),
    );
    board.replaceChildren(...copies);
  }, cards);
}

async function faultsEverywhere(table, page, cards, { tv, ...options }) {
  await pileUp(page, cards);
  const faults = await atEverySize(page, () => cardFaults(page, options));
  await page.goto(`/${table.code}/tv`);
  await pileUp(page, cards);
  await resize(page, "tv");
  return [...faults, ...(await cardFaults(page, { ...options, ...tv }))];
}

test.each(["es", "en"])(
  "every word of the %s deck is whole and at least 11 px, plain, keyed or covered",
  async (language) => {
    const table = await newTable({ language });
    const page = await table.show(await device("phone"), table.host);
    const cards = await deal(table, page);
    // No word repeats in a room until its deck has run out.
    while (cards.length < MAIN_DECKS[language].length) {
      await table.act(table.host, "end-game");
      cards.push(...(await deal(table, page)));
    }
    expect(new Set(cards.map(({ word }) => word))).toEqual(new Set(MAIN_DECKS[language]));
    expect(await faultsEverywhere(table, page, cards, { tv: { smallest: 36 } })).toEqual([]);
  },
);

/** Dealing thousands of words would be slow, so these cards are made as a dealt one was. */
test.each(LANGUAGES.map(({ id }) => id))(
  "every word of every %s deck is whole and at least 11 px at 360 × 640",
  async (language) => {
    const table = await (await newTable({ language })).start();
    const page = await table.show(await device("phone"), table.operative);
    await page.locator(".board .word").first().waitFor();
    const [model] = await drawnCards(page);
    const cardOf = (word) => ({
      html: model.html.replace(`>${model.word}<`, `>${keepSharpS(word)}<`),
      css: Object.entries(fitOf(word))
        .map(([name, value]) => `${name}: ${value};`)
        .join(" "),
      lang: language,
    });
    expect(model.css).toContain(cardOf(table.word(0)).css);
    const decks = CATALOG.filter((deck) => deck.language === language);
    const words = [...new Set(decks.flatMap(({ id }) => deckWords(id)))];
    await pileUp(page, words.map(cardOf));
    await resize(page, "phone");
    const drawn = await page.locator(".card:not(.red)").allTextContents();
    expect(drawn).toEqual(words.map(keepSharpS));
    expect(await cardFaults(page)).toEqual([]);
  },
);

test("entries of 30 characters do not break the grid", async () => {
  const words = [
    "W".repeat(30),
    "i".repeat(30),
    "🦄".repeat(30),
    "漢".repeat(30),
    "Щ".repeat(30),
    "Donaudampfschifffahrtskapitäne",
    "el cumpleaños de la abuela Ana",
    "a b c d e f g h i j k l m n o",
    "WWWWWWWWWWWWWW MMMMMMMMMMMMMMM",
    "wwwww wwwww wwwww wwwww wwwwww",
    "🎂 fiesta 🎉 sorpresa 🎈 de Ana 🎁",
    "anti-establishment-mother-hood",
    "ذهب الولد إلى المدرسة في الصبح",
    ...MAIN_DECKS.es.slice(0, 12),
  ];
  const table = await newTable();
  await table.act(table.host, "words", { words, use: "custom" });
  const page = await table.show(await device("phone"), table.host);
  const cards = await deal(table, page);
  expect(await atEverySize(page, () => sightFaults(page, ".card"))).toEqual([]);
  await resize(page, "phone");
  const small = (await cardFaults(page, { mayBreak: true })).map((fault) => [...fault][0]);
  // Thirty square signs do not fit on a phone's card at 11 px. Letters always do.
  expect(small.toSorted()).toEqual(["漢", "🦄"]);
  expect(await faultsEverywhere(table, page, cards, { smallest: 8, mayBreak: true })).toEqual([]);
});
