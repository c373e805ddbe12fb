import { Problem } from "../codes.ts";
import { requireDate } from "../dealing/dailies.ts";
import { addDays, weekOf } from "../engine/daily.ts";
import { BETWEEN_PARTS } from "../engine/lists.ts";
import { listsOf } from "../store/lists.ts";
import type { AssignmentRequest, ListedAssignment } from "./assignments.ts";
import type { Player, Service } from "./service.ts";
import { datesIn } from "./term-dates.ts";

// Lists that were saved together, laid out as weeks by their titles, such as “Week 1 – Red”.

export interface Term {
  id: string;
  /** What its lists are for, such as “Red” and “Blue”. With one list a week there is one, and it has no name. */
  strands: string[];
  /** A week has a list's id for each strand, or nothing. */
  weeks: { title: string; lists: (string | undefined)[] }[];
}

/** Whether a strand such as “Red group” is meant for a group such as “red”. */
export function isMeantFor(strand: string, group: string): boolean {
  const [one, other] = [strand, group].map((text) => ` ${text.toLowerCase()} `) as [string, string];
  return strand !== "" && (one.includes(other) || other.includes(one));
}

export function termOf(id: string, lists: readonly { id: string; title: string }[], groups: readonly string[]): Term {
  const titles = lists.map(({ title }) => title.split(BETWEEN_PARTS));
  const partsAt = (end: number): string[] => titles.map((parts) => parts.at(end) ?? "");
  const ends = titles.every((parts) => parts.length > 1) ? [-1, 0] : [];
  // A group called “1” says nothing of “Week 1”.
  const namesGroup = (part: string): boolean => groups.some((group) => /\D/.test(group) && isMeantFor(part, group));
  const end =
    ends.find((each) => partsAt(each).some(namesGroup)) ??
    ends.find((each) => new Set(partsAt(each)).size < lists.length);
  // A week of one list for each group may be titled by the groups alone.
  const isOneWeek = ends.length === 0 && lists.every(({ title }) => namesGroup(title));

  const placed = lists.map((list, at) => {
    if (end === undefined) return isOneWeek ? { strand: list.title, week: "" } : { strand: "", week: list.title };
    return { strand: partsAt(end)[at] ?? "", week: titles[at]?.toSpliced(end, 1).join(BETWEEN_PARTS) ?? "" };
  });
  const strands = [...new Set(placed.map(({ strand }) => strand))];
  const weeks: Term["weeks"] = [];
  placed.forEach(({ strand, week: title }, at) => {
    const column = strands.indexOf(strand);
    // Each half of a term may have its own “Week 1”.
    const week = weeks.find((each) => each.title === title && !each.lists[column]) ?? { title, lists: [] };
    if (!weeks.includes(week)) weeks.push(week);
    week.lists[column] = lists[at]?.id;
  });
  return { id, strands, weeks };
}

/** The newest first. */
export async function termsOf({ store }: Service, teacher: Player, groups: readonly string[]): Promise<Term[]> {
  const lists = await listsOf(store.db, teacher.id);
  const batches = new Set(lists.flatMap(({ batch }) => batch ?? []));
  return [...batches].map((id) =>
    termOf(
      id,
      lists.filter(({ batch }) => batch === id),
      groups,
    ),
  );
}

/**
 * The dates to offer for a term's weeks: those that it has been set for, or else those in its titles, or else the next
 * Monday. A week that simply follows the one before has none, so that one change moves all the rest.
 */
export function datesToOffer(
  { packs }: Service,
  { weeks }: Term,
  assignments: readonly ListedAssignment[],
  today: string,
): (string | undefined)[] {
  const set = weeks.map(
    ({ lists }) => assignments.findLast(({ list, kind }) => kind !== "room" && lists.includes(list.id))?.from,
  );
  const titles = weeks.map(({ title }) => title);
  const dates = set[0] && set.some((date = "") => date > today) ? set : datesIn(titles, today, packs.languages);
  // From Thursday on, a term is likelier to begin next week.
  if (dates.length === 0) return [weekOf(addDays(today, 4))];
  return dates.map((date, at) => (dates[at - 1] && date === addDays(dates[at - 1] ?? "", 7) ? undefined : date));
}

/** Setting a term again leaves the weeks that are over or under way as they are, and replaces the rest. */
export function changesFor(
  requests: readonly AssignmentRequest[],
  assignments: readonly ListedAssignment[],
  today: string,
): { fresh: AssignmentRequest[]; replaced: ListedAssignment[] } {
  const isFor = (request: AssignmentRequest, { kind, list, group, game }: ListedAssignment): boolean =>
    ["class", "group"].includes(kind) && request.list === list.id && request.group === group && request.game === game;
  const isPlayed = ({ shares }: ListedAssignment): boolean => [...shares.values()].some(({ asked }) => asked > 0);
  const isMoved = (each: ListedAssignment): boolean =>
    !requests.some((request) => isFor(request, each) && request.from === each.from);
  const stays = (each: ListedAssignment): boolean =>
    isPlayed(each) || each.due < today || (each.from <= today && !isMoved(each));
  // A week that is over may be set anew, as for revision.
  const covers = (request: AssignmentRequest, each: ListedAssignment): boolean =>
    isFor(request, each) && stays(each) && (each.from === request.from || each.due >= today);
  return {
    fresh: requests.filter((request) => !assignments.some((each) => covers(request, each))),
    replaced: assignments.filter((each) => !stays(each) && requests.some((request) => isFor(request, each))),
  };
}

export interface TermPlan {
  /** Which strand each group gets. An empty group is the whole class. */
  groups: { group: string; strand: number }[];
  /** For each week. One with none follows the week before. */
  dates: (string | undefined)[];
  /** Until each is due. */
  days: number;
}

export function requestsFor(
  { weeks }: Term,
  { groups, dates, days }: TermPlan,
  today: string,
): Omit<AssignmentRequest, "game">[] {
  let before: string | undefined;
  return weeks.flatMap(({ title, lists }, at) => {
    const from = requireDate(dates[at] ?? (before ? addDays(before, 7) : today));
    if (before && from <= before) throw new Problem({ code: "invalid-request/week-order", week: title });
    before = from;
    return groups.flatMap(({ group, strand }) => {
      const list = lists[strand];
      return list ? { list, group, from, due: addDays(from, days) } : [];
    });
  });
}
