import { restoreHearing } from "../host/hearing.js";
import { createApp } from "./app.js";
import { createSession } from "./session.js";

/** @returns {import("@anywidget/types").AnyWidget} */
export default function play() {
  /** @type {import("./session.js").Session} */
  let session;
  return {
    initialize({ model }) {
      restoreHearing(model);
      session = createSession(model);
    },
    render: ({ model, el }) => createApp(model, el, session),
  };
}
