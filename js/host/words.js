// Numbers as English writes them.

/** @type {(value: number) => string} */
export const number = new Intl.NumberFormat("en").format;

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
