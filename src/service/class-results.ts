import { Problem } from "../codes.ts";
import { spellingOf } from "../engine/alphabet.ts";
import { weekOf } from "../engine/daily.ts";
import { newPace } from "../jobs/pace.ts";
import { type PackedList, packed } from "../jobs/packed-list.ts";
import { assignmentsOf, findAssignment, homeworkOf } from "../store/assignments.ts";
import { findResults, missesOf, mostMissed, type ResultRow } from "../store/word-results.ts";
import {
  type Assignment,
  asAssignment,
  assignmentsIn,
  type Counts,
  keptList,
  type ListedAssignment,
} from "./assignments.ts";
import type { SchoolClass } from "./classes.ts";
import { originsOf } from "./refreshers.ts";
import { type Pupil, pupilsIn } from "./roster.ts";
import type { Service } from "./service.ts";
import { commonest } from "./typed.ts";

// What a class's teachers see of its work.

/** As many as can be practised at a time. */
export const PRACTICE_WORDS = 20;

export function sumOf(counts: readonly (Counts | undefined)[]): Counts {
  const total = (name: keyof Counts): number => counts.reduce((sum, each) => sum + (each?.[name] ?? 0), 0);
  return { size: total("size"), asked: total("asked"), known: total("known") };
}

export interface Grid {
  /** Those in which something has begun, the latest first. */
  weeks: string[];
  rows: { pupil: Pupil; cells: Counts[] }[];
}

export async function gridOf(service: Service, schoolClass: SchoolClass): Promise<Grid> {
  const byWeek = new Map<string, ListedAssignment[]>();
  for (const assignment of (await assignmentsIn(service, schoolClass)).reverse()) {
    const week = weekOf(assignment.from);
    if (assignment.from <= schoolClass.today) byWeek.set(week, [...(byWeek.get(week) ?? []), assignment]);
  }
  const rows = (await pupilsIn(service, schoolClass)).map((pupil) => ({
    pupil,
    cells: Array.from(byWeek.values(), (set) => sumOf(set.map(({ shares }) => shares.get(pupil.id)))),
  }));
  return { weeks: [...byWeek.keys()], rows };
}

/** A word, and the assignment that has its clue. */
export interface Miss {
  word: string;
  assignment: string;
  typed: string[];
}

export interface HardWord extends Miss {
  asked: number;
  missed: number;
  /** The ids of those who did not know it. */
  pupils: string[];
}

/** In one week or in all, the most often missed first. */
export async function hardestWords({ store }: Service, { id }: SchoolClass, week?: string): Promise<HardWord[]> {
  const ids = (await assignmentsOf(store.db, id))
    .filter(({ starts }) => !week || weekOf(starts) === week)
    .map((assignment) => assignment.id);
  const hardest = ids.length > 0 ? await mostMissed(store.db, ids, PRACTICE_WORDS) : [];
  const words = hardest.map(({ word }) => word);
  const misses = words.length > 0 ? await missesOf(store.db, ids, words) : [];
  return hardest.map((counts) => {
    const own = misses.filter(({ word }) => word === counts.word);
    return {
      ...counts,
      assignment: own[0]?.assignment_id ?? "",
      pupils: [...new Set(own.map(({ pupil_id }) => pupil_id))],
      typed: commonest(own.flatMap(({ typed }) => [...new Set<string>(JSON.parse(typed))])),
    };
  });
}

export interface HomeworkResult extends Miss {
  outcome: ResultRow["outcome"];
  hints: number;
}

function asResult({ word, assignment_id, typed, outcome, hints }: ResultRow): HomeworkResult {
  return { word, assignment: assignment_id, typed: JSON.parse(typed), outcome, hints };
}

export interface PupilRecord {
  /** All that has begun, the earliest first. A refresher that was never opened is left out. */
  work: (Assignment & Counts & { results: HomeworkResult[] })[];
  /** Not known when they were last asked, the latest first. */
  toLearn: Miss[];
  /** Missed once, and known since. */
  learnt: string[];
}

export async function recordOf({ store }: Service, { today }: SchoolClass, pupil: Pupil): Promise<PupilRecord> {
  const results = (await findResults(store.db, { pupil_id: pupil.id })).map(asResult);
  const byAssignment = new Map<string, HomeworkResult[]>();
  const [toLearn, learnt] = [new Map<string, Miss>(), new Set<string>()];
  for (const result of results) {
    const { word, assignment, outcome } = result;
    byAssignment.set(assignment, [...(byAssignment.get(assignment) ?? []), result]);
    if (outcome === "unfinished") continue;
    const typed = [...new Set([...(toLearn.get(word)?.typed ?? []), ...result.typed])];
    if (toLearn.delete(word) && outcome === "known") learnt.add(word);
    if (outcome === "known") continue;
    learnt.delete(word);
    toLearn.set(word, { word, assignment, typed });
  }
  const work = (await homeworkOf(store.db, pupil.id))
    .filter(({ id, kind, starts }) => byAssignment.has(id) || (kind !== "refresher" && starts <= today))
    .map((each) => ({
      ...asAssignment(each),
      asked: each.asked,
      known: each.known,
      results: byAssignment.get(each.id) ?? [],
    }));
  return { work, toLearn: [...toLearn.values()].reverse(), learnt: [...learnt] };
}

/** Missed words with their clues, as a list to save or print. It takes those in the first one's language. */
export async function practiceList(
  { store }: Service,
  { id }: SchoolClass,
  misses: readonly Miss[],
  title: string,
): Promise<PackedList> {
  const wanted = misses.slice(0, PRACTICE_WORDS).map(({ word, assignment }) => ({ word, assignment_id: assignment }));
  const origins = await originsOf(store.db, id, wanted);
  const first = origins[0]?.list;
  if (!first) throw new Problem({ code: "no-playable-word/none-missed" });
  const entries = origins.filter(({ list }) => list.language === first.language).map(({ entry }) => entry);
  return packed({ ...first, id: "", title, entries, extraKeys: undefined });
}

/** Each pupil's share of each assignment in turn. A word that has not been reached has no result. */
export async function* allResults(
  service: Service,
  schoolClass: SchoolClass,
): AsyncGenerator<{ pupil: Pupil; assignment: Assignment; results: HomeworkResult[]; unreached: string[] }> {
  const words = new Map<string, string[]>();
  async function wordsOf(id: string): Promise<string[]> {
    const row = words.has(id) ? undefined : await findAssignment(service.store.db, schoolClass.id, id);
    if (row)
      words.set(
        id,
        keptList(row).entries.map(({ word }) => word),
      );
    return words.get(id) ?? [];
  }
  const pace = newPace();
  for (const pupil of await pupilsIn(service, schoolClass)) {
    for (const { results, ...assignment } of (await recordOf(service, schoolClass, pupil)).work) {
      const { id, language, asked, size } = assignment;
      const reached = new Set(results.map(({ word }) => spellingOf(word, language)));
      const unreached =
        asked < size ? (await wordsOf(id)).filter((word) => !reached.has(spellingOf(word, language))) : [];
      yield { pupil, assignment, results, unreached };
      await pace();
    }
  }
}
