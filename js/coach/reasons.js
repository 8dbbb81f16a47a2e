// The coach's reasons in words. The English comes with each from `coach/reasons.py`.

import { RUSSIAN } from "./ru-reasons.js";

/** @typedef {[key: string, details: Record<string, number | string>, english: string]} Reason */

/**
 * What a line does, in lower case, such as "turns up a card in column 4, and empties column 2".
 * @param {string} language "en" or "ru"
 * @param {Reason[]} reasons
 */
export const reasonWords = (language, reasons) =>
  language === "ru"
    ? reasons.map(([key, details]) => RUSSIAN[key](details)).join(" и ")
    : reasons.map(([, , english]) => english).join(", and ");
