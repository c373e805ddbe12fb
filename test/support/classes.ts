import { readRoster } from "../../src/import/roster.ts";
import { packed } from "../../src/jobs/packed-list.ts";
import { setAssignments } from "../../src/service/assignments.ts";
import { requireClass } from "../../src/service/classes.ts";
import { makeMove, startGame } from "../../src/service/games.ts";
import { createList } from "../../src/service/lists.ts";
import { createClass, pupilsIn } from "../../src/service/roster.ts";
import { answersOf } from "./service.ts";

export const DAY = 86_400_000;

/** A class of the test's player, with its pupils by name. `now` gives it as of the service's clock. */
export async function newClass({ service, player }, names = "Red: Amy, Ben\nBlue: Cy") {
  const { id, key } = await createClass(service, player, { name: "Owls", pupils: readRoster(names), timeZone: "UTC" });
  const now = () => requireClass(service, player, id);
  const named = async () =>
    Object.fromEntries((await pupilsIn(service, { id })).map((pupil) => [pupil.name, { ...pupil, classId: id }]));
  async function listOf(words, more = {}) {
    const entries = words.split(" ").map((word) => ({ word }));
    return (await createList(service, player, packed({ title: "Words", language: "en", entries, ...more }))).id;
  }
  async function set(words, request = {}) {
    const list = request.list ?? (await listOf(words));
    return (await setAssignments(service, player, await now(), [{ game: "spell", list, ...request }]))[0];
  }
  return { id, key, now, named, listOf, set, pupils: await named() };
}

/** Plays an assignment to its end, and returns the words in the order asked. `attempts` has what to type at some. */
export async function doHomework(service, pupil, assignment, attempts = {}, game = "spell") {
  const asked = [];
  for (;;) {
    const dealt = await startGame(service, pupil, { game, assignment }).catch((error) => error);
    if (dealt.code === "assignment-done") return asked;
    if (dealt instanceof Error) throw dealt;
    let { view } = dealt;
    const words = await answersOf(service, view.id);
    asked.push(...words);
    for (const text of words.flatMap((word) => attempts[word]?.splice(0, 2) ?? []).concat(words))
      if (view.status === "playing")
        view = await makeMove(service, pupil, view.id, view.turn, text ? { type: "guess", text } : { type: "give-up" });
  }
}
