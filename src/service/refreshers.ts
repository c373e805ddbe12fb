import { spellingOf } from "../engine/alphabet.ts";
import { addDays, weekOf } from "../engine/daily.ts";
import { type Entry, takesOneWord } from "../engine/game.ts";
import type { WordList } from "../engine/lists.ts";
import { missesDue } from "../engine/spacing.ts";
import { DRILL_GAME, gameNamed } from "../games/rules.ts";
import {
  type AssignmentRow,
  findAssignment,
  giveHomework,
  homeworkOf,
  insertAssignment,
  type PupilsHomework,
} from "../store/assignments.ts";
import type { ClassRow } from "../store/classes.ts";
import type { Db } from "../store/store.ts";
import { findResults, type ResultRow } from "../store/word-results.ts";
import { assignmentRow, keptList, type Lesson } from "./assignments.ts";
import { localDate } from "./daily.ts";
import { idFrom } from "./ids.ts";
import type { Player, Service } from "./service.ts";

// A refresher is a week's short review of one pupil's missed words.

const MOST_WORDS = 8;

interface Origin {
  assignment: AssignmentRow;
  list: WordList;
  entry: Entry;
}

/**
 * Where each of some results' words came from.
 * @package
 */
export async function originsOf(
  db: Db,
  classId: string,
  results: readonly Pick<ResultRow, "assignment_id" | "word">[],
): Promise<Origin[]> {
  const origins: Origin[] = [];
  for (const { assignment_id, word } of results) {
    const seen = origins.find(({ assignment }) => assignment.id === assignment_id);
    const assignment = seen?.assignment ?? (await findAssignment(db, classId, assignment_id));
    if (!assignment) continue;
    const list = seen?.list ?? keptList(assignment);
    const spelling = spellingOf(word, list.language);
    const entry = list.entries.find((each) => spellingOf(each.word, list.language) === spelling);
    if (entry) origins.push({ assignment, list, entry });
  }
  return origins;
}

/** Words of one language are played as they were set, if that was alike and word by word, or else in the game that suits any. */
function lessonFrom([first, ...others]: [Origin, ...Origin[]]): Lesson {
  const wayOf = ({ assignment, list }: Origin): string => [assignment.game, assignment.options, list.accents].join();
  const { game, options } = first.assignment;
  const isAlike = takesOneWord(gameNamed(game)) && others.every((other) => wayOf(other) === wayOf(first));
  const origins = [first, ...others];
  return {
    ...(isAlike ? { game, options: JSON.parse(options) } : { game: DRILL_GAME, options: {} }),
    list: { ...first.list, id: "", title: "", extraKeys: origins.flatMap(({ list }) => list.extraKeys ?? []) },
    entries: origins.map(({ entry }) => entry),
    puzzles: origins.length,
  };
}

/** One for each language. */
function lessonsFrom(origins: Origin[]): Lesson[] {
  const byLanguage = new Map<string, [Origin, ...Origin[]]>();
  for (const origin of origins) {
    const earlier = byLanguage.get(origin.list.language);
    byLanguage.set(origin.list.language, earlier ? [...earlier, origin] : [origin]);
  }
  return [...byLanguage.values()].map(lessonFrom);
}

/**
 * A pupil's homework, to which this week's refreshers are first added, unless they are there or no word is due.
 * @package
 */
export async function homeworkWithRefreshers(
  { store, now }: Service,
  pupil: Player,
  schoolClass: ClassRow,
): Promise<PupilsHomework[]> {
  const weekAt = (instant: number): string => weekOf(localDate(instant, schoolClass.time_zone));
  const week = weekAt(now());
  const homework = await homeworkOf(store.db, pupil.id);
  if (homework.some(({ kind, starts }) => kind === "refresher" && starts === week)) return homework;

  const languages = new Map(homework.map(({ id, language }) => [id, language]));
  const wordOf = ({ assignment_id, word }: ResultRow): string =>
    `${languages.get(assignment_id)} ${word.toLowerCase()}`;
  const results = (await findResults(store.db, { pupil_id: pupil.id })).filter(
    ({ outcome }) => outcome !== "unfinished",
  );
  const everMissed = new Set(results.filter(({ outcome }) => outcome !== "known").map(wordOf));
  const history = results
    .filter((result) => everMissed.has(wordOf(result)))
    .map((result) => ({
      result,
      word: wordOf(result),
      known: result.outcome === "known",
      week: weekAt(result.played_at),
    }));
  const due = missesDue(history, week).slice(0, MOST_WORDS);
  const origins = await originsOf(
    store.db,
    schoolClass.id,
    due.map(({ result }) => result),
  );
  const rows = lessonsFrom(origins).map((lesson, index) =>
    assignmentRow(lesson, {
      // So that two tabs make one.
      id: idFrom(`${pupil.id} ${week} ${index}`, 12),
      class_id: schoolClass.id,
      kind: "refresher",
      pupil_id: pupil.id,
      starts: week,
      due: addDays(week, 6),
      created_at: now() + index,
    }),
  );
  if (rows.length === 0) return homework;
  await store.write(async (db) => {
    for (const row of rows) if (await insertAssignment(db, row)) await giveHomework(db, [row], [pupil.id]);
  });
  return homeworkOf(store.db, pupil.id);
}
