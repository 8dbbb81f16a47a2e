// "Why not mine?": the player's move beside the coach's line, and the playouts that test it.

import { contrastView, createRollout } from "../../coach/views.js";
import { h } from "../../host/dom.js";

/**
 * @param {App} app
 * @param {() => void} close
 * @param {import("./dialogs.js").Life} life
 */
export function whyNotPage(app, close, { signal, onUpdate }) {
  const { strings: s, session } = app;
  const answer = h("div", { class: "answer" });
  const rollout = createRollout(s.code, {
    onStart: () => app.send({ type: "play_out" }),
    onStop: () => app.send({ type: "stop_playing_out" }),
  });
  const at = () => `${session.state().visit}.${session.state().changes}`;
  const opened = at();
  let shown = "";

  function update() {
    if (at() !== opened) return close();
    const {
      kind = "thinking",
      contrast,
      cause = "",
      rollout: rates,
    } = session.state().why_not ?? {};
    rollout.element.hidden = !contrast?.differences.length;
    rollout.update(rates ?? null);
    const key = JSON.stringify([kind, contrast?.yours.steps]);
    if (key === shown) return;
    shown = key;
    const view = contrast && contrastView({ language: s.code, table: s.table, signal }, contrast);
    answer.replaceChildren(view ?? (kind === "failed" ? s.failed(cause) : s.coachThinking));
    if (view)
      app.say(
        [...view.children]
          .slice(0, 2)
          .map((part) => part.textContent)
          .join(". "),
      );
  }

  onUpdate(update);
  signal.addEventListener("abort", () => {
    if (session.state().why_not?.rollout?.running) app.send({ type: "stop_playing_out" });
  });
  update();
  return [answer, rollout.element];
}
