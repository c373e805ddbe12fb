import { setImmediate as settle } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { InputQueue } from "./input-queue.ts";

const START = { id: "game", status: "playing", turn: 0, alphabet: "en" };

/** A queue whose judge answers only when the test says so. It refuses a guess with a z, and `win` ends the game. */
function newQueue(drafting = { draftLength: () => 3 }) {
  const asked = [];
  const waiting = [];
  function judge(view, action, tell) {
    asked.push([view.turn, action.text ?? action.type]);
    const reply = action.text?.includes("z")
      ? { notice: "Refused" }
      : { view: { ...view, turn: view.turn + 1, status: action.text === "win" ? "won" : "playing" } };
    return new Promise((resolve) => waiting.push({ tell, answer: (other = reply) => resolve(other) }));
  }
  const queue = new InputQueue(START, judge, drafting);
  const INPUTS = { "<": "delete", "!": "enter", "?": "hint", "~": "shuffle" };
  return {
    queue,
    asked,
    waiting,
    press(keys) {
      for (const key of keys) queue.add(INPUTS[key] ? { type: INPUTS[key] } : { type: "letter", letter: key });
    },
    async answerAll() {
      for (await settle(); waiting.length > 0; await settle()) waiting.shift().answer();
    },
    draft: () => queue.state.draft.join(""),
  };
}

test("typing ahead of the judge comes to the same as waiting for it at each key", async () => {
  const keys = fc.array(fc.constantFrom(..."abz<!!?~", "win!"), { maxLength: 25, size: "max" });
  const property = fc.asyncProperty(keys, fc.constantFrom(3, undefined), async (pressed, length) => {
    const [fast, slow] = [0, 1].map(() => newQueue({ draftLength: () => length }));
    fast.press(pressed.join(""));
    await fast.answerAll();
    for (const key of pressed.join("")) {
      slow.press(key);
      await slow.answerAll();
    }
    expect([fast.asked, fast.queue.state]).toEqual([slow.asked, slow.queue.state]);
  });
  await fc.assert(property, { seed: 3, numRuns: 200 });
});

test("one move is judged at a time, each for the turn that the last one left", async () => {
  const { queue, asked, press, answerAll, draft } = newQueue();
  press("cat!?dog!he");
  await settle();
  expect([asked, draft(), queue.idle]).toEqual([[[0, "cat"]], "cat", false]);
  await answerAll();
  expect([asked, draft(), queue.idle]).toEqual([
    [
      [0, "cat"],
      [1, "hint"],
      [2, "dog"],
    ],
    "he",
    true,
  ]);
});

test("a draft stops at its length, an empty one is not sent, and a hint leaves it be", async () => {
  const { asked, press, answerAll, draft } = newQueue();
  press("<!cats<r?");
  await answerAll();
  expect([asked, draft()]).toEqual([[[0, "hint"]], "car"]);
});

test("a refusal keeps the draft and is counted each time, and the next key clears its notice", async () => {
  const { queue, press, answerAll, draft } = newQueue();
  press("zoo!!");
  await answerAll();
  expect([draft(), queue.state.notice, queue.state.refusals]).toEqual(["zoo", "Refused", 2]);
  press("<");
  expect([draft(), queue.state.notice]).toEqual(["zo", undefined]);
});

test("where there is no draft, each letter of what is typed is a guess", async () => {
  const { queue, asked, answerAll } = newQueue({});
  queue.type("A, é");
  await answerAll();
  expect(asked).toEqual([
    [0, "a"],
    [1, "é"],
  ]);
});

test("what was typed after the winning move is dropped", async () => {
  const { asked, press, answerAll, draft } = newQueue();
  press("win!cat!?");
  await answerAll();
  expect([asked, draft()]).toEqual([[[0, "win"]], ""]);
});

test("a tile is used once, until its letter is deleted or the tiles are shuffled", () => {
  const { queue, press, draft } = newQueue();
  const tap = (place) => queue.add({ type: "letter", letter: "o", place });
  for (const place of [0, 0, 1]) tap(place);
  expect([draft(), queue.state.taps]).toEqual(["oo", [0, 1]]);
  press("<");
  tap(1);
  press("~");
  tap(1);
  expect(queue.state).toMatchObject({ draft: ["o", "o", "o"], taps: [undefined, undefined, 1], order: 1 });
});

test.each([
  ["typed", "cat", "cat"],
  ["stepped over", "at", "cat"],
  ["kept through Delete", "a<<<ot", "cot"],
])("a hinted letter is %s", (_, keys, word) => {
  const { press, draft } = newQueue({ draftLength: () => 3, givenLetters: () => ["c"] });
  press(keys);
  expect(draft()).toBe(word);
});

test("a tapped tile goes after the hinted letters, even if it is the same letter", () => {
  const { queue, draft } = newQueue({ draftLength: () => 3, givenLetters: () => ["e"] });
  queue.add({ type: "letter", letter: "e", place: 2 });
  expect([draft(), queue.state.taps]).toEqual(["ee", [undefined, 2]]);
});

test("a delay is shown while it lasts, and is no refusal", async () => {
  const { queue, waiting, press, answerAll } = newQueue();
  press("cat!");
  waiting[0].tell("No connection");
  expect(queue.state.notice).toBe("No connection");
  await answerAll();
  expect(queue.state).toMatchObject({ notice: undefined, refusals: 0, view: { turn: 1 } });
});

test("news from elsewhere is taken only if it is this game's and newer, and the draft stays", async () => {
  const { queue, waiting, press, draft } = newQueue();
  press("cat");
  for (const view of [{ turn: 2 }, { turn: 1 }, { turn: 9, id: "another" }]) queue.learn({ ...START, ...view });
  expect(queue.state.view.turn).toBe(2);
  press("!");
  waiting[0].answer({ view: { ...START, turn: 3 }, notice: "Out of date" });
  await settle();
  expect([queue.state.view.turn, queue.state.notice, draft()]).toEqual([3, "Out of date", "cat"]);
});
