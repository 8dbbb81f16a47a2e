// Why the position on show is lost: its knot on the table, the words for it, and the furthest line.

import { button } from "../../host/buttons.js";
import { h } from "../../host/dom.js";
import { knotOf, lossView } from "../../story/loss.js";
import { lossAt } from "./told.js";

/** @typedef {import("../tree.js").Node} Node */

/** @param {Board} board */
export function createCause({ session, host, go, send, refresh }) {
  const { code, story: s } = session.strings;
  const [root] = session.tree.nodes;
  /** @type {Node | null} Whose knot was asked for. A source that is lost begins with its own. */
  let opened = session.verdict(root) === "lost" ? root : null;
  /** @type {import("../../table/knot.js").Knot | null} */
  let knot = null;
  let basis = "";
  const words = h("div");
  const why = button({ label: s.whyLost }, () => open(session.node));
  const hide = button({ label: s.hideKnot }, () => open(null));
  const furthest = button({ label: s.furthest, primary: true, needsPython: true }, () => {
    send({ type: "furthest" });
    open(null);
  });
  const buttons = h("div", { class: "actions" }, why, furthest, hide);
  const element = h("div", { class: "cause" }, words, buttons);
  const isOpen = () => opened === session.node;

  /** @param {Node | null} node */
  function open(node) {
    opened = node;
    if (node && node !== session.node) go(node.depth);
    refresh();
  }

  return {
    element,
    open,
    isOpen,
    knot: () => (isOpen() ? knot : null),
    draw() {
      const { node, opening } = session;
      const loss = lossAt(session, node);
      const canTell = loss || !(host.isStandalone || opening.faces.includes(""));
      element.hidden = !(session.verdict(node) === "lost" && canTell);
      why.hidden = isOpen();
      hide.hidden = !isOpen();
      furthest.hidden = !(isOpen() && loss?.furthest);
      const now = isOpen() ? `${node.index} ${Boolean(loss)}` : "shut";
      if (now === basis) return;
      basis = now;
      knot = loss && isOpen() ? knotOf(loss) : null;
      if (!(loss && isOpen())) {
        words.replaceChildren(h("p", {}, isOpen() ? s.findingCause : s.isLost));
        return;
      }
      const view = lossView(code, loss, (wanted) => {
        knot = wanted;
        refresh();
      });
      words.replaceChildren(view);
    },
  };
}
