import { restoreHearing } from "../host/hearing.js";
import { createBoard } from "./board.js";
import { createSession } from "./session.js";

/** @returns {import("@anywidget/types").AnyWidget} */
export default function replay() {
  /** @type {import("./session.js").Session} */
  let session;
  return {
    initialize({ model }) {
      restoreHearing(model);
      session = createSession(model);
    },
    render: ({ el }) => createBoard(session, el),
  };
}
