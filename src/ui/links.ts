import type { GameName, Settings } from "../games/rules.ts";

export function gamePath(id: string): string {
  return `/games/${id}`;
}

export function dailyPath(game: GameName, date?: string): string {
  return date ? `/daily/${game}/${date}` : `/daily/${game}`;
}

/** The page that takes up a run where it stands. `after` is the game that its settings were taken from. */
export function runPath(game: GameName, settings: Settings & { after?: string } = {}): string {
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return `/${game}${query && `?${query}`}`;
}

export function calendarPath(game: GameName, month?: string): string {
  return `/calendar/${game}${month ? `/${month}` : ""}`;
}

export function challengePath(id: string): string {
  return `/c/${id}`;
}

/** Where a list is played. It leads to no word of the list. */
export function listPath(id: string): string {
  return `/l/${id}`;
}

const keyQuery = (key?: string): string => (key ? `?key=${encodeURIComponent(key)}` : "");

/** Where a list is managed: by its owner or, with `key`, from any device. */
export function editPath(id: string, key?: string, part = ""): string {
  return `/lists/${id}${part}${keyQuery(key)}`;
}

/** The one place for a teacher's lists, classes, rooms and whiteboard. */
export const TEACHERS_PATH = "/teach";

export const WHITEBOARD_PATH = "/whiteboard";

/** The host's scoreboard. */
export function roomPath(code: string): string {
  return `/rooms/${code}`;
}

/** Where a pupil joins a room, and then plays in it. */
export function joinPath(code: string): string {
  return `/r/${code}`;
}

/** One of a class's pages, for its teachers. With `key` it is their private link. */
export function classPath(id: string, part = "", key?: string): string {
  return `/classes/${id}${part}${keyQuery(key)}`;
}

export function pupilPath(classId: string, id: string): string {
  return classPath(classId, `/pupils/${id}`);
}

/** Where a pupil signs in, and then sees what is due. */
export const HOMEWORK_PATH = "/homework";

/** It deals an assignment's next word. */
export function homeworkPath(id: string): string {
  return `${HOMEWORK_PATH}/${id}`;
}

/** What a card's QR code holds. Without a code it leads to the homework page, and is short for a child to type. */
export function cardPath(code?: string): string {
  return code ? `/p/${code}` : "/p";
}

/** The same page, in one language's words. */
export function withLanguage(path: string, language: string): string {
  return `${path}${path.includes("?") ? "&" : "?"}language=${language}`;
}
