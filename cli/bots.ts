/** The computer players on the command line, with the code that plays in rooms. */
import * as v from "valibot";
import type { Language } from "../worker/game/types.ts";
import {
  AnswerSchema,
  cardsFor,
  markTurn,
  type Question,
  report,
  setExam,
  share,
  type Turn,
} from "./bots/exam.ts";
import { answerLines, complain, inputLines, readLine } from "./bots/lines.ts";
import {
  answerClue,
  answerGuess,
  ClueSchema,
  GuessSchema,
  LanguageSchema,
} from "./bots/questions.ts";
import { KINDS, scoreOperative } from "./bots/score.ts";
import { MAIN_DECKS } from "./content/main-decks.ts";
import { DAILY_COMMANDS, runDaily } from "./daily/commands.ts";

const USAGE = `Usage: npm run -s bots -- COMMAND

  deck es|en        print a deck, a word a line
  guess             read JSON lines of {language, clue, words}; print {ranking}
  clue              read JSON lines of {language, own, rival, bystanders, assassin};
                    print {clue, targets}
  score es|en       measure the operative on each kind of held-out clue;
                    add "tuning" for the clues that it was tuned on
  exam es|en SEED   print 150 of the spymaster's clues as {id, words, clue, number};
                    add "packs", a deck's id or a file of words to play with those
  mark es|en SEED   read {id, guesses} for that exam; print the spymaster's figures
  daily es|en DAY   print the daily puzzle of a day such as 2027-01-05, or of today,
                    as {words, key, clues: [{word, targets}]}
  daily-exam es|en DAY   print 60 days from that one, without their keys
  daily-mark es|en DAY   read "DAY: CARD CARD | CARD CARD | ..." for each; print the figures
  daily-make es|en       build the puzzles of a language that has none`;

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

async function mark(exam: Question[]): Promise<void> {
  const turns = new Map<number, Turn>();
  const take = ({ id, guesses }: v.InferOutput<typeof AnswerSchema>): string | null => {
    const question = exam[id - 1];
    if (!question) return `"id" must be from 1 to ${exam.length}`;
    const turn = turns.has(id) ? `${id} is answered twice` : markTurn(question, guesses);
    if (typeof turn === "string") return turn;
    turns.set(id, turn);
    return null;
  };
  for await (const [number, line] of inputLines()) {
    const answer = readLine(AnswerSchema, line);
    const problem = typeof answer === "string" ? answer : take(answer);
    if (problem) complain(number, problem);
  }
  const missing = exam.map(({ shown }) => shown.id).filter((id) => !turns.has(id));
  if (missing.length) fail(`These have no valid answer: ${missing.join(", ")}.`);
  else console.log(report([...turns.values()]));
}

function printScore(language: Language, tuning: boolean): void {
  const [plain = "", ...others] = KINDS[tuning ? "tuning" : "heldOut"];
  const { clues, hits, unknown } = scoreOperative(language, plain);
  console.log(`First guess is an intended card: ${share(hits, clues)}`);
  console.log(`Unknown words, counted as misses: ${share(unknown, clues)}`);
  for (const kind of others) {
    const { clues, hits, unknown } = scoreOperative(language, kind);
    const wrong = share(clues - hits - unknown, clues);
    console.log(
      `${kind}: right ${share(hits, clues)}, a wrong card ${wrong}, said it did not know ${share(unknown, clues)}`,
    );
  }
}

async function main([command = "", typed, seed, choice]: string[]): Promise<void> {
  if (["help", "--help", "-h"].includes(command)) return console.log(USAGE);
  if (command === "guess" || command === "clue") {
    if (typed) return fail(`"${command}" takes no arguments: it reads standard input.`);
    return command === "guess"
      ? answerLines(GuessSchema, answerGuess)
      : answerLines(ClueSchema, answerClue);
  }
  if (!["deck", "score", "exam", "mark", ...DAILY_COMMANDS].includes(command)) return fail(USAGE);
  const parsed = v.safeParse(LanguageSchema, typed);
  if (!parsed.success) return fail(`"${command}" needs a language: es or en.`);
  const language = parsed.output;
  if (DAILY_COMMANDS.includes(command)) {
    const problem = await runDaily(command, language, seed);
    return problem ? fail(problem) : undefined;
  }
  if (command === "deck") return console.log(MAIN_DECKS[language]?.join("\n"));
  if (command === "score") return printScore(language, seed === "tuning");
  if (!seed) return fail(`"${command}" needs a seed, which is any word or number.`);
  const cards = cardsFor(language, choice);
  if (typeof cards === "string") return fail(cards);
  const exam = setExam(language, seed, cards);
  if (command === "mark") return mark(exam);
  for (const { shown } of exam) console.log(JSON.stringify(shown));
}

// A reader such as `head` may leave before the end.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});
await main(process.argv.slice(2));
