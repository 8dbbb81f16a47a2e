// How the player asks "Why not mine?": by a move that is not played, or about the last one.

import { locate } from "../table/view.js";

/** @type {(app: App, note?: string) => void} */
export function askForMove(app, note = app.strings.teaching.notPlayed) {
  const t = app.strings.teaching;
  const { won, moves, follow } = app.session.state();
  if (won || follow?.asks.length) return void (moves && whyNot(app));
  /** @type {import("./messages.js").Offer[]} */
  const last = moves ? [[t.lastMove, { type: "why_not" }]] : [];
  const offers = last.concat([[t.cancel, { type: "clock" }]]);
  app.notify({
    from: app.strings.coach,
    text: t.showMove,
    note,
    offers,
    tone: "quiet",
    takesMove: true,
  });
}

/** With no `move`, it is about the last one. @type {(app: App, move?: string) => void} */
export const whyNot = (app, move) => app.send({ type: "why_not", move }, () => app.open("whyNot"));

/** Ask about a gesture in place of playing it. @type {(app: App, gesture: TableGesture) => void} */
export function askAbout(app, gesture) {
  if (gesture.type === "deal") return whyNot(app, "deal");
  const view = app.session.view();
  const from = locate(view, gesture.card);
  const target = gesture.type === "drop" ? gesture.column : view.targets?.[gesture.card]?.[0];
  if (from && target) whyNot(app, `${from.column + 1}>${target}x${from.run.length}`);
  else askForMove(app, app.strings.teaching.noMove);
}
