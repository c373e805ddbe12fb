import { tidy } from "../engine/lists.ts";

// Reads a class's names as a teacher pastes them.

export interface Enrolment {
  name: string;
  group?: string;
}

const FIRST_NAME = /^((first|given|nick|fore) ?names?|prénoms?|vornamen?)$/i;
/** In some languages this is the surname, where a table has both. */
const NAME =
  /^(names?|(pupil|student|child)(s|'s)?( name)?|nombres?|alumn[oa]s?|élèves?|schüler|nome|alunn?[oaie]s?)$/i;
const GROUP = /^(group|set|table|team|grupo|groupe|gruppe|gruppo)s?$/i;

const cellsOf = (line: string): string[] =>
  line.split(/[\t,;]/).map((cell) => tidy(cell).replace(/^"|"$|^(\d+[.)]|[-*•]) /g, ""));

/** A register's numbers are neither names nor groups. */
const filled = (cells: string[]): string[] =>
  cells.filter((cell, at) => cell && !(at === 0 && cells.length > 1 && /^\d+$/.test(cell)));

/** Under headings such as `Red:`. */
function fromSections(lines: string[]): Enrolment[] {
  let group: string | undefined;
  return lines.flatMap((line) => {
    const [, heading, names = ""] = line.match(/^(?:([^:]*):)?(.*)$/s) ?? [];
    if (heading !== undefined) group = tidy(heading);
    return filled(cellsOf(names)).map((name) => ({ name, group }));
  });
}

/** Names, one a line or with commas between; under headings; or from a spreadsheet. `groups` are the class's so far. */
export function readRoster(text: string, groups: readonly string[] = []): Enrolment[] {
  const lines = text.split(/[\r\n]+/).filter((line) => cellsOf(line).some(Boolean));
  if (lines.some((line) => line.includes(":"))) return fromSections(lines);

  const [headings = [], ...rows] = lines.map(cellsOf);
  const columnOf = (heading: RegExp): number => headings.findIndex((cell) => heading.test(cell));
  const [name = -1, group] = [[FIRST_NAME, NAME].map(columnOf).find((column) => column >= 0), columnOf(GROUP)];
  // A table's other columns, such as surnames, are left out.
  if (name >= 0 && headings.length > 1)
    return rows.flatMap((cells) => (cells[name] ? { name: cells[name], group: cells[group] } : []));

  const entries = (name >= 0 && rows.length > 0 ? rows : [headings, ...rows]).map(filled).filter(([first]) => first);
  const isFromSheet = text.includes("\t");
  const isGroup = (cell = ""): boolean => groups.some((each) => each.toLowerCase() === cell.toLowerCase());
  if (entries.every((cells) => cells.length <= 2) && (entries.length > 1 || isFromSheet || isGroup(entries[0]?.[1])))
    return entries.map(([first = "", second]) => ({ name: first, group: second }));
  // A column for each group.
  if (isFromSheet && rows.length > 0)
    return headings.flatMap((heading, at) =>
      rows.flatMap((cells) => (cells[at] ? { name: cells[at], group: heading } : [])),
    );
  return entries.flat().map((each) => ({ name: each }));
}
