// What the board and the pair of lines share: a host with the styles and the look of the table.

import { coachStyles as explanationStyles } from "../coach/views.js";
import { keepSpaceAfterClicks } from "../host/clicks.js";
import { createHost } from "../host/host.js";
import themeStyles from "../play/themes.css";
import { lossStyles } from "../story/loss.js";
import { tableStyles } from "../table/table.js";
import coachStyles from "./coach/coach.css";
import { noteStyles } from "./notes.js";
import boardStyles from "./replay.css";
import storyStyles from "./story/story.css";

export const SPEEDS = [0.5, 1, 2, 4, 8, 16];

/**
 * @param {import("./session.js").Session} session
 * @param {HTMLElement} el
 */
export function createFrame({ model, strings }, el, isPage = false) {
  const shared = [tableStyles, themeStyles, explanationStyles, lossStyles];
  const styles = [...shared, boardStyles, coachStyles, storyStyles, noteStyles];
  const host = createHost(el, { styles, label: strings.name, isPage });
  const { felt, back, four_colours } = model.get("_look");
  host.element.lang = strings.code;
  Object.assign(host.root.dataset, { felt, back });
  host.root.classList.toggle("four-colours", Boolean(four_colours));
  keepSpaceAfterClicks(host.root);
  return host;
}
