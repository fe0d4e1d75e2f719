/** The computer players on the command line, with the code that plays in rooms. */
import * as v from "valibot";
import type { Language } from "../worker/game/types.ts";
import { DECKS } from "../worker/words/draw.ts";
import { AnswerSchema, markTurn, report, setExam, share, type Turn } from "./bots/exam.ts";
import { answerLines, complain, inputLines, readLine } from "./bots/lines.ts";
import {
  answerClue,
  answerGuess,
  ClueSchema,
  GuessSchema,
  LanguageSchema,
} from "./bots/questions.ts";
import { scoreOperative } from "./bots/score.ts";

const USAGE = `Usage: npm run -s bots -- COMMAND

  deck es|en        print a deck, a word a line
  guess             read JSON lines of {language, clue, words}; print {ranking}
  clue              read JSON lines of {language, own, rival, bystanders, assassin};
                    print {clue, targets}
  score es|en       measure the operative on the held-out clues
  exam es|en SEED   print 150 of the spymaster's clues as {id, words, clue, number}
  mark es|en SEED   read {id, guesses} for that exam; print the spymaster's figures`;

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

async function mark(language: Language, seed: string): Promise<void> {
  const exam = setExam(language, seed);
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

function printScore(language: Language): void {
  const { clues, hits, unknown } = scoreOperative(language);
  console.log(`First guess is an intended card: ${share(hits, clues)}`);
  console.log(`Unknown words, counted as misses: ${share(unknown, clues)}`);
}

async function main([command = "", typed, seed]: string[]): Promise<void> {
  if (["help", "--help", "-h"].includes(command)) return console.log(USAGE);
  if (command === "guess" || command === "clue") {
    if (typed) return fail(`"${command}" takes no arguments: it reads standard input.`);
    return command === "guess"
      ? answerLines(GuessSchema, answerGuess)
      : answerLines(ClueSchema, answerClue);
  }
  if (!["deck", "score", "exam", "mark"].includes(command)) return fail(USAGE);
  const parsed = v.safeParse(LanguageSchema, typed);
  if (!parsed.success) return fail(`"${command}" needs a language: es or en.`);
  const language = parsed.output;
  if (command === "deck") return console.log(DECKS[language].join("\n"));
  if (command === "score") return printScore(language);
  if (!seed) return fail(`"${command}" needs a seed, which is any word or number.`);
  if (command === "mark") return mark(language, seed);
  for (const { shown } of setExam(language, seed)) console.log(JSON.stringify(shown));
}

// A reader such as `head` may leave before the end.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});
await main(process.argv.slice(2));
