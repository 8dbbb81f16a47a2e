// One line for what the solver said or a refusal, with the actions that follow from it.

import { button, dress } from "../host/buttons.js";
import { h } from "../host/dom.js";
import { number } from "../host/words.js";

/**
 * @param {import("./session.js").Session} session
 * @param {import("../host/host.js").Host} host
 * @param {(step: number, end?: import("./tree.js").Node) => void} go
 */
export function createNotice(session, host, go) {
  const words = h("span", { class: "said" });
  const stop = button({ label: "Stop", icon: "stop" }, () => session.send({ type: "stop" }));
  const jump = button({ label: "" }, () => go(session.turn().won));
  const win = button({ label: "Show the win" }, () => {
    const node = session.line[session.turn().won];
    go(node.depth, session.winFrom(node));
  });
  const element = h("div", { class: "notice" }, words, stop, jump, win);
  let heard = session.model.get("_notice").number;
  let own = "";

  function draw() {
    const notice = session.model.get("_notice");
    if (notice.number !== heard) {
      heard = notice.number;
      own = "";
      if (notice.words && (notice.refused || !notice.busy)) host.announce(notice.words);
    }
    const { waiting } = session.outbox;
    words.textContent = waiting ? "Waiting for the kernel…" : own || notice.words;
    words.classList.toggle("refused", Boolean(notice.refused) && !waiting && !own);
    stop.hidden = !notice.busy;

    const { line } = session;
    const { won, lost } = session.turn();
    const thrown = won >= 0 && lost < line.length;
    const label =
      lost === won + 1
        ? `Go to losing move ${number(lost)}`
        : `Go to moves ${number(won + 1)}–${number(lost)}`;
    jump.hidden = !thrown;
    if (thrown && jump.ariaLabel !== label) dress(jump, { label });
    const end = won >= 0 && session.winFrom(line[won]);
    win.hidden = !end || end === line.at(-1);
  }

  return {
    element,
    draw,
    /** Say something that needs no kernel. @param {string} text */
    say(text) {
      own = text;
      host.announce(text);
      draw();
    },
  };
}
