import { Problem } from "../codes.ts";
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
const GROUP = /(^| )(group|set|table|team|grupo|groupe|gruppe|gruppo)s?( |$)/i;
const MOST_TITLE_LINES = 4;
/** So many groups, most with one pupil, are more likely surnames. */
const LONE_GROUPS = 4;

const cellsOf = (line: string): string[] =>
  line.split(line.includes("\t") ? "\t" : /[,;]/).map((cell) => tidy(cell).replace(/^"|"$|^(\d+[.)]|[-*•]) /g, ""));

/** A register's numbers are neither names nor groups. */
const filled = (cells: string[]): string[] =>
  cells.filter((cell, at) => cell && !(at === 0 && cells.length > 1 && /^\d+$/.test(cell)));

const isHeading = (line: string): boolean => GROUP.test(tidy(line)) && cellsOf(line).filter(Boolean).length === 1;

/** Under headings such as `Red:` or `Red group`. */
function fromSections(lines: string[]): Enrolment[] {
  let group: string | undefined;
  return lines.flatMap((line) => {
    const [, heading, names = ""] =
      (isHeading(line) && !line.includes(":") ? `${line}:` : line).match(/^(?:([^:]*):)?(.*)$/s) ?? [];
    if (heading !== undefined) group = tidy(heading);
    return filled(cellsOf(names)).map((name) => ({ name, group }));
  });
}

/** A register may have a title above its headings. Its other columns, such as surnames, are left out. */
function fromRegister(rows: string[][]): Enrolment[] | undefined {
  const top = rows.findIndex((cells) => cells.some((cell) => FIRST_NAME.test(cell) || NAME.test(cell)));
  const headings = rows[top];
  if (!headings || top > MOST_TITLE_LINES) return undefined;
  const columnOf = (heading: RegExp): number => headings.findIndex((cell) => heading.test(cell));
  const name = columnOf(FIRST_NAME) < 0 ? columnOf(NAME) : columnOf(FIRST_NAME);
  const group = headings.length > 1 ? columnOf(GROUP) : 1;
  return rows.slice(top + 1).flatMap((cells) => (cells[name] ? { name: cells[name], group: cells[group] } : []));
}

/** Names, one a line or with commas between; under headings; or from a spreadsheet. `groups` are the class's so far. */
export function readRoster(text: string, groups: readonly string[] = []): Enrolment[] {
  const lines = text.split(/[\r\n]+/).filter((line) => !line.startsWith("```") && cellsOf(line).some(Boolean));
  const rows = lines.map(cellsOf);
  const register = fromRegister(rows);
  if (register) return register;
  if (lines.some((line) => line.includes(":") || isHeading(line))) return fromSections(lines);

  const entries = rows.map(filled).filter(([first]) => first);
  const isFromSheet = text.includes("\t");
  const isGroup = (cell = ""): boolean => groups.some((each) => each.toLowerCase() === cell.toLowerCase());
  if (entries.every((cells) => cells.length <= 2) && (entries.length > 1 || isFromSheet || isGroup(entries[0]?.[1]))) {
    const seconds = entries.flatMap(([, second]) => (second && !isGroup(second) ? second : []));
    if (new Set(seconds).size >= Math.max(LONE_GROUPS, 0.75 * seconds.length))
      throw new Problem({ code: "unreadable-list/groups" });
    return entries.map(([name = "", group]) => ({ name, group }));
  }
  const [headings = [], ...below] = rows;
  // A column for each group.
  if (isFromSheet && below.length > 0)
    return headings.flatMap((group, at) => below.flatMap((cells) => (cells[at] ? { name: cells[at], group } : [])));
  return entries.flat().map((name) => ({ name }));
}
