import { createApp } from "./app.js";
import { createSession } from "./session.js";

/** @returns {import("@anywidget/types").AnyWidget} */
export default function play() {
  /** @type {import("./session.js").Session} */
  let session;
  return {
    initialize({ model }) {
      session = createSession(model);
      return session.close;
    },
    render: ({ model, el }) => createApp(model, el, session),
  };
}
