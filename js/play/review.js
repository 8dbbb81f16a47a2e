// The analysis board, in the table's place until Back.

import { h } from "../host/dom.js";
import { openBoard } from "../replay/guest.js";
import { offerBack } from "./back.js";

/**
 * @param {App} app
 * @param {Model} model
 * @param {HTMLElement} game what the board takes the place of
 */
export function createReview(app, model, game) {
  const element = h("div", { class: "review", hidden: true });
  /** @type {ReturnType<typeof openBoard> | null} */
  let board = null;

  function leave() {
    board?.then(({ close }) => close());
    board = null;
  }

  function back() {
    if (!board) return;
    leave();
    offerBack(app, null);
    element.hidden = true;
    game.hidden = false;
    app.focusTable();
    game.scrollIntoView({ block: "nearest" });
  }

  /** @param {import("../replay/guest.js").Invitation} invitation */
  function show(invitation) {
    const { session, strings } = app;
    leave();
    app.closeDialog();
    session.rest();
    // The cell keeps its height while the board loads, or the notebook would jump.
    element.style.setProperty("--was", `${app.host.root.offsetHeight}px`);
    game.hidden = true;
    element.hidden = false;
    board = openBoard(model, invitation, element, {
      language: strings.code,
      look: session.settings(),
      isPage: session.state().full_window,
      onBack: back,
    });
    offerBack(app, back);
    if (app.host.signal.aborted) leave();
  }

  app.host.signal.addEventListener("abort", leave);

  return {
    element,
    show,
    isOpen: () => board !== null,
    /**
     * @param {string} [id] of a saved game, in place of the one on the table
     * @param {boolean} [isWarned] that it counts as a hint from the solver
     */
    open: (id, isWarned) => app.send({ type: "review", id, careful: !isWarned }, show),
    /** Only the table can say that the command has stopped. */
    update: () => app.session.hasStopped() && back(),
  };
}
