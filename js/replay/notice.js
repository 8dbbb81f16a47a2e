// One line for what the solver said or a refusal, with the actions that follow from it.

import { button, dress } from "../host/buttons.js";
import { h } from "../host/dom.js";
import { download } from "../host/download.js";
import { kernelOf } from "../host/kernel.js";

/** @param {Board} board */
export function createNotice({ session, host, go }) {
  const s = session.strings;
  const said = h("span", { class: "said" });
  const stop = button({ label: s.stop, icon: "stop" }, () => session.send({ type: "stop" }));
  const jump = button({ label: "" }, () => go(session.turn().won));
  const win = button({ label: s.showWin }, () => {
    const node = session.line[session.turn().won];
    go(node.depth, session.winFrom(node));
  });
  const answer = button({ label: s.showAnswer }, () => {
    const { at, offer } = session.model.get("_notice");
    const { tree } = session;
    if (offer) go(offer[0], tree.nodes[offer[1]]);
    else go(tree.nodes[at].depth, tree.endOf(tree.nodes[at]));
  });
  const element = h("div", { class: "notice" }, said, stop, answer, jump, win);
  /** @type {import("./tree.js").Node | undefined} What was on show when this view last asked. */
  let askedAt;
  let unread = false;
  const gone = kernelOf(session.model).signal;
  let heard = session.model.get("_notice").number;
  /** @type {{ text: string, refused: boolean, node: object } | null} This view's own words. */
  let own = null;

  /** @type {(notice: { key?: string, details: any }) => string} */
  function worded({ key, details }) {
    const node = session.tree.nodes[details?.node];
    const words = node && session.words.move(node, node.parent);
    return key ? s.notices[key]({ ...details, words }) : "";
  }

  /** Say something that is no news of Python's. @param {string} text */
  function say(text, refused = false) {
    own = { text, refused, node: session.node };
    if (text) host.announce(text);
    draw();
  }

  function draw() {
    const { model, outbox, tree } = session;
    const notice = model.get("_notice");
    const isNew = notice.number !== heard;
    if (isNew) {
      [heard, own, unread] = [notice.number, null, true];
      // A user who has moved on is not pulled back.
      if (notice.offer && askedAt === session.node) {
        session.go(notice.offer[0], tree.nodes[notice.offer[1]]);
        askedAt = session.node;
      }
      if (!notice.busy) askedAt = undefined;
    }
    const { line, node } = session;
    if (own?.refused && own.node !== node) own = null;
    // A sentence about another position or line would contradict the board.
    const { at = node.index, end: last = line.at(-1)?.index } = notice;
    const applies = at === node.index && last === line.at(-1)?.index;
    unread &&= at !== node.index;
    const elsewhere = unread ? s.answered(tree.nodes[at].depth) : "";
    const current = applies ? worded(notice) : notice.busy ? s.notices.searching({}) : elsewhere;
    // A search ends with its kernel, and nobody is left to say so.
    const isCutOff = notice.busy && gone.aborted;
    const news = {
      text: isCutOff ? s.notices.stopped({}) : current,
      refused: notice.key === "trouble",
    };
    if (isNew && news.text && !notice.busy) host.announce(news.text);
    const isMissed = notice.offer && !("at" in notice) && notice.offer[1] !== line.at(-1)?.index;
    answer.hidden = !(unread || isMissed);
    const { text, refused } = outbox.waiting ? { text: s.waiting, refused: false } : (own ?? news);
    said.textContent = text;
    said.classList.toggle("refused", refused);
    stop.hidden = !notice.busy || isCutOff;

    const { won, lost } = session.turn();
    const thrown = won >= 0 && lost < line.length;
    const label = s.goToLoss(won + 1, lost);
    jump.hidden = !thrown;
    if (thrown && jump.ariaLabel !== label) dress(jump, { label });
    const end = won >= 0 && session.winFrom(line[won]);
    win.hidden = !end || end === line.at(-1);
  }

  gone.addEventListener("abort", draw, { signal: host.signal });

  return {
    element,
    draw,
    say,
    /** This view asks for a line. */
    expect() {
      askedAt = session.node;
    },
    /** Python's answer to a gesture. @param {any} answer */
    hear({ trouble, name, text }) {
      if (name) download({ name, text });
      if (trouble) say(s.notices.trouble(trouble), true);
      else if (own?.refused ?? session.model.get("_notice").key === "trouble") say("");
    },
  };
}
