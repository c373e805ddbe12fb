import { expect, test } from "vitest";
import { LIMITS } from "../../src/service/limits.ts";
import { newClient, newServer } from "../support/server.ts";

const bearer = ({ token }) => ({ headers: { authorization: `Bearer ${token}` } });

test("an uploaded list is its owner's to read and delete, and anyone's to play", async () => {
  const { call, url } = await newServer();
  const { status, body } = await call(
    "POST",
    "/lists?filename=week_4.csv",
    Buffer.from("Mot;Définition\r\nélève;à l'école\r\n12;\r\n", "latin1"),
  );
  expect(status).toBe(201);
  expect(body).toMatchObject({ url: `${url}/l/${body.id}`, entries: [{ word: "élève", clue: "à l'école" }] });
  expect(body.skipped).toContainEqual(expect.objectContaining({ line: 3 }));
  expect((await call("GET", "/lists")).body.lists.at(-1)).toEqual({ id: body.id, title: "week 4", size: 1 });
  expect((await call("GET", `/lists/${body.id}`)).body.entries).toEqual(body.entries);

  const pupil = await newClient(url);
  expect((await pupil("GET", `/lists/${body.id}`)).status).toBe(404);
  const game = (await pupil("POST", "/games", { game: "wordguess", list: body.id })).body;
  expect((await call("DELETE", `/lists/${body.id}`)).status).toBe(204);
  expect((await pupil("POST", `/games/${game.id}/moves`, { turn: 0, type: "guess", text: "eleve" })).body.status).toBe(
    "won",
  );
});

test("no cell of the CSV can run as a formula, and it reads back the same", async () => {
  const { call, url, player } = await newServer();
  const entries = [
    { word: "=cmd", clue: "@SUM(A1)" },
    { word: "plus", clue: "+a;-b" },
    { word: "-ing", clue: 'a "tail", say' },
  ];
  const { id } = (await call("POST", "/lists", JSON.stringify(entries))).body;
  const csv = Buffer.from(await (await fetch(`${url}/lists/${id}/words.csv`, bearer(player))).arrayBuffer());
  expect(csv.toString()).toBe(`\ufeffWord,Clue\r\n'=cmd,'@SUM(A1)\r\nplus,"'+a;-b"\r\n'-ing,"a ""tail"", say"\r\n`);
  expect((await call("POST", "/lists?filename=again.csv", csv)).body.entries).toEqual(entries);
});

test("a new edit link ends the old one", async () => {
  const { call } = await newServer();
  const { editUrl } = (await call("POST", "/lists", "otter")).body;
  const renewed = await fetch(editUrl.replace("?", "/key?"), { method: "POST" });
  expect([renewed.status, (await fetch(editUrl)).status]).toEqual([200, 404]);
});

test("uploads past a limit are refused", async () => {
  const { call } = await newServer();
  const letters = (number) => [...String(number)].map((digit) => "abcdefghij"[digit]).join("");
  const many = Array.from({ length: 20_001 }, (_, number) => `q${letters(number)}`).join("\n");
  expect((await call("POST", "/lists", many)).body).toMatchObject({
    status: 413,
    detail: expect.stringContaining("20,000"),
  });
  expect((await call("POST", "/lists", "otter\n".repeat(400_000))).body).toMatchObject({
    status: 413,
    detail: expect.stringContaining("2 MB"),
  });
  for (let count = 0; count < LIMITS.lists; count++) await call("POST", "/lists", "otter");
  expect((await call("POST", "/lists", "otter")).body.code).toBe("too-many");
});
