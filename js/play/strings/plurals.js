/**
 * A function that writes a number with the right form of its noun, as in "21 ход" and "5 ходов".
 * @param {string} language
 */
export function counter(language) {
  const rules = new Intl.PluralRules(language);
  /** @type {(n: number, forms: Record<string, string>) => string} */
  return (n, forms) => `${n.toLocaleString(language)} ${forms[rules.select(n)] ?? forms.other}`;
}
