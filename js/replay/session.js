// What all the views of one Replay share: the tree, the line on show, and the way to Python.

import { inLanguage } from "../host/language.js";
import { createOutbox } from "../host/outbox.js";
import { fitted } from "../host/player.js";
import { createReports } from "./coach/reports.js";
import { en } from "./strings/en.js";
import { ru } from "./strings/ru.js";
import { Tree } from "./tree.js";
import { createWords } from "./words.js";

/** @typedef {import("./tree.js").Node} Node */
/** @typedef {"winnable" | "lost" | "unknown"} Verdict */
/** @typedef {[move: string, source: number, target: number, count: number, score: number | null]} Choice */
/** @typedef {ReturnType<typeof createSession>} Session */
/**
 * @typedef {object} Opening
 * @property {{ variant: string, deal: string | null, suits: number | null, relaxed: boolean, followed?: boolean, won: boolean }} game
 * @property {Shape} shape
 * @property {string[]} faces
 * @property {import("./tree.js").Row[]} rows
 * @property {number} main
 * @property {Record<number, Choice[]>} choices
 * @property {Record<string, any> | null} result How the search ended, if the source is one.
 * @property {import("./pair.js").Pair | null} pair How two sources lie side by side.
 * @property {boolean} keeps Whether the source is a game that a line can be sent to.
 */

/** @type {Record<string, Verdict>} */
const VERDICTS = { w: "winnable", l: "lost" };
const MOVES = ["click", "drop", "deal", "line"];

/** @param {Model} model */
export function createSession(model) {
  /** @type {Opening} */
  const opening = model.get("_opening");
  const tree = new Tree(opening.rows, opening.main, opening.shape);
  const outbox = createOutbox(model);
  const reports = createReports(model, tree);
  let line = tree.lineTo(tree.main);
  let wandered = false;
  let isStudying = false;
  /** @type {{ line: Node[], verdicts: string, won: number, lost: number } | undefined} */
  let turned;

  const session = {
    model,
    opening,
    tree,
    outbox,
    close: outbox.close,
    /** @type {Set<() => unknown>} Each is called when `isPaired` may have changed. */
    views: new Set(),

    /** Whether two lines show side by side. Any other line than the first needs the board. */
    get isPaired() {
      return Boolean(opening.pair) && !isStudying && model.get("_end") === tree.main.index;
    },
    /** Leave the pair for the board, or with no `end` come back. @type {(step: number, end?: Node) => void} */
    study(step, end) {
      isStudying = Boolean(end);
      session.go(step, end ?? tree.main);
      for (const follow of session.views) follow();
    },

    get strings() {
      return inLanguage(model.get("_look").language, [en, ru]);
    },
    get words() {
      return createWords(session.strings, opening.faces);
    },

    /** The nodes of the line on show. The same array for as long as nothing in it changes. */
    get line() {
      tree.grow(model.get("_added").slice(tree.nodes.length - opening.rows.length));
      const late = model.get("_late_scores");
      const first = opening.rows.length - late.length;
      if (late.length && tree.nodes[first].score === null) {
        for (const [i, score] of late.entries()) tree.nodes[first + i].score = score;
        line = [...line];
      }
      const end = tree.nodes[model.get("_end")];
      if (end && end !== line.at(-1)) line = tree.lineTo(end);
      return line;
    },
    get step() {
      return fitted(model.get("step"), session.last);
    },
    get last() {
      return session.line.length - 1;
    },
    get node() {
      return session.line[session.step];
    },
    get report() {
      return reports.along(session.line);
    },
    tried: reports.tried,
    /** @returns {Choice[] | undefined} Undefined until the kernel has caught up. */
    get choices() {
      return opening.choices[session.node.index] ?? here()?.choices;
    },
    /** @returns {Record<string, number> | undefined} The coach's chance after each legal move. */
    get chances() {
      const { node, chances } = model.get("_options");
      return node === session.node.index ? chances : undefined;
    },
    /** @returns {Record<number, number[]> | undefined} */
    get targets() {
      return here()?.targets;
    },
    /** The gestures on their way to Python that move cards. */
    get queued() {
      return wandered ? [] : outbox.pending.filter((gesture) => MOVES.includes(gesture.type));
    },

    /** @param {Node} node */
    verdict: (node) => VERDICTS[model.get("_found").verdicts[node.index]] ?? "unknown",

    /** Whether a node's move is proven to throw the win away, and why. @param {Node} node */
    loses(node) {
      if (!node.parent || session.verdict(node.parent) !== "winnable") return "";
      if (session.verdict(node) !== "lost") return "";
      return model.get("_found").unlucky.includes(node.index) ? "unlucky" : "loses";
    },

    /** The last winnable step on show, or -1, and the first lost one, or the line's length. */
    turn() {
      const [{ line, verdict }, { verdicts }] = [session, model.get("_found")];
      if (turned?.line === line && turned.verdicts === verdicts) return turned;
      const lost = line.findIndex((node) => verdict(node) === "lost");
      const won = line.findLastIndex((node) => verdict(node) === "winnable");
      turned = { line, verdicts, won, lost: lost < 0 ? line.length : lost };
      return turned;
    },

    /**
     * The verdict after a legal move, or undefined if no search has tried it.
     * @param {Node} node
     * @param {string} move
     * @returns {Verdict | undefined}
     */
    verdictAfter(node, move) {
      if (session.verdict(node) === "lost") return "lost";
      const child = node.children.find((child) => child.move === move);
      if (child && session.verdict(child) !== "unknown") return session.verdict(child);
      const letter = model.get("_found").checked[node.index]?.[move];
      return letter && (VERDICTS[letter] ?? "unknown");
    },

    /** The end of the solver's line from `node`. @type {(node: Node) => Node | undefined} */
    winFrom: (node) => tree.nodes[model.get("_found").wins[node.index]],

    /**
     * What to call the line from `fork` to `end`. With moves of the user's in it, it is theirs.
     * @type {(fork: Node | undefined, end: Node) => string}
     */
    nameOf(fork, end) {
      if (end === tree.main) return session.strings.lines.main;
      if (model.get("_coach").lines.includes(end.index)) return session.strings.lines.coach;
      const isSolvers = Object.entries(model.get("_found").wins).some(
        ([from, to]) => to === end.index && tree.nodes[+from].depth <= (fork?.depth ?? 0),
      );
      return session.strings.lines[isSolvers ? "solver" : "variation"];
    },

    /**
     * Show a step of the present line, or of the line that ends at `end`.
     * @param {number} step
     * @param {Node} [end]
     */
    go(step, end = session.line.at(-1) ?? tree.main) {
      wandered = true;
      outbox.write({ _end: end.index, step: fitted(step, end.depth) });
    },

    /**
     * Ask Python to act on the position on show, or on the `node` that the gesture names.
     * @param {Gesture} gesture
     * @param {(answer: any) => void} [onAnswer]
     */
    send(gesture, onAnswer) {
      const follows = session.queued.length > 0 && !("node" in gesture);
      if (MOVES.includes(gesture.type)) wandered = false;
      outbox.send({ node: session.node.index, follows, ...gesture }, onAnswer);
    },
  };

  function here() {
    const sent = model.get("_here");
    return sent.node === session.node.index ? sent : undefined;
  }

  return session;
}
