import { gameNamed, viewOf } from "../engine/games.ts";
import type { Puzzle } from "../engine/types.ts";
import { findGames } from "../store/games.ts";
import { findMembers, type RoomRow } from "../store/rooms.ts";
import { progressFrom } from "./room-play.ts";
import type { Service } from "./service.ts";

export interface WordResult {
  word: string;
  result: "solved" | "missed" | "unfinished" | "not reached";
  guesses: number;
  hints: number;
  points: number;
}

export interface RoomResults {
  /** Each pupil's results are in the same order of words. */
  pupils: { name: string; solved: number; score: number; words: WordResult[] }[];
  /** The most missed first. */
  words: { word: string; solved: number; missed: number; hints: number }[];
}

const RESULTS = { won: "solved", lost: "missed", playing: "unfinished" } as const;

export async function resultsOf({ store }: Service, room: RoomRow): Promise<RoomResults> {
  const words = (JSON.parse(room.puzzles) as Puzzle[]).map(({ word }) => word);
  const pupils: RoomResults["pupils"] = [];
  for (const { name, solved, score, player_id, removed } of await findMembers(store.db, { room: room.code })) {
    if (removed) continue;
    const games = await findGames(store.db, { room: room.code, player_id });
    const results = words.map((word): WordResult => {
      const state = games.find((game) => game.state.puzzle.word === word)?.state;
      if (!state) return { word, result: "not reached", guesses: 0, hints: 0, points: 0 };
      const view = viewOf(room.game, state);
      const guesses = state.moves.filter(({ type }) => type === "guess").length;
      const points = progressFrom(view, gameNamed(room.game).rules.score(state)).score;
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
  return { pupils, words: byWord.sort((a, b) => b.missed - a.missed || b.hints - a.hints) };
}
