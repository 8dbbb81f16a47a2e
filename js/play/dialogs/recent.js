import { button, dress, enable } from "../../host/buttons.js";
import { h } from "../../host/dom.js";
import { clockText } from "../clock.js";
import { tags, title } from "../words.js";
import { note } from "./controls.js";

/**
 * The saved games, a page at a time, to resume or delete.
 * @param {App} app
 * @param {() => void} close
 */
export function recentGames(app, close) {
  const s = app.strings;
  if (!app.session.state().autosave) return note(s.notSaving);
  const element = h("div", { class: "recent", tabindex: -1 }, note(s.loading));
  let [page, pages] = [0, 1];

  /** @param {import("../state.js").SavedGame} game */
  function row(game) {
    const when = new Date(1000 * game.updated).toLocaleString(s.code, {
      day: "numeric",
      month: "short",
      hour: "numeric",
      minute: "2-digit",
    });
    const outcome = s.outcomes[game.outcome ?? ""];
    const isDamaged = game.outcome === "damaged";
    const names = isDamaged ? [`${game.id}.json`] : [title(s, game), ...tags(s, game)];
    const facts = [
      outcome,
      ...(isDamaged ? [] : [s.moves(game.moves), clockText(game.seconds)]),
      when,
    ];
    function resume() {
      close();
      if (!game.current) app.send({ type: "resume", id: game.id });
    }
    const entry = h(
      "button",
      { type: "button", class: "button entry", click: resume },
      h("span", {}, names.join(" · ")),
      h("span", { class: "note" }, facts.filter(Boolean).join(" · ")),
    );
    const review = game.moves > 0 && reviewButton(game);
    if (game.current) return h("li", {}, entry, h("span", { class: "note" }, s.onTable), review);
    const label = `${s.remove}: ${names[0]}`;
    const remove = button({ label, icon: "trash", iconOnly: true }, () => {
      if (remove.classList.toggle("caution")) return dress(remove, { label: s.confirmRemove });
      element.focus();
      app.send({ type: "delete", id: game.id, page }, show);
    });
    return h("li", {}, entry, review, remove);
  }

  /** @param {import("../state.js").SavedGame} game */
  function reviewButton(game) {
    const review = button({ label: s.review, icon: "review" }, () => {
      close();
      app.review(game.current ? undefined : game.id);
    });
    review.dataset.action = "review";
    review.ariaLabel = `${s.review}: ${title(s, game)}`;
    return review;
  }

  /** @type {(label: string, icon: import("../../host/buttons.js").IconName, to: () => number) => HTMLElement} */
  const turner = (label, icon, to) =>
    button({ label, icon, iconOnly: true, repeats: true }, () => turnTo(to()));
  const newer = [turner(s.newest, "first", () => 0), turner(s.newer, "back", () => page - 1)];
  const older = [turner(s.older, "forward", () => page + 1), turner(s.oldest, "last", () => pages)];
  const place = h("span", { class: "note", "aria-live": "polite" });
  const pager = h("div", { class: "pager" }, ...newer, place, ...older);
  const list = h("ul");

  /** @param {number} wanted */
  function turnTo(wanted) {
    page = wanted;
    app.send({ type: "library", page }, show);
  }

  /** @param {import("../state.js").Library} library */
  function show(library) {
    ({ page, pages } = library);
    if (pages === 1 && !library.games.length) return element.replaceChildren(note(s.noGames));
    // The pager is above the list and stays in place, so it keeps the focus and the pointer.
    if (!element.contains(list)) element.replaceChildren(pager, list);
    list.replaceChildren(...library.games.map(row));
    pager.hidden = pages === 1;
    place.textContent = s.page(page + 1, pages);
    for (const each of newer) enable(each, page > 0);
    for (const each of older) enable(each, page < pages - 1);
  }

  turnTo(0);
  return element;
}
