// The coach's assessments, as `replay/coaching.py` sends them, laid along the tree.

/** @typedef {import("../tree.js").Node} Node */
/** @typedef {{ cost: number, luck: number }} Totals In points. */
/**
 * `better` is the first move of the coach's line.
 * @typedef {{ number: number, better: Move }} Mistake
 */
/**
 * `chances[n]` belongs to step n. `costs[n]` and `luck[n]` belong to the move that leaves it.
 * @typedef {{ end: number, chances: number[], costs: number[], luck: number[], totals: Totals,
 *   hinted: number[], mistakes: Mistake[] }} Sent
 * @typedef {Sent & { line: Node[], shared: number, byNumber: Map<number, Mistake> }} Report
 *   The line on show follows the assessed `line` up to step `shared`.
 */
/**
 * @typedef {{ grade: "same" | "open" | "advised" | "best" | "better" | "equal" | "worse"
 *   | "winnable" | "lost" | "unknown", chance: number, is_over: boolean }} Try
 */

/** Less luck than this is within the coach's own error, so no move is marked for it. */
export const NOTABLE = 0.02;

/** @param {Model} model @param {import("../tree.js").Tree} tree */
export function createReports(model, tree) {
  /** @type {{ line?: Node[], count: number, report?: Report }} */
  let cached = { count: 0 };

  /** The assessment of a line, or else the one that follows it furthest. @param {Node[]} shown */
  function along(shown) {
    /** @type {Sent[]} */
    const sent = model.get("_coach").reports;
    if (cached.line === shown && cached.count === sent.length) return cached.report;
    const reports = sent.map((report) => {
      const line = tree.lineTo(tree.nodes[report.end]);
      const shared = line.findLastIndex((node, step) => node === shown[step]);
      const byNumber = new Map(report.mistakes.map((mistake) => [mistake.number, mistake]));
      return { ...report, line, shared, byNumber };
    });
    const own = reports.find(({ end }) => end === shown.at(-1)?.index);
    const report = own ?? reports.toSorted((a, b) => b.shared - a.shared)[0];
    cached = { line: shown, count: sent.length, report };
    return report;
  }

  return {
    along,
    /** @type {(end: number, number: number, node: Node) => Try | undefined} */
    tried: (end, number, node) => model.get("_coach").tries[`${end} ${number} ${node.index}`],
  };
}

/**
 * What the coach says of a node's move, if that lies on the assessed line.
 * @param {Report | undefined} report
 * @param {Node | undefined} node
 */
export function gradeOf(report, node) {
  if (!(report && node?.parent && report.line[node.depth] === node)) return undefined;
  const [cost, luck] = [report.costs[node.depth - 1], report.luck[node.depth - 1]];
  const hinted = report.hinted.includes(node.depth);
  return { cost, luck, hinted, mistake: report.byNumber.get(node.depth) };
}
