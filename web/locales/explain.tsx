import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Language } from "../../worker/game/types.ts";
import type { Judgement } from "../../worker/game/verdict.ts";
import { capitals } from "../../worker/words/capitals.ts";
import type { Problem } from "../net/api.ts";
import { toast } from "../ui/toast.tsx";
import type { Texts as RefereeTexts } from "./en/referee.ts";
import type { Texts } from "./en/refusals.ts";
import { locale, t, textsOf, withTexts } from "./index.ts";

/** The "referee" sentences must have been fetched. */
export function explainVerdict(
  { reason, card }: Judgement,
  language: Language = locale.value,
): string {
  const { glued, verdicts } = textsOf<RefereeTexts>("referee")();
  if (reason === "compound" && !card) return glued;
  return reason ? verdicts[reason].replace("%", () => capitals(card ?? "", language)) : "";
}

async function explain({ code, judgement, retryAt, timedOut }: Problem): Promise<string> {
  if (timedOut) return t.tooLate;
  if (judgement) {
    const fetched = await withTexts(async () => true, "referee").catch(() => false);
    return fetched ? explainVerdict(judgement) : t.notLoaded;
  }
  const rare =
    code in t.refusals
      ? null
      : await withTexts(async () => textsOf<Texts>("refusals")).catch(() => null);
  const sentences: Record<string, string> = { ...t.refusals, ...rare?.() };
  const sentence = sentences[code] ?? t.refusals["server-error"];
  if (!retryAt) return sentence;
  const minute = Math.ceil(retryAt / 60_000) * 60_000;
  const time = new Date(minute).toLocaleTimeString(locale.value, { timeStyle: "short" });
  return `${sentence} ${t.retryAt(time)}`;
}

export async function showProblem(problem: Problem): Promise<void> {
  toast(await explain(problem));
}

export function Explanation({ problem }: { problem: Problem }): JSX.Element {
  const [text, setText] = useState("");
  useEffect(() => {
    explain(problem).then(setText);
  }, [problem, locale.value]);
  return <>{text}</>;
}
