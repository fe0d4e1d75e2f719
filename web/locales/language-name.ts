import type { Language } from "../../worker/game/types.ts";
import { locale } from "./index.ts";

/** As the viewer would call it within a sentence: "inglês", "Englisch". */
export const languageName = (language: Language): string =>
  new Intl.DisplayNames(locale.value, { type: "language" }).of(language) ?? language;
