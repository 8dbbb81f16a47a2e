import { createHost } from "../host/host.js";
import { tableStyles } from "../table/table.js";
import styles from "./explore.css";
import { showSolver } from "./solver_view.js";
import { showTrace } from "./trace_view.js";

/** @type {import("@anywidget/types").AnyWidget} */
export default {
  render({ model, el }) {
    const host = createHost(el, { styles: [tableStyles, styles], label: "Search explorer" });
    host.root.classList.add("explore");
    (model.get("_data").course ? showSolver : showTrace)(host, model);
    return host.close;
  },
};
