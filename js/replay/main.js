import { defineWidget } from "../host/widget.js";
import { createBoard } from "./board.js";
import { createSession } from "./session.js";

export default defineWidget(createSession, (session, el) => {
  let board = createBoard(session, el);

  function rebuild() {
    board.host.close();
    board = createBoard(session, el, { before: board });
  }

  session.model.on("change:_look", rebuild);
  return () => {
    session.model.off("change:_look", rebuild);
    board.host.close();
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
