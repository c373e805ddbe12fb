import { Problem } from "../codes.ts";
import type { Dealt } from "../dealing/records.ts";
import { spellingOf, UNKNOWN_LANGUAGE } from "../engine/alphabet.ts";
import { isKnown } from "../engine/drill.ts";
import { type State, takesOneWord, writtenWords } from "../engine/game.ts";
import { deckFor, type WordList } from "../engine/lists.ts";
import { dealLap, deckOfOnly, type RunSummary } from "../engine/run.ts";
import type { AnyGame } from "../games/rules.ts";
import { addToHomework, findHomework, type HomeworkKey } from "../store/assignments.ts";
import { type ClassRow, findClasses, touchClass } from "../store/classes.ts";
import type { Db } from "../store/store.ts";
import { findResults, type ResultRow, saveResult } from "../store/word-results.ts";
import { type Assignment, asAssignment, keptList } from "./assignments.ts";
import { HOUR_MS, localDate } from "./daily.ts";
import type { ListSummary } from "./lists.ts";
import { homeworkWithRefreshers } from "./refreshers.ts";
import type { Player, Service } from "./service.ts";
import { wrongGuesses } from "./typed.ts";

// An assignment as a pupil plays it.

/** After these, a word that is still not known waits for the next week's refresher. */
const MAX_GOES = 3;
/** A class's expiry is told by the day, so need not be put off at every word. */
const TOUCH_EVERY_MS = HOUR_MS;

/** It holds no result, as on a class's device any pupil can tap any name. */
export interface Homework extends Assignment {
  /** How many of its words have been asked. */
  asked: number;
  finished: boolean;
}

async function classOf({ store }: Service, { classId }: Player): Promise<ClassRow | undefined> {
  return (await findClasses(store.db, "id", classId ? [classId] : []))[0];
}

/** All that has begun, the earliest first, with this week's refreshers. Nothing, for someone who is no pupil. */
export async function homeworkFor(service: Service, pupil: Player): Promise<{ today?: string; homework: Homework[] }> {
  const row = await classOf(service, pupil);
  if (!row) return { homework: [] };
  const today = localDate(service.now(), row.time_zone);
  const homework = (await homeworkWithRefreshers(service, pupil, row))
    .filter(({ kind, starts, due }) => kind !== "room" && starts <= today && (kind !== "refresher" || due >= today))
    .map((each) => ({
      ...asAssignment(each),
      asked: each.asked,
      finished: each.solved + each.failed >= each.total,
    }));
  return { today, homework };
}

const noSuchAssignment = (): Problem => new Problem({ code: "not-found", thing: "assignment" });

async function requireHomework(
  { store }: Service,
  pupil: Player,
  id: string,
): Promise<NonNullable<Awaited<ReturnType<typeof findHomework>>>> {
  const homework = await findHomework(store.db, { assignment_id: id, pupil_id: pupil.id });
  if (!homework || homework.kind === "room") throw noSuchAssignment();
  return homework;
}

/** @package */
export async function homeworkList(service: Service, pupil: Player, id: string): Promise<WordList> {
  return keptList(await requireHomework(service, pupil, id));
}

/** What its screens need. */
export async function homeworkHeading(
  service: Service,
  pupil: Player,
  id: string,
): Promise<Assignment & { looks: Omit<ListSummary, "size"> }> {
  const homework = await requireHomework(service, pupil, id);
  const { entries: _entries, ...looks } = keptList(homework);
  return { ...asAssignment(homework), looks };
}

/**
 * The word that the pupil has reached. Each is asked once, and then those that are to come back.
 * @package
 */
export async function dealHomework(service: Service, pupil: Player, game: AnyGame, id: string): Promise<Dealt> {
  const { store, packs, random, now } = service;
  const [homework, row] = [await requireHomework(service, pupil, id), await classOf(service, pupil)];
  if (!row || homework.starts > localDate(now(), row.time_zone)) throw noSuchAssignment();
  if (homework.game !== game.name) throw new Problem({ code: "invalid-request/assignment-game", game: homework.game });
  if (now() - row.active_at > TOUCH_EVERY_MS) await store.write((db) => touchClass(db, row.id, now()));

  const list = keptList(homework);
  const deck = deckFor(packs, game, list, { ...JSON.parse(homework.options), intendedOnly: true }, random);
  const results = await findResults(store.db, { assignment_id: id, pupil_id: pupil.id });
  const spellings = (some: ResultRow[]): string[] => some.map(({ word }) => spellingOf(word, list.language));
  const asked = spellings(results.filter(({ goes }) => goes > 0));
  const again = spellings(results.filter(({ comes_back }) => comes_back).sort((a, b) => a.goes - b.goes)).slice(0, 1);
  const state = dealLap(deck, asked, random).next().value ?? dealLap(deckOfOnly(deck, again), [], random).next().value;
  if (!state) throw new Problem({ code: "assignment-done" });
  const { solved, failed, total } = homework;
  return {
    state,
    slot: `assignment ${id} ${solved + failed}`,
    tally: { solved, failed, total },
    language: UNKNOWN_LANGUAGE,
  };
}

/**
 * A word is known when it is solved with no hint and, in a game that drills, at the first attempt: there any other move
 * settles it. One that is `unfinished` is neither known nor missed.
 */
function outcomesIn(game: AnyGame, state: State): Pick<ResultRow, "word" | "outcome">[] {
  const { status, hintsUsed } = game.view(state);
  const answers = game.answers(state.puzzle);
  const solved = { won: answers, lost: game.found?.(state) ?? [], playing: [] as string[] }[status];
  const settled = status === "playing" && !game.drills ? [] : (game.reached?.(state) ?? answers);
  const isUnaided = game.drills ? isKnown(game, state) : hintsUsed === 0;
  return writtenWords(game, state.puzzle).map((word, at) => {
    if (solved.includes(answers[at] ?? "")) return { word, outcome: isUnaided ? "known" : "helped" };
    return { word, outcome: settled.includes(answers[at] ?? "") ? "missed" : "unfinished" };
  });
}

/**
 * Inside a move's write: keeps how the game stands, so that leaving it hides nothing.
 * @package
 */
export async function recordHomework(
  db: Db,
  key: HomeworkKey,
  { game, state, drills, now }: { game: AnyGame; state: State; drills: boolean; now: number },
): Promise<void> {
  const { status, hintsUsed } = game.view(state);
  const isOver = status !== "playing";
  const earlier = await findResults(db, key);
  const added = { solved: Number(status === "won"), failed: Number(status === "lost"), total: 0, asked: 0, known: 0 };
  // A guess at a puzzle of several words belongs to none of them.
  const wrong = takesOneWord(game) ? wrongGuesses(game, state) : [];
  for (const { word, outcome } of outcomesIn(game, state)) {
    const before = earlier.find((result) => result.word === word);
    const firstGo = before?.goes ? before : undefined;
    if (firstGo && !isOver) continue;
    const goes = (firstGo?.goes ?? 0) + Number(isOver);
    const comes_back = Number(drills && isOver && outcome !== "known" && goes < MAX_GOES);
    const typed = JSON.stringify([...JSON.parse(firstGo?.typed ?? "[]"), ...wrong]);
    const first = firstGo ?? { ...key, word, outcome, hints: hintsUsed, played_at: now };
    await saveResult(db, { ...first, typed, goes, comes_back });
    added.total += comes_back;
    added.asked += Number((isOver || outcome === "missed") && (!before || before.outcome === "unfinished"));
    added.known += Number(!firstGo && outcome === "known");
  }
  if (isOver || added.asked > 0) await addToHomework(db, { ...key, ...added });
}

/** How it went, once it is finished. */
export async function homeworkSummary(service: Service, pupil: Player, id: string): Promise<RunSummary | undefined> {
  const { solved, failed, total } = await requireHomework(service, pupil, id);
  if (solved + failed < total) return undefined;
  const results = await findResults(service.store.db, { assignment_id: id, pupil_id: pupil.id });
  const words = (known: boolean): string[][] =>
    results.filter(({ outcome }) => (outcome === "known") === known).map(({ word }) => [word]);
  return { ended: true, solved: words(true), missed: words(false), found: [] };
}
