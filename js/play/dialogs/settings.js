import { button, enable } from "../../host/buttons.js";
import { h } from "../../host/dom.js";
import { checkbox, choices, note } from "./controls.js";

const FELTS = ["green", "blue", "wine", "slate"];
const BACKS = ["blue", "red", "teal", "plum"];

/** @param {App} app */
function reviewOffer(app) {
  const s = app.strings;
  const { moves, won } = app.session.state();
  const review = button({ label: s.review, icon: "review", keys: "V", primary: true }, () => {
    app.closeDialog();
    app.review(undefined, true);
  });
  enable(review, moves > 0);
  const about = moves ? `${s.aboutReview} ${won ? "" : s.reviewHelps}` : s.nothingToReview;
  return h("div", { class: "offer" }, review, note(about));
}

/** @param {App} app */
export function settingsPage(app) {
  const s = app.strings;
  const settings = app.session.settings();
  /** @type {(name: string) => (value: unknown) => void} */
  const set = (name) => (value) => app.send({ type: "set", name, value });
  /** @type {(name: "felt" | "back", values: string[]) => HTMLElement} */
  const swatches = (name, values) => {
    const label = (/** @type {string} */ value) => s.colours[value];
    const group = { name, legend: s[name], values, chosen: settings[name], label, swatch: true };
    return choices(group, set(name));
  };
  /** @type {Record<string, string>} */
  const languages = { auto: s.automatic, en: "English", ru: "Русский" };
  return [
    reviewOffer(app),
    swatches("felt", FELTS),
    swatches("back", BACKS),
    checkbox(s.fourColours, settings.four_colours, set("four_colours")),
    checkbox(s.liveVerdict, settings.live_verdict, set("live_verdict")),
    checkbox(s.chanceMeter, settings.chance_meter, set("chance_meter")),
    choices(
      {
        name: "language",
        legend: s.language,
        values: Object.keys(languages),
        chosen: settings.language,
        label: (value) => languages[value],
      },
      set("language"),
    ),
  ];
}
