// The words of notes and of the exported page.

export const english = {
  name: "Write a note",
  on: (step = 0) => (step ? `A note on step ${step}` : "A note on the start"),
  marks: ["Brilliant", "Good", "Interesting", "Doubtful", "A mistake", "A blunder"],
  arrows: "Arrows",
  arrowsNote: "Arrows: drag across the table, or type 3>4",
  done: "Done",
  cancel: "Cancel",
  page: "Export as a web page",
};

/** @type {typeof english} */
export const russian = {
  name: "Написать заметку",
  on: (step = 0) => (step ? `Заметка к шагу ${step}` : "Заметка к началу"),
  marks: ["Блестяще", "Хорошо", "Интересно", "Сомнительно", "Ошибка", "Грубая ошибка"],
  arrows: "Стрелки",
  arrowsNote: "Стрелки: проведите по столу или введите 3>4",
  done: "Готово",
  cancel: "Отмена",
  page: "Сохранить как веб-страницу",
};
