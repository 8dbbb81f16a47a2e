// In a followed game: asks which cards have shown, and lets one be corrected.

import { button, dress, enable } from "../../host/buttons.js";
import { h, write } from "../../host/dom.js";
import { keyName } from "../../host/keys.js";
import { cardName } from "../../table/strings.js";
import { createEntry, RANKS } from "./entry.js";

/**
 * @param {App} app
 * @param {() => HTMLElement[]} cards the table's, by id
 */
export function createPicker(app, cards) {
  const { session } = app;
  const left = () => session.state().follow?.left ?? {};
  const asks = () => session.state().follow?.asks ?? [];
  /** In a deck of distinct cards, a face that is taken changes places with the wrong one. */
  function forCorrection() {
    const faces = Object.keys(left());
    const swaps = faces.length === session.state().view.faces.length;
    return swaps ? Object.fromEntries(faces.map((face) => [face, 1])) : left();
  }
  let answer = createEntry(left);
  /** @type {typeof answer | null} */
  let correction = null;
  /** Keys that were typed after a deal, before Python asked for its cards. @type {string[]} */
  let early = [];
  let asked = "";
  let built = "";
  let said = "";

  const question = h("strong");
  const note = h("span", { class: "picker-note" });
  const slots = h("div", { class: "picker-slots" });
  const wrong = h("select", { change: update });
  const erase = button({ label: "" }, () => type("Backspace"));
  const grid = h("div", { class: "picker-faces" });
  const head = h("div", { class: "picker-head" }, wrong, question, note, erase);
  const panel = h("div", { class: "picker", role: "group", hidden: true }, head, slots, grid);
  const unknown = h("span");
  const correct = button({ label: "" }, toggleCorrection);
  const bar = h("div", { class: "follow-bar", hidden: true }, unknown, correct);
  const isOpen = () => Boolean(correction || (asks().length && session.isSettled()));

  function toggleCorrection() {
    correction = correction ? null : createEntry(forCorrection);
    const { columns, down, faces, last = [] } = session.state().view;
    const groups = columns.map((ids, index) => {
      const label = app.strings.follow.column(index + 1);
      const shown = ids.slice(down[index]).filter((id) => faces[id]);
      return shown.map((id) =>
        h("option", { value: id, selected: id === last[0] }, `${label}: ${cardName(faces[id])}`),
      );
    });
    wrong.replaceChildren(...groups.flat());
    update();
    if (correction) wrong.focus({ preventScroll: true });
  }

  /** @param {string} key */
  function type(key) {
    (correction ?? answer).type(key);
    entered();
  }

  function entered() {
    const faces = (correction ?? answer).faces.join(" ");
    if (correction && faces) {
      correction = null;
      app.focusTable();
      app.send({ type: "correct", card: Number(wrong.value), faces });
    } else if (!correction && answer.faces.length === asks().length) {
      answer = createEntry(left);
      app.focusTable();
      app.send({ type: "show", cards: asks().map(({ card }) => card), faces });
    }
    update();
  }

  /** @param {string} face */
  function faceButton(face) {
    const element = button({ label: cardName(face) }, () => {
      (correction ?? answer).add(face);
      entered();
    });
    element.ariaLabel = app.strings.table.card(face);
    element.dataset.pick = face;
    return element;
  }

  function update() {
    const { follow, visit, view } = session.state();
    const s = app.strings.follow;
    const now = JSON.stringify([visit, asks()]);
    if (now !== asked) [asked, answer, correction] = [now, createEntry(left), null];
    if (session.isSettled() && early.length) {
      const keys = early;
      early = [];
      for (const key of keys) if (isOpen()) type(key);
    }
    bar.hidden = !follow;
    panel.hidden = !isOpen();
    const entry = correction ?? answer;
    const ask = asks()[answer.faces.length];
    const card = panel.hidden ? -1 : correction ? Number(wrong.value) : ask?.card;
    for (const [id, element] of cards().entries()) element.classList.toggle("asked", id === card);
    if (!follow) return;
    write(unknown, s.unknown(follow.unknown));
    const label = correction ? s.cancel : s.correct;
    if (correct.textContent !== label) dress(correct, { label });
    enable(
      correct,
      view.columns.flat().some((id) => view.faces[id]),
    );
    if (panel.hidden) return;

    const outfit = app.strings.code + entry.suits();
    if (outfit !== built) {
      built = outfit;
      const faces = entry.suits().flatMap((suit) => RANKS.map((rank) => rank + suit));
      grid.replaceChildren(...faces.map(faceButton));
      dress(erase, { label: s.erase, keys: "Backspace" });
      wrong.ariaLabel = s.wrong;
    }
    for (const element of grid.querySelectorAll("button")) {
      const face = element.dataset.pick ?? "";
      enable(element, entry.isPossible(face));
      element.classList.toggle("ranked", face[0] === entry.rank);
    }
    wrong.hidden = !correction;
    erase.hidden = slots.hidden = Boolean(correction) || asks().length < 2;
    slots.replaceChildren(
      ...asks().map(({ column }, i) => {
        const face = answer.faces[i];
        const attributes = {
          "data-pick": face,
          "aria-current": i === answer.faces.length && "step",
        };
        return h("span", attributes, h("small", {}, `${column}`), face ? cardName(face) : "?");
      }),
    );
    panel.ariaLabel = correction ? s.right : s.ask(ask.column);
    write(question, panel.ariaLabel);
    const keys = entry.suits().length === 1 ? s.rankKeys : s.keys(entry.suits());
    const refusal = entry.refused in left() ? s.noneLeft : s.notInDeck;
    write(note, entry.refused ? refusal(cardName(entry.refused)) : keys);
    note.classList.toggle("caution", Boolean(entry.refused));
    const news = `${asked} ${card} ${entry.refused}`;
    if (news !== said) {
      app.say(`${panel.ariaLabel} ${entry.refused ? note.textContent : ""}`);
      if (app.host.root.matches(":focus-within")) panel.scrollIntoView({ block: "nearest" });
    }
    said = news;
  }

  return {
    element: h("div", { class: "follow" }, panel, bar),
    update,

    /** While it corrects, a click on a card chooses that card and moves none. @param {TableGesture} gesture */
    takeGesture(gesture) {
      if (!correction) return false;
      const card = "card" in gesture && wrong.querySelector(`[value="${gesture.card}"]`);
      if (card) /** @type {HTMLOptionElement} */ (card).selected = true;
      update();
      return true;
    },

    /** While it asks, letters and digits name cards, and so must not deal or move. @param {KeyboardEvent} event */
    takeKey(event) {
      const key = keyName(event).replace(/^Shift\+/, "");
      const isDealing = session.state().follow && session.queued().some((g) => g.type === "deal");
      if (key === "Escape" && correction) toggleCorrection();
      else if (!/^([a-z0-9]|Backspace)$/.test(key) || !(isOpen() || isDealing)) return;
      else if (!isOpen()) early.push(key);
      else if (!event.repeat || key === "Backspace") type(key);
      event.preventDefault();
      event.stopPropagation();
    },
  };
}
