// A view's step: kept in line with the `step` trait, and played forwards or back at any speed.

/** Python hears of the step at most this often, in milliseconds, and always of the last one. */
const REPORT_EVERY = 80;

/**
 * `speed` is in steps a second. `load` takes the step from the trait, up to a new last one.
 * @typedef {import("../host/playback.js").Playable
 *   & { speed: number, load: (last?: number) => void }} Player
 */

/**
 * The view runs ahead of the trait, so a value that comes back is ignored if it is our own.
 * @param {import("../host/host.js").Host} host
 * @param {import("../host/host.js").Model} model
 * @param {() => void} onChange
 */
export function createPlayer(host, model, onChange) {
  let reported = model.get("step");
  let cooling = 0;
  let frame = 0;

  function report() {
    if (cooling || reported === player.step) return;
    reported = player.step;
    model.set("step", reported);
    model.save_changes();
    cooling = setTimeout(() => {
      cooling = 0;
      report();
    }, REPORT_EVERY);
  }

  /** @param {number} step */
  const clamp = (step) => Math.max(0, Math.min(player.last, Math.round(step) || 0));

  /** @param {number} step */
  function move(step) {
    player.step = clamp(step);
    report();
    onChange();
  }

  function halt() {
    cancelAnimationFrame(frame);
    player.direction = 0;
  }

  /** @type {Player} */
  const player = {
    step: 0,
    last: 0,
    speed: 2,
    direction: 0,

    load(last = player.last) {
      halt();
      player.last = last;
      reported = player.step = clamp(model.get("step"));
      onChange();
    },

    go(step) {
      halt();
      move(step);
    },

    toggle(direction) {
      if (player.direction === direction) return player.go(player.step);
      const [from, to] = direction > 0 ? [0, player.last] : [player.last, 0];
      player.go(player.step === to ? from : player.step + direction);
      if (player.step === to) return;
      player.direction = direction;
      let owed = 0;
      let before = performance.now();
      frame = requestAnimationFrame(function tick() {
        const now = performance.now();
        // A hidden page gets no frames, and must not leap ahead when it comes back.
        owed += (Math.min(now - before, 250) * player.speed) / 1000;
        before = now;
        const steps = Math.floor(owed);
        owed -= steps;
        frame = requestAnimationFrame(tick);
        if (clamp(player.step + direction * steps) === to) player.go(to);
        else if (steps) move(player.step + direction * steps);
      });
    },
  };

  host.watch(model, "step", () => model.get("step") === reported || player.load());
  host.signal.addEventListener("abort", () => {
    halt();
    clearTimeout(cooling);
  });
  return player;
}
