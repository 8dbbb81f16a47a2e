declare module "*.css" {
  const text: string;
  export default text;
}

// The types that many files name. Each is described where it is defined.
type Host = import("./host/host.js").Host;
type Model = import("./host/host.js").Model;
type Gesture = import("./host/outbox.js").Gesture;
type Outbox = import("./host/outbox.js").Outbox;
type Shape = import("./table/view.js").Shape;
type View = import("./table/view.js").View;
type Move = import("./table/view.js").Move;
type TableGesture = import("./table/view.js").TableGesture;
type Layout = import("./table/layout.js").Layout;
type Point = import("./table/layout.js").Point;
type App = import("./play/app.js").App;
type Board = import("./replay/board.js").Board;
type State = import("./play/state.js").State;
type Trace = import("./explore/trace.js").Trace;
