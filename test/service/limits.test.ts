import { expect, test } from "vitest";
import { MAX_MOVES, makeMove, startGame } from "../../src/service/games.ts";
import { LIMITS } from "../../src/service/limits.ts";
import { insertMove } from "../../src/store/games.ts";
import { newClass } from "../support/classes.ts";
import { actionOf } from "../support/games.ts";
import { newService } from "../support/service.ts";

test("a class takes its thousandth assignment, and no more", async () => {
  const parts = await newService();
  const { db, write } = parts.store;
  const { set } = await newClass(parts, "Di");
  await set("", { list: "food" });
  const first = await db.selectFrom("assignments").selectAll().executeTakeFirst();
  const copies = Array.from({ length: 998 }, (_, id) => ({ ...first, id: `${id}`, list: "" }));
  await write((db) => db.insertInto("assignments").values(copies).execute());
  await set("", { list: "food" });
  await expect(set("", { list: "food" })).rejects.toMatchObject({ fault: { things: "assignments", most: 1000 } });
  expect(await db.selectFrom("assignments").select("id").execute()).toHaveLength(1000);
});

test("an assignment takes a list of 200 words whole, and refuses a longer one", async () => {
  const { set } = await newClass(await newService(), "Di");
  const words = (length) =>
    Array.from({ length }, (_, at) => `q${at}`.replace(/\d/g, (digit) => "abcdefghij"[digit])).join(" ");
  await set(words(200));
  await expect(set(words(201))).rejects.toMatchObject({ fault: { code: "list-too-large/assignment" } });
});

test("the words that assignments keep count against the lists of whoever made the class", async () => {
  const parts = await newService();
  const { set, listOf } = await newClass(parts, "Di");
  await set("", { list: "food" });
  const list = "x".repeat(LIMITS.listBytes);
  await parts.store.write((db) => db.updateTable("assignments").set({ list }).execute());
  for (const add of [() => set("", { list: "food" }), () => listOf("otter")])
    await expect(add()).rejects.toMatchObject({ fault: { code: "storage-full/lists" } });
});

test("a game with no end of its own takes only so many guesses, and can then be given up", async () => {
  const { service, store, player } = await newService();
  const { id, letters } = (await startGame(service, player, { game: "anagram", level: "hard" })).view;
  await store.write(async (db) => {
    for (let turn = 0; turn < MAX_MOVES - 1; turn++) await insertMove(db, id, turn, actionOf(`wrong${turn}`));
  });
  const move = (turn, text) => makeMove(service, player, id, turn, actionOf(text));
  await move(MAX_MOVES - 1, letters.join(""));
  await expect(move(MAX_MOVES, letters.toSorted().join(""))).rejects.toMatchObject({ code: "too-many-moves" });
  expect((await move(MAX_MOVES, "!")).status).toBe("lost");
});
