import { createHost } from "../host/host.js";
import { createOutbox } from "../host/outbox.js";
import { defineWidget } from "../host/widget.js";
import { tableStyles } from "../table/table.js";
import styles from "./explore.css";
import { showPair } from "./pair_view.js";
import { showSolver } from "./solver_view.js";
import { showTrace } from "./trace_view.js";

export default defineWidget(createOutbox, (outbox, el, model) => {
  const host = createHost(el, { styles: [tableStyles, styles], label: "Search explorer" });
  host.root.classList.add("explore");
  const { course, runs } = model.get("_data");
  (course ? showSolver : runs ? showPair : showTrace)(host, model, outbox);
  return host.close;
});
