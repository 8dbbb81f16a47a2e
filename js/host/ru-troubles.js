// Plurals, and the reasons of `refusals.py` and `file_problems.py`, in Russian.

const RULES = new Intl.PluralRules("ru");

/** The form of a noun that follows a number. @type {(n: number, forms: Record<string, string>) => string} */
export const plural = (n, forms) => forms[RULES.select(n)] ?? forms.other;

/**
 * A number with the right form of its noun, as in "21 ход" and "5 ходов".
 * @type {(n: number, forms: Record<string, string>) => string}
 */
export const count = (n, forms) => `${n.toLocaleString("ru")} ${plural(n, forms)}`;

/** After «нет» and «больше» a number takes the genitive. */
const OF_MOVES = { one: "хода", other: "ходов" };

/** @type {Record<string, (details: Record<string, any>) => string>} */
const REASONS = {
  won: () => "партия уже выиграна",
  stock_empty: () => "колода пуста",
  fill_column: (d) => `перед сдачей заполните столбец ${d.columns}`,
  fill_columns: (d) => `перед сдачей заполните столбцы ${d.columns}`,
  dead_end: (d) =>
    `сдавать больше нельзя: нужна карта в каждом столбце, а на столе всего ${count(d.count, { one: "карта", few: "карты", other: "карт" })}`,
  same_column: (d) => `карты уже в столбце ${d.column}`,
  empty_source: (d) => `столбец ${d.column} пуст`,
  too_few_cards: (d) =>
    `в столбце ${d.column} нет ${count(d.count, { one: "карты", other: "карт" })}`,
  face_down: () => "закрытую карту двигать нельзя",
  not_a_run: (d) => `${d.card} не сдвинуть: карты на ней не идут по порядку в её масти`,
  no_column: (d) => `столбца ${d.column} нет: в этой игре их ${d.count}`,
  wrong_suit: (d) => `${d.card} не кладут на ${d.onto}: нужна следующая карта той же масти`,
  only_king: () => "в пустой столбец можно положить только короля",
  onto_ace: () => "на туза ничего не кладут",
  king: () => "короля можно положить только в пустой столбец",
  wrong_rank: (d) => `${d.card} нельзя положить на ${d.onto}: нужна карта на единицу старше`,
  no_place: (d) => `${d.card} некуда положить: нужна карта на единицу старше или пустой столбец`,
  no_place_in_suit: (d) => `${d.card} некуда положить: нужна следующая карта той же масти`,
  not_in_column: () => "этой карты уже нет в столбцах",
  other_game: () => "после этого хода на столе сменилась партия",
  stale_offer: () => "позиция с тех пор изменилась",
  kernel_gone: () => "для этого нужно ядро: выполните ячейку снова",
  nothing_to_undo: () => "отменять нечего",
  nothing_to_redo: () => "возвращать нечего",
  waiting: () => "открывшиеся здесь карты ещё не известны",
  none_left: (d) => `карт ${d.card} больше не осталось; если она верна, исправьте ошибочную карту`,
  seen_before: (d) => `эта карта введена как ${d.known}, а не ${d.card}`,
  relied_on: (d) => `с картой ${d.card} ход ${d.number} невозможен; сначала отмените его`,
  shows_needed: () => "назовите открывшиеся карты слева направо",
  shows_count: (d) => `открывается карт: ${d.count}, а названо: ${d.given}`,
  unknown_cards: (d) =>
    `решателю нужны все карты, а неизвестных ещё ${d.count}. Тренеру хватает открытых`,
  no_code: () => "это не код партии: код начинается с sp1",
  long_code: () => "этот код слишком длинный",
  newer_code: () => "код повреждён или создан в более новой версии; обновите spiderette-widget",
  damaged_code: () => "код повреждён или обрезан; скопируйте его целиком ещё раз",
  bad_arrows: (d) => `стрелка соединяет два разных столбца, и стрелок не больше ${d.count}`,
  needs_python: () => "для этого нужен Python, а эта страница работает без него",
  long_export: (d) => `в файл помещается не больше ${d.count} позиций`,
  notes_full: () => "в партии больше нет места для заметок",
  history_full: (d) => `в партии не может быть больше ${count(d.count, OF_MOVES)}, считая ветки`,

  missing: () => "такого файла нет",
  unreadable: (d) => `файл не читается (${d.cause})`,
  too_large: (d) => `файл больше предела в ${d.megabytes} МБ`,
  not_text: () => "файл не текстовый",
  empty: () => "файл пуст",
  not_json: (d) => `файл повреждён или это не JSON: строка ${d.line}, столбец ${d.column}`,
  too_deep: () => "скобки в файле вложены слишком глубоко",
  too_long: (d) => `в файле больше ${count(d.count, OF_MOVES)}`,
  not_a_game: () => "в файле нет сохранённой партии «Паучихи»",
  newer: (d) => `у файла версия формата ${d.version}; обновите spiderette-widget`,
  bad_field: (d) => `неверные данные${placeOf(d)}`,
  wrong_start: (d) =>
    `начальная позиция не совпадает с раскладом ${d.deal} (мастей: ${d.suits}); файл изменён`,
  illegal_move: (d) => `ход ${d.number} (${d.move}) невозможен: ${words(d.refusal, d.details)}`,
  disk_full: () => "файл не записать: диск заполнен",
  read_only: () => "файл не записать: он или его папка только для чтения",
  busy: () => "файл не записать: он занят другой программой",
  unwritable: (d) => `файл не записать (${d.cause})`,
  forked: () => "эту партию изменили и в другом месте, поэтому дальше она сохраняется отдельно",
  moved: () => "файл этой партии по-прежнему недоступен, поэтому дальше она сохраняется отдельно",
};

/** @type {(details: Record<string, any>) => string} */
const placeOf = ({ name, move, line }) =>
  name ? ` в поле ${name}` : move ? ` в ходе ${move}` : line ? ` в строке ${line}` : " в файле";

/** @type {(reason: string, details: Record<string, any>) => string} */
const words = (reason, details) => REASONS[reason]?.(details) ?? "это действие невозможно";

/** @param {import("./outbox.js").Trouble} trouble */
export function trouble({ reason, details }) {
  const text = words(reason, details);
  return details.file ? `${details.file}: ${text}` : text[0].toUpperCase() + text.slice(1);
}
