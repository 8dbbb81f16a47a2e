/** Timers, frames and a clock that move only by the function returned, until the test ends. */
export function fakeTime(t) {
  const due = new Map();
  let [now, ids] = [0, 0];
  const later = (call, ms) => {
    due.set(++ids, { call, at: now + ms });
    return ids;
  };
  t.mock.method(globalThis, "setTimeout", later);
  t.mock.method(globalThis, "clearTimeout", (id) => due.delete(id));
  t.mock.method(performance, "now", () => now);
  globalThis.requestAnimationFrame = (call) => later(call, 10);
  globalThis.cancelAnimationFrame = (id) => due.delete(id);
  return (ms, stride = 1) => {
    for (let left = ms; left > 0; left -= stride) {
      now += stride;
      for (const [id, { call, at }] of [...due]) if (at <= now && due.delete(id)) call();
    }
  };
}
