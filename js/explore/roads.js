// The course of a road between two places: straight, or bent where it would cross a third.

/** @typedef {[number, number]} Point */

const BENDS = [0, 1, -1, 2, -2, 3, -3];
const WIDEST_STEP = 48;

/**
 * The control point of a quadratic curve that keeps `room` from every other place, if one does.
 * A road has the same course in both directions.
 * @param {ArrayLike<number>} xs @param {ArrayLike<number>} ys
 * @param {number} from @param {number} to @param {number} room
 * @returns {Point}
 */
export function bendOf(xs, ys, from, to, room) {
  const [a, b] = from < to ? [from, to] : [to, from];
  const [dx, dy] = [xs[b] - xs[a], ys[b] - ys[a]];
  const length = Math.hypot(dx, dy) || 1;
  /** @type {Point[]} how far along the road each other place is, from 0 to 1, and how far aside */
  const near = [];
  for (let at = 0; at < xs.length; at++) {
    const [x, y] = [xs[at] - xs[a], ys[at] - ys[a]];
    const ahead = (x * dx + y * dy) / length;
    if (ahead > room && ahead < length - room) {
      near.push([ahead / length, (x * dy - y * dx) / length]);
    }
  }
  const step = Math.max(3 * room, Math.min(length / 5, WIDEST_STEP));
  /** @type {(bend: number) => boolean} */
  const isClear = (bend) =>
    near.every(([t, aside]) => Math.abs(2 * t * (1 - t) * bend * step - aside) >= room);
  const out = ((BENDS.find(isClear) ?? 1) * step) / length;
  return [xs[a] + dx / 2 + out * dy, ys[a] + dy / 2 - out * dx];
}

/** A coordinate of the point that is the share `t` along a road. @type {(start: number, bend: number, end: number, t: number) => number} */
export const along = (start, bend, end, t) =>
  (1 - t) ** 2 * start + 2 * t * (1 - t) * bend + t ** 2 * end;
