import type { Judgement } from "../../worker/game/verdict.ts";
import type { Problem } from "../net/api.ts";
import { language, t } from "./index.ts";

export function explainVerdict({ reason, card }: Judgement): string {
  if (reason === "compound" && !card) return t.glued;
  return reason ? t.verdicts[reason].replace("%", () => card?.toUpperCase() ?? "") : "";
}

export function explain({ code, judgement, retryAt }: Problem): string {
  if (judgement) return explainVerdict(judgement);
  const sentence = t.refusals[code] ?? t.refusals["server-error"];
  if (!retryAt) return sentence;
  const minute = Math.ceil(retryAt / 60_000) * 60_000;
  const time = new Date(minute).toLocaleTimeString(language.value, { timeStyle: "short" });
  return `${sentence} ${t.retryAt(time)}`;
}
