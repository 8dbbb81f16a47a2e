import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { test } from "node:test";
import { createOutbox } from "../../js/host/outbox.js";
import { fakeTime } from "./support.js";

function setUp(t) {
  const [traits, listeners, written, sent] = [{ _acks: {} }, {}, [], []];
  const numbers = ({ items }) => items.map(({ seq }) => seq);
  const model = {
    get: (name) => traits[name],
    set: (name, value) => Object.assign(traits, { [name]: value }),
    save_changes: () => written.push(numbers(traits._outbox)),
    send: (message) => sent.push(numbers(message)),
    on: (event, listener) => Object.assign(listeners, { [event]: listener }),
  };
  const outbox = createOutbox(model);
  const ack = (seq, client = traits._outbox.client) => {
    traits._acks = { [client]: seq };
    listeners["change:_acks"]();
  };
  return { outbox, model, written, sent, ack, listeners, wait: fakeTime(t) };
}

test("every write holds all the gestures that this page has had no acknowledgement of", (t) => {
  const { outbox, written, ack } = setUp(t);
  outbox.send({ type: "deal" });
  outbox.send({ type: "undo" });
  ack(2, "another page");
  ack(1);
  outbox.send({ type: "deal" });
  assert.deepEqual(written, [[1], [1, 2], [2, 3]]);
});

test("what waits is sent again, ever less often, until it is acknowledged", (t) => {
  const { outbox, sent, ack, wait } = setUp(t);
  outbox.send({ type: "deal" });
  wait(399);
  assert.deepEqual([outbox.waiting, sent], [false, []]);
  wait(2401);
  assert.deepEqual([outbox.waiting, sent], [true, [[1], [1], [1]]]);
  ack(1);
  wait(60_000, 100);
  assert.deepEqual([outbox.waiting, outbox.pending, sent.length], [false, [], 3]);
});

test("no message passes the server's limit, and what does not fit follows in order", (t) => {
  const { outbox, written, sent, ack, wait } = setUp(t);
  outbox.send({ type: "open", data: "a".repeat(5.4e6) });
  outbox.send({ type: "paste", text: "я".repeat(2.7e6) });
  outbox.send({ type: "deal" });
  wait(400);
  assert.deepEqual([written, sent], [[[1]], [[1]]]);
  ack(1);
  assert.deepEqual(written, [[1], [2, 3]]);
});

test("a gesture that no message can hold is refused, and holds up no other", (t) => {
  const { outbox, written } = setUp(t);
  const reasons = [];
  outbox.send({ type: "paste", text: "a".repeat(11e6) }, (a) => reasons.push(a.trouble.reason));
  outbox.send({ type: "deal" });
  assert.deepEqual([reasons, written], [["too_large"], [[1]]]);
});

test("a closed outbox sends nothing more", (t) => {
  const { outbox, sent, wait } = setUp(t);
  outbox.send({ type: "deal" });
  outbox.close();
  wait(5000);
  assert.deepEqual(sent, []);
});

test("writes in a row become one, and keep their place among the gestures", (t) => {
  const { outbox, model } = setUp(t);
  outbox.write({ step: 1, xray: true });
  outbox.write({ step: 2 });
  outbox.send({ type: "deal" });
  outbox.write({ step: 0 });
  assert.deepEqual(model.get("_outbox").items, [
    { type: "write", traits: { step: 2, xray: true }, seq: 2 },
    { type: "deal", seq: 3 },
    { type: "write", traits: { step: 0 }, seq: 4 },
  ]);
  assert.deepEqual([model.get("step"), outbox.pending], [0, [{ type: "deal", seq: 3 }]]);
});

test("a write is sent again too, but nobody is told to wait for it", (t) => {
  const { outbox, sent, wait } = setUp(t);
  outbox.write({ step: 1 });
  wait(3000);
  assert.deepEqual([outbox.waiting, sent], [false, [[1], [1], [1]]]);
  outbox.send({ type: "solve" });
  wait(400);
  assert.deepEqual([outbox.waiting, sent.at(-1)], [true, [1, 2]]);
});

test("an answer goes once to the gesture of its number, and only on its own page", (t) => {
  const { outbox, model, listeners } = setUp(t);
  const heard = [];
  for (const type of ["deal", "undo"]) outbox.send({ type }, ({ seq }) => heard.push([type, seq]));
  const { client } = model.get("_outbox");
  listeners["msg:custom"]({ client: "another page", seq: 1 });
  listeners["msg:custom"]({ client, seq: 2 });
  listeners["msg:custom"]({ client, seq: 2 });
  assert.deepEqual(heard, [["undo", 2]]);
});

test("once the kernel has gone, gestures are refused and writes stay in the page", (t) => {
  const { outbox, model, written, wait } = setUp(t);
  const reasons = [];
  const send = () => outbox.send({ type: "deal" }, ({ trouble }) => reasons.push(trouble.reason));
  model.send = () => assert.fail("Cannot send");
  send();
  wait(400);
  send();
  outbox.write({ step: 3 });
  assert.deepEqual(reasons, ["kernel_gone", "kernel_gone"]);
  assert.deepEqual([outbox.waiting, outbox.pending, written], [false, [], [[1]]]);
  assert.equal(model.get("step"), 3);
});

test("a closed outbox leaves no listener on a model that the host keeps", (t) => {
  const { outbox } = setUp(t);
  outbox.whenGone(() => {});
  assert.equal(getEventListeners(outbox.gone, "abort").length, 2);
  outbox.close();
  assert.equal(getEventListeners(outbox.gone, "abort").length, 0);
});
