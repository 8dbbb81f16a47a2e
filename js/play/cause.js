// Why the game is lost: the words beside the table, and the knot on it.

import { h } from "../host/dom.js";
import { knotOf, lossView } from "../story/loss.js";

/** @type {(app: App, redraw: () => void) => { element: HTMLElement, update: (view: View) => { view: View, xray?: boolean, knot?: import("../table/knot.js").Knot } }} */
export function createCause(app, redraw) {
  const element = h("aside", { class: "cause", hidden: true, tabindex: 0 });
  /** @type {import("../table/knot.js").Knot | undefined} */
  let knot;
  let shown = "";

  return {
    element,

    /** Returns what the table is to draw in place of `view`. */
    update(view) {
      const { session, strings: s } = app;
      const { loss, faces = {} } = (session.isSettled() && session.state().cause) || {};
      element.hidden = !loss;
      const key = loss ? JSON.stringify([s.code, loss]) : "";
      if (loss && key !== shown) {
        knot = knotOf(loss);
        const words = lossView(s.code, loss, (chosen) => {
          knot = chosen;
          redraw();
        });
        element.ariaLabel = s.teaching.why;
        element.replaceChildren(words);
        app.say([...words.children].map((part) => part.textContent).join(" "));
      }
      shown = key;
      if (!loss) return { view };
      const xray = loss.stuck.some((count, column) => count && view.down[column]);
      const known = view.faces.map((face, id) => faces[id] ?? face);
      return { view: { ...view, faces: known }, xray, knot };
    },
  };
}
