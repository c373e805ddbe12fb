import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../src/engine/random.ts";
import { UPLOAD_LIMITS } from "../src/import/reading.ts";
import { packageFile } from "../src/paths.ts";
import { Connection, hangmanPlayer, serve } from "./http.ts";
import { report, SCRATCH } from "./measure.ts";

const TARGET_MS = 100;
const MOVE_EVERY_MS = 5;

const fixture = (name: string): Buffer => readFileSync(packageFile(`test/fixtures/heavy/${name}`));

/** As many as a list may have, filling an upload, in the script that is slowest to split into letters. */
function hindiPhrases(): string[] {
  const random = seededRandom(1);
  const pick = (letters: string): string => letters.charAt(Math.floor(random() * letters.length));
  const word = (): string => Array.from({ length: 4 }, () => pick("कखगचजटडतदनपबमयरलवसह") + pick("ािीुूेो")).join("");
  return Array.from({ length: UPLOAD_LIMITS.entries }, () => Array.from({ length: 4 }, word).join(" "));
}

function formOf(fields: Record<string, string>): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}

/** A full room, in which every pupil has made a guess at every word and given up. */
async function fillRoom(port: number, code: string): Promise<void> {
  async function play(number: number): Promise<void> {
    const pupil = await new Connection(port).becomePlayer();
    const { rounds } = await pupil.post<{ rounds: number }>(`/rooms/${code}/players`, { name: `Pupil ${number}` });
    for (let round = 0; round < rounds; round++) {
      const { id } = await pupil.post<{ id: string }>("/games", { game: "hangman", room: code });
      await pupil.post(`/games/${id}/moves`, { turn: 0, type: "guess", text: "something" });
      await pupil.post(`/games/${id}/moves`, { turn: 1, type: "give-up" });
    }
    pupil.close();
  }
  await Promise.all(Array.from({ length: 200 }, (_, number) => play(number)));
}

/** One player moves without pause, while another makes the heaviest request of each kind. */
export async function heavy(): Promise<void> {
  const server = await serve(join(SCRATCH, "heavy.db"), "--rate-limit", "off");
  const [mover, teacher] = [
    await new Connection(server.port).becomePlayer(),
    await new Connection(server.port).becomePlayer(),
  ];
  const move = hangmanPlayer(mover);
  for (let count = 0; count < 200; count++) await move();

  /** The reply is read and dropped, since keeping it would hold up this process's own moves. */
  async function ask(path: string, body?: BodyInit | Buffer, type?: string): Promise<number> {
    const reply = await fetch(`http://127.0.0.1:${server.port}${path}`, {
      method: body ? "POST" : "GET",
      body: body as BodyInit,
      redirect: "manual",
      headers: { authorization: `Bearer ${teacher.token}`, ...(type && { "content-type": type }) },
    });
    await reply.body?.pipeTo(new WritableStream());
    return reply.status;
  }

  let longestOfAll = 0;
  async function during(name: string, request: () => Promise<unknown>): Promise<void> {
    const began = performance.now();
    let outcome: string | undefined;
    const asked = request().then((status) => {
      outcome = `${status ?? "-"} in ${((performance.now() - began) / 1000).toFixed(1)} s`;
    });
    let longest = 0;
    while (!outcome) {
      let start = performance.now();
      const note = (): void => {
        longest = Math.max(longest, performance.now() - start);
        start = performance.now();
      };
      // A deal that comes before the move is timed too, by itself.
      await move(note);
      note();
      await sleep(MOVE_EVERY_MS);
    }
    await asked;
    longestOfAll = Math.max(longestOfAll, longest);
    report(`Longest move: ${name}`, `${longest.toFixed(0).padStart(4)} ms  (${outcome})`);
  }

  const upload = (body: string | Buffer, query = ""): Promise<number> => ask(`/api/v1/lists${query}`, body);
  const api = (path: string, body: object): Promise<number> =>
    ask(`/api/v1${path}`, JSON.stringify(body), "application/json");
  const newestList = async (): Promise<string> =>
    JSON.parse(await teacher.send("GET", "/api/v1/lists")).lists.find(({ id }: { id: string }) => /^\w{12}$/.test(id))
      .id;

  await during("nothing else", () => sleep(2000));
  for (const name of ["long-tag.xlsx", "shared-clue.xlsx", "stray-quotes.txt", "deep.json"])
    await during(name, () => upload(fixture(name)));
  const fields = '--b\r\nContent-Disposition: form-data; name="a"\r\n\r\n\r\n'.repeat(38_000);
  await during("a form of 38,000 fields", () => ask("/lists", `${fields}--b--`, "multipart/form-data; boundary=b"));
  await during("2 MB of markup, sent back", () => ask("/lists", formOf({ text: "<&".repeat(1_000_000) })));
  const oversized = Buffer.concat([
    Buffer.from('--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n'),
    Buffer.alloc(20e6),
  ]);
  await during("a file of 20 MB, in the form", () => ask("/lists", oversized, "multipart/form-data; boundary=b"));
  await upload(fixture("no-scramble.txt"), "?separator=none&language=en");
  const unscramblable = await newestList();
  await during("Anagram on no-scramble.txt", () => api("/games", { game: "anagram", list: unscramblable }));

  const lettersFor = (number: number): string =>
    [...String(number)].map((digit) => "bcdfghjklm"[Number(digit)]).join("");
  await upload(Array.from({ length: 500 }, (_, number) => lettersFor(number).padEnd(16, "aeiou")).join("\n"));
  const printable = await newestList();
  await during("2,000 questions as a PDF", () => ask(`/lists/${printable}/worksheet.pdf?game=anagram&versions=4`));

  const text = hindiPhrases().join("\n");
  await during("20,000 Hindi phrases, previewed", () => ask("/lists", formOf({ text, separator: "none" })));
  await during("... saved by the form", () => ask("/new-list", formOf({ text, language: "hi" })));
  await during("... saved by the API", () => upload(text, "?separator=none&language=hi"));
  const list = await newestList();
  await during("... their play link", () => ask(`/l/${list}`));
  await during("... their first deal", () => api("/games", { game: "anagram", list }));
  await during("... a room of 50", () => api("/rooms", { game: "anagram", list, rounds: 50 }));
  await during("... their own page", () => ask(`/lists/${list}`));
  const editor = await teacher.send("GET", `/lists/${list}/edit`);
  const hidden = Array.from(editor.matchAll(/type="hidden" name="(\w+)" value="(.*?)"/g), (field) => field.slice(1));
  const revised = formOf({ ...Object.fromEntries(hidden), language: "mr", do: "update" });
  await during("... their table, updated", () => ask(`/lists/${list}/edit`, revised));
  for (const part of ["edit", "words.csv", "games.html"])
    await during(`... ${part}`, () => ask(`/lists/${list}/${part}`));

  const challenge = (await teacher.post<{ id: string }>("/challenges", { game: "wordguess", word: "stare" })).id;
  const { id } = await teacher.post<{ id: string }>("/games", { game: "wordguess", challenge });
  for (const [turn, guess] of ["fuzzy", "mummy", "vivid", "stare"].entries())
    await teacher.post(`/games/${id}/moves`, { turn, type: "guess", text: guess });
  await during("a review", () => ask(`/games/${id}/review`));

  const { code } = await teacher.post<{ code: string }>("/rooms", { game: "hangman", list: "easy", rounds: 50 });
  await fillRoom(server.port, code);
  await during("results of 200 pupils", () => ask(`/rooms/${code}/results`));
  await during("... as CSV", () => ask(`/api/v1/rooms/${code}/results.csv`));
  while ((await upload(text, "?separator=none&language=hi")) === 201);
  await during("20 MB of data, downloaded", () => ask("/data/download"));
  await during("... deleted, with the room", () => ask("/data/delete", new URLSearchParams({ sure: "on" })));

  report("Longest move beside heavy work", `${longestOfAll.toFixed(0)} ms`, `${TARGET_MS} ms`);
  for (const connection of [mover, teacher]) connection.close();
  report("The server's peak of memory, without workers", `${(await server.stop()).toFixed(0)} MB`);
}
