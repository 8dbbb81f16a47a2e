import { createBoard } from "./board.js";
import { createSession } from "./session.js";

/** @returns {import("@anywidget/types").AnyWidget} */
export default function replay() {
  /** @type {import("./session.js").Session} */
  let session;
  return {
    initialize({ model }) {
      session = createSession(model);
      return session.outbox.close;
    },
    render: ({ el }) => createBoard(session, el),
  };
}
