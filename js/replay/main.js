import { defineWidget } from "../host/widget.js";
import { createBoard } from "./board.js";
import { createPair } from "./pair.js";
import { createSession } from "./session.js";

export default defineWidget(createSession, (session, el) => {
  const { model, opening } = session;
  /** @type {Board | undefined} */
  let board;
  let host = build();

  function build() {
    const { pair } = opening;
    if (pair && session.isPaired) {
      board = undefined;
      return createPair(session, el, pair);
    }
    board = createBoard(session, el, { before: board });
    return board.host;
  }

  function rebuild() {
    const hadFocus = host.root.matches(":focus-within");
    host.close();
    host = build();
    if (hadFocus) host.root.focus({ preventScroll: true });
  }

  const follow = () => session.isPaired === Boolean(board) && rebuild();
  model.on("change:_look", rebuild);
  model.on("change:_end", follow);
  session.views.add(follow);
  return () => {
    model.off("change:_look", rebuild);
    model.off("change:_end", follow);
    session.views.delete(follow);
    host.close();
  };
});

/**
 * The board that `guest.js` opens: it reviews its game at once. Returns its clean-up.
 * @type {(model: Model, el: HTMLElement, visiting: import("./board.js").Visiting) => () => void}
 */
export function visit(model, el, visiting) {
  const session = createSession(model);
  const { host, send } = createBoard(session, el, { visiting });
  host.root.focus({ preventScroll: true });
  send({ type: "review" });
  return () => {
    host.close();
    session.close();
  };
}
