// What the table says around the explanations of the coach and the solver.

import { counted } from "../../host/words.js";

export const teachingEn = {
  /** @type {(number: number, of: number) => string} */
  part: (number, of) => `Part ${number} of ${of}:`,
  /** @type {(more: number, aim: string) => string} */
  aim: (more, aim) => (more ? `with ${counted(more, "more move")}, this ${aim}.` : `this ${aim}.`),
  wholePlan: "Whole plan",
  hidePlan: "Hide the plan",
  whyNot: "Why not mine?",
  leftPlan: "That was not the coach's move.",
  showMove: "Make the move that you have in mind.",
  notPlayed: "It will not be played.",
  lastMove: "Ask about my last move",
  noMove: "That card has no move.",
  cancel: "Cancel",
  planLoses: "The solver has proven that this plan loses too. The coach cannot see why.",
  askSolver: "Ask the solver",
  why: "Why?",
  seekingCause: "Looking for the cause…",
  furthest: "Furthest line",
  themes: "Common mistakes",
};

/** @type {typeof teachingEn} */
export const teachingRu = {
  part: (number, of) => `Часть ${number} из ${of}:`,
  aim: (more, aim) =>
    more ? `этот ход и ещё ${more} — цепочка, которая ${aim}.` : `этот ход ${aim}.`,
  wholePlan: "Весь план",
  hidePlan: "Скрыть план",
  whyNot: "А мой ход?",
  leftPlan: "Тренер советовал другой ход.",
  showMove: "Покажите ход, который вы задумали.",
  notPlayed: "Он не будет сыгран.",
  lastMove: "Спросить о последнем ходе",
  noMove: "У этой карты нет хода.",
  cancel: "Отмена",
  planLoses: "Решатель доказал, что этот план тоже проигрывает. Тренеру причина не видна.",
  askSolver: "Спросить решателя",
  why: "Почему?",
  seekingCause: "Ищем причину…",
  furthest: "Самый дальний вариант",
  themes: "Частые ошибки",
};
