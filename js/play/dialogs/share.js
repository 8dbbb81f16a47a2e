// Codes: copying one, and opening one or a typed position. On a site, a code travels in a link.

import { button } from "../../host/buttons.js";
import { h } from "../../host/dom.js";

const MOST_CHARACTERS = 100_001;

const isSite = () => "spideretteSite" in document.documentElement.dataset;

/**
 * Open text on a board of its own. The offer to play it waits at the table.
 * @type {(app: App, text: string) => (answer: any) => void}
 */
const toBoard = (app, text) => (answer) => {
  const s = app.strings.follow;
  app.showBoard(answer);
  app.notify({
    text: s.opened,
    note: app.session.state().autosave ? s.kept : s.notKept,
    offers: [
      [s.play, { type: "paste", text, play: true }],
      [s.stay, { type: "clock" }],
    ],
  });
};

/** A site's first page opens the code in its address, once. @param {App} app */
export function openLinks(app) {
  function open() {
    if (!/^#sp\d/i.test(location.hash)) return;
    const text = location.hash.slice(1, MOST_CHARACTERS);
    history.replaceState(history.state, "", location.href.split("#")[0]);
    app.send({ type: "paste", text }, toBoard(app, text));
  }
  if (!isSite()) return;
  addEventListener("hashchange", open, { signal: app.host.signal });
  open();
}

/** @param {App} app @param {() => void} close */
export function shareControls(app, close) {
  const s = app.strings.follow;
  const status = h("p", { class: "note", role: "status" });
  const box = h("textarea", {
    rows: 2,
    maxlength: MOST_CHARACTERS,
    spellcheck: "false",
    placeholder: s.paste,
    "aria-label": s.paste,
  });

  /** @param {Gesture} gesture @param {(answer: any) => void} onAnswer */
  function ask(gesture, onAnswer) {
    app.session.send(gesture, (answer) => {
      status.classList.toggle("caution", Boolean(answer.trouble));
      if (!answer.trouble) return onAnswer(answer);
      const { reason, message } = answer.trouble;
      const isNotation = gesture.type === "paste" && ["misread", "other"].includes(reason);
      status.textContent = isNotation ? s.unread(message) : app.strings.trouble(answer.trouble);
    });
  }

  /** @param {boolean} whole */
  const copy = (whole) => () =>
    ask({ type: "code", whole }, async ({ code }) => {
      box.value = isSite() ? `${location.origin}${location.pathname}#${code}` : code;
      try {
        await navigator.clipboard.writeText(box.value);
        status.textContent = whole ? s.copiedWhole : s.copiedSeen;
      } catch {
        status.textContent = s.notCopied;
        box.select();
      }
    });

  /** @param {boolean} play */
  const open = (play) => () => {
    const text = box.value;
    if (!text.trim()) return box.focus();
    app.notice = null;
    ask({ type: "paste", text, play }, play ? close : toBoard(app, text));
  };

  /** @type {(...buttons: [string, () => void][]) => HTMLElement} */
  const row = (...buttons) =>
    h("div", { class: "files" }, ...buttons.map(([label, press]) => button({ label }, press)));
  return h(
    "div",
    { class: "share" },
    row([s.copySeen, copy(false)], [s.copyWhole, copy(true)]),
    box,
    status,
    row([s.look, open(false)], [s.play, open(true)]),
  );
}
