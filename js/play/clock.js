/** A player who has touched nothing for this long has left the table. */
const IDLE_MS = 60_000;

/**
 * Counts the time in which the table is in use. Python keeps the total.
 * @param {() => void} onIdle
 */
export function createClock(onIdle) {
  let banked = 0;
  /** @type {number | null} */
  let since = null;
  let deadline = 0;
  let timer = 0;
  // A timer does not fire while a laptop sleeps, so the deadline is checked as well.
  const lap = () => (since === null ? 0 : Math.max(0, Math.min(Date.now(), deadline) - since));

  return {
    isRunning: () => since !== null,
    /** The milliseconds that have not been taken yet. */
    peek: () => banked + lap(),

    run() {
      banked += lap();
      since = Date.now();
      deadline = since + IDLE_MS;
      clearTimeout(timer);
      timer = setTimeout(onIdle, IDLE_MS);
    },

    pause() {
      banked += lap();
      since = null;
      clearTimeout(timer);
    },

    take() {
      const taken = banked + lap();
      banked = 0;
      since &&= Date.now();
      return taken;
    },
  };
}

/** @param {number} seconds */
export function clockText(seconds) {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const two = (/** @type {number} */ n) => `${n}`.padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}
