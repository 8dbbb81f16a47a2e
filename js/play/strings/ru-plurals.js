const RULES = new Intl.PluralRules("ru");

/**
 * A number with the right form of its noun, as in "21 ход" and "5 ходов".
 * @type {(n: number, forms: Record<string, string>) => string}
 */
export const count = (n, forms) =>
  `${n.toLocaleString("ru")} ${forms[RULES.select(n)] ?? forms.other}`;
