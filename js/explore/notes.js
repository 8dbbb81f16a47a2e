// What the algorithm noted of its nodes: values and figures that change with the step.

import { bisectLeft, bisector } from "d3-array";
import { unpack } from "./columns.js";

/**
 * @typedef {object} NotesData as `widgets/explore/notes.py` packs it, in the order of the steps
 * @property {import("./columns.js").Packed} rows step, node, event, bound and value
 * @property {import("./columns.js").Packed} figures
 * @property {string[]} events what `rows.event` indexes
 * @property {string[]} bounds
 *
 * @typedef {object} Note
 * @property {number} node -1 if it is not drawn
 * @property {string} event
 * @property {string} bound
 * @property {number} value
 * @property {[string, number][]} figures
 */

export class Notes {
  /** @param {NotesData} data */
  constructor(data) {
    this.data = data;
    this.rows = unpack(data.rows);
    this.figures = Object.entries(unpack(data.figures));
    const { node, value, step } = this.rows;
    /** For each node, its rows that hold a value. @type {Map<number, number[]>} */
    this.valued = new Map();
    for (let row = 0; row < node.length; row++) {
      if (Number.isNaN(value[row])) continue;
      if (!this.valued.get(node[row])?.push(row)) this.valued.set(node[row], [row]);
    }
    this.byStep = bisector((/** @type {number} */ row) => step[row]);
  }

  /** @param {number} row @returns {Note} */
  note(row) {
    const { node, event, bound, value } = this.rows;
    return {
      node: node[row],
      event: this.data.events[event[row]],
      bound: this.data.bounds[bound[row]],
      value: value[row],
      figures: this.figures.flatMap(([name, column]) =>
        Number.isNaN(column[row]) ? [] : [/** @type {[string, number]} */ ([name, column[row]])],
      ),
    };
  }

  /** The last value that a node had been given by a step. @param {number} node @param {number} step */
  of(node, step) {
    const rows = this.valued.get(node) ?? [];
    const known = this.byStep.right(rows, step);
    return known ? this.note(rows[known - 1]) : null;
  }

  /** @param {number} step */
  at(step) {
    const steps = this.rows.step;
    /** @type {Note[]} */
    const notes = [];
    for (let row = bisectLeft(steps, step); steps[row] === step; row++) notes.push(this.note(row));
    return notes;
  }

  /** The steps at which an event happened. @param {string} event */
  stepsOf(event) {
    const wanted = this.data.events.indexOf(event);
    return [...this.rows.step.filter((_, row) => this.rows.event[row] === wanted)];
  }
}
