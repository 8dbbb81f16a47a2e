// The playback bar, and the timer that plays the line on show.

import { h, write } from "../host/dom.js";
import { createPlayback, createSpeedMenu, speedOptions } from "../host/playback.js";
import { number } from "../host/words.js";

const SPEEDS = [0.5, 1, 2, 4, 8, 16];
const USUAL_SPEED = 2;

/**
 * @param {import("./session.js").Session} session
 * @param {AbortSignal} signal
 * @param {(step: number) => void} go Stops the play.
 */
export function createTransport(session, signal, go) {
  let timer = 0;
  const player = {
    get step() {
      return session.step;
    },
    get last() {
      return session.line.length - 1;
    },
    get direction() {
      return timer ? 1 : 0;
    },
    go,
    toggle: () => (timer ? pause() : play()),
  };
  const playback = createPlayback(player);
  const speed = createSpeedMenu(() => timer && schedule());
  speed.append(...speedOptions(SPEEDS));
  speed.value = `${USUAL_SPEED}`;
  const counter = h("span", { class: "counter" });

  function schedule() {
    clearInterval(timer);
    timer = setInterval(advance, 1000 / Number(speed.value));
  }

  function advance() {
    session.go(player.step + 1);
    if (player.step === player.last) pause();
  }

  function play() {
    if (!player.last) return;
    schedule();
    if (player.step === player.last) session.go(0);
    else advance();
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    playback.update();
  }

  signal.addEventListener("abort", () => clearInterval(timer));
  const { ArrowLeft: back, ArrowRight: forward } = playback.keys;
  return {
    element: h("div", { class: "transport" }, playback.element, speed, counter),
    keys: { ...playback.keys, ArrowUp: back, ArrowDown: forward, "Mod+z": back },
    pause,
    draw() {
      playback.update();
      write(counter, `Step ${number(player.step)} of ${number(player.last)}`);
    },
  };
}
