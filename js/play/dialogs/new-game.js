import { button } from "../../host/buttons.js";
import { h } from "../../host/dom.js";
import { checkbox, choices, gameChoices } from "./controls.js";
import { dealsOfTheDay } from "./daily.js";
import { fileButtons } from "./files.js";
import { recentGames } from "./recent.js";
import { shareControls } from "./share.js";

/** @param {App} app @param {() => void} close */
export function newGamePage(app, close) {
  const s = app.strings;
  const { variants } = app.session.state();
  const last = app.session.settings();
  let { variant, suits, level, relaxed } = last;
  const note = h("p", { class: "note", id: "deal-note", "aria-live": "polite" });
  const refusal = h("p", { class: "note caution", id: "deal-refusal", role: "alert" });
  const number = h("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: s.optional,
    "aria-describedby": "deal-note deal-refusal",
    input: explain,
  });
  const levels = choices(
    {
      name: "level",
      legend: s.level,
      values: Object.keys(s.levelNotes),
      chosen: level,
      label: (value) => s.levels[value],
    },
    (value) => {
      level = value;
      explain();
    },
  );

  function explain() {
    const isTyped = number.value.trim() !== "";
    levels.disabled = isTyped;
    note.classList.toggle("caution", isTyped || level === "any");
    note.textContent = isTyped ? s.typedNote : s.levelNotes[level];
    number.ariaInvalid = "false";
    refusal.textContent = "";
  }

  /** Python reads a typed number, so the dialog stays until it has. @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    const gesture = { type: "new", variant, suits, level, relaxed, deal: number.value.trim() };
    if (!gesture.deal) {
      close();
      return app.send(gesture);
    }
    if (!app.session.isSettled() && form.ariaBusy === "true") return;
    form.ariaBusy = "true";
    app.notice = null;
    app.session.send(gesture, ({ trouble }) => {
      form.ariaBusy = "false";
      if (!form.isConnected) return;
      if (!trouble) return close();
      number.ariaInvalid = "true";
      refusal.textContent = s.badDeal(trouble.message);
      number.focus();
      refusal.scrollIntoView({ block: "nearest" });
    });
  }

  const about = h("p", { class: "note about-game", "aria-live": "polite" });
  const suitChoices = h("div");
  const daily = h("div", { class: "dailies" });
  const relax = checkbox(s.relaxed, relaxed, (value) => {
    relaxed = value;
  });

  /** The rest of the dialog is about this game. @param {string} name */
  function chooseGame(name) {
    if (variants[name].usual_suits !== variants[variant].usual_suits) {
      suits = name === last.variant ? last.suits : variants[name].usual_suits;
    }
    variant = name;
    about.textContent = s.gameNotes[name];
    relax.hidden = !variants[name].can_relax;
    suitChoices.replaceChildren(
      choices(
        { name: "suits", legend: s.suits, values: [1, 2, 4], chosen: suits, label: s.suitCount },
        (value) => {
          suits = value;
        },
      ),
    );
    daily.replaceChildren(...dealsOfTheDay(app, name, close));
  }

  chooseGame(variant);
  explain();
  const form = h(
    "form",
    { submit },
    gameChoices(s, Object.keys(variants), variant, chooseGame),
    about,
    suitChoices,
    levels,
    note,
    relax,
    h(
      "div",
      { class: "start" },
      h("label", {}, s.dealNumber, number),
      h("button", { type: "submit", class: "button primary" }, s.start),
      refusal,
    ),
  );
  const follow = button({ label: s.follow.start, about: s.follow.about }, () => {
    close();
    app.send({ type: "follow", variant, suits, relaxed });
  });
  return [
    form,
    h("div", { class: "files" }, follow),
    h("h3", {}, s.daily),
    daily,
    h("h3", {}, s.recent),
    recentGames(app, close),
    fileButtons(app, close),
    h("h3", {}, s.follow.share),
    shareControls(app, close),
  ];
}
