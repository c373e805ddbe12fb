import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { inBatches } from "./batches.ts";

test("the calls of one turn are made together and in order, each once, and later ones follow", async () => {
  const made = [];
  const call = inBatches((name) => {
    made.push(name);
    if (name === "a") call("c");
  });
  call("a");
  call("b");
  expect(made).toEqual([]);
  await nextTurn();
  expect(made).toEqual(["a", "b"]);
  await nextTurn();
  expect(made).toEqual(["a", "b", "c"]);
});
