import { Problem } from "../codes.ts";
import type { Puzzle } from "../engine/game.ts";
import { type GameName, gameNamed } from "../games/rules.ts";
import { findGames } from "../store/games.ts";
import { findMembers, findPuzzles, findSeat, type MemberRow } from "../store/rooms.ts";
import { hostedRoom, progressFrom, type Room, requireRoom } from "./rooms.ts";
import type { Player, Service } from "./service.ts";

const MAX_WATCHERS = 10;

export interface Seat {
  id: string;
  name: string;
  moves: number;
  solved: number;
  failed: number;
  score: number;
  removed?: true;
}

/** Safe to project: it is made from counts, and no game is read for it. */
export interface Scoreboard {
  code: string;
  game: GameName;
  title: string;
  rounds: number;
  state: Room["state"];
  players: Seat[];
}

export type ScoreboardEvent =
  { name: "board"; data: Scoreboard } | { name: "players"; data: Pick<Scoreboard, "players"> };

function seatOf({ seat, name, moves, solved, failed, score, removed }: MemberRow): Seat {
  return { id: seat, name, moves, solved, failed, score, ...(removed === 1 && { removed: true }) };
}

export async function scoreboardOf(
  service: Service,
  { code, game, list: { title }, rounds, state }: Room,
): Promise<Scoreboard> {
  const members = await findMembers(service.store.db, { room: code });
  return { code, game, title, rounds, state, players: members.filter(({ removed }) => !removed).map(seatOf) };
}

export function checkRoomForWatcher({ store }: Service, code: string): void {
  if (store.news.count(code) >= MAX_WATCHERS) throw new Problem({ code: "too-many-streams" });
}

/** The whole scoreboard, and then whatever changes. Changes pile up as one for a slow reader, and are read when it is ready. */
export async function* watchScoreboard(
  service: Service,
  code: string,
  signal: AbortSignal,
): AsyncGenerator<ScoreboardEvent> {
  let changed: Set<string> | "everything" = "everything";
  let wake = (): void => {};
  const stop = service.store.news.listen(code, (seat) => {
    if (!seat) changed = "everything";
    else if (changed !== "everything") changed.add(seat);
    wake();
  });
  signal.addEventListener("abort", () => wake());
  try {
    while (!signal.aborted) {
      const taken: Set<string> | "everything" = changed;
      changed = new Set();
      if (taken === "everything")
        yield { name: "board", data: await scoreboardOf(service, await requireRoom(service, code)) };
      else if (taken.size > 0) {
        const members = (await Promise.all([...taken].map((seat) => findSeat(service.store.db, code, seat)))).flatMap(
          (member) => member ?? [],
        );
        if (members.length > 0) yield { name: "players", data: { players: members.map(seatOf) } };
      } else
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
    }
  } finally {
    stop();
  }
}

export interface WordResult {
  word: string;
  result: "solved" | "missed" | "unfinished" | "unreached";
  guesses: number;
  hints: number;
  points: number;
}

export interface RoomResults {
  room: Room;
  /** Each pupil's results are in the same order of words. */
  pupils: { name: string; solved: number; score: number; words: WordResult[] }[];
  /** The most missed first. */
  words: { word: string; solved: number; missed: number; hints: number }[];
}

const RESULTS = { won: "solved", lost: "missed", playing: "unfinished" } as const;

/** For the host alone, as they name the words. */
export async function resultsOf(service: Service, host: Player, code: string): Promise<RoomResults> {
  const { store } = service;
  const room = await hostedRoom(service, host, code);
  const game = gameNamed(room.game);
  const wordsOf = (puzzle: Puzzle): string => game.answers(puzzle).join(", ");
  const words = (await findPuzzles(store.db, room.code)).map(wordsOf);
  const pupils: RoomResults["pupils"] = [];
  for (const { name, solved, score, player_id, removed } of await findMembers(store.db, { room: room.code })) {
    if (removed) continue;
    const games = await findGames(store.db, { room: room.code, player_id });
    const states = new Map(games.map(({ state }) => [wordsOf(state.puzzle), state]));
    const results = words.map((word): WordResult => {
      const state = states.get(word);
      if (!state) return { word, result: "unreached", guesses: 0, hints: 0, points: 0 };
      const view = game.view(state);
      const guesses = state.moves.filter(({ type }) => type === "guess").length;
      const points = progressFrom(view, game.score(state)).score;
      return { word, result: RESULTS[view.status], guesses, hints: view.hintsUsed, points };
    });
    pupils.push({ name, solved, score, words: results });
  }

  const byWord = words.map((word, index) => {
    const results = pupils.flatMap((pupil) => pupil.words[index] ?? []);
    const count = (wanted: WordResult["result"]): number => results.filter(({ result }) => result === wanted).length;
    return {
      word,
      solved: count("solved"),
      missed: count("missed"),
      hints: results.reduce((sum, { hints }) => sum + hints, 0),
    };
  });
  return { room, pupils, words: byWord.sort((a, b) => b.missed - a.missed || b.hints - a.hints) };
}
