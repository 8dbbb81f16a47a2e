// The solver's explanations in words. They name hidden cards.

import { ENGLISH } from "./en.js";
import { RUSSIAN } from "./ru.js";

/** @typedef {[key: string, details: Record<string, any>]} Sentence */
/** @typedef {Record<string, (details: Record<string, any>) => string>} Sentences */

/** @type {Record<string, { sentences: Sentences, last: string }>} */
const LANGUAGES = {
  en: { sentences: ENGLISH, last: ", then " },
  ru: { sentences: RUSSIAN, last: ", затем " },
};

/** @type {(language: string, sentences: Sentence[]) => string[]} */
const worded = (language, sentences) =>
  sentences.map(([key, details]) => LANGUAGES[language].sentences[key](details));

/** @type {(language: string, sentences: Sentence[]) => string} */
export const prose = (language, sentences) => worded(language, sentences).join(" ");

/**
 * A chapter's aim, such as "dig out column 5, then take the second deal".
 * @type {(language: string, clauses: Sentence[]) => string}
 */
export function aimWords(language, clauses) {
  const gains = worded(language, clauses);
  const ending = gains.pop();
  return `${gains.join(", ")}${gains.length ? LANGUAGES[language].last : ""}${ending}`;
}
