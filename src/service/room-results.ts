import { type Puzzle, type State, writtenWords } from "../engine/game.ts";
import { type AnyGame, gameNamed } from "../games/rules.ts";
import { newPace } from "../jobs/pace.ts";
import { findGames } from "../store/games.ts";
import { findMembers, findPuzzles } from "../store/rooms.ts";
import { hostedRoom, progressFrom, type Room } from "./rooms.ts";
import type { Player, Service } from "./service.ts";
import { commonest, guessesIn, wrongGuesses } from "./typed.ts";

export interface WordResult {
  word: string;
  result: "solved" | "missed" | "unfinished" | "unreached";
  guesses: number;
  hints: number;
  points: number;
  typed: string[];
}

export interface RoomResults {
  room: Room;
  /** Each pupil's results are in the same order of words. One who deleted their data has no name. */
  pupils: { name: string; solved: number; score: number; words: WordResult[] }[];
  removed: { seat: string; name: string }[];
  /** The most missed first. A word that was left unfinished is missed too. What was typed most often comes first. */
  words: { word: string; solved: number; missed: number; unfinished: number; hints: number; typed: string[] }[];
}

const RESULTS = { won: "solved", lost: "missed", playing: "unfinished" } as const;

function resultOf(game: AnyGame, word: string, state?: State): WordResult {
  if (!state) return { word, result: "unreached", guesses: 0, hints: 0, points: 0, typed: [] };
  const view = game.view(state);
  return {
    word,
    result: RESULTS[view.status],
    guesses: guessesIn(state).length,
    hints: view.hintsUsed,
    points: progressFrom(view, game.score(state)).score,
    typed: wrongGuesses(game, state),
  };
}

function totalsOf(word: string, results: WordResult[]): RoomResults["words"][number] {
  const count = (wanted: WordResult["result"]): number => results.filter(({ result }) => result === wanted).length;
  return {
    word,
    solved: count("solved"),
    missed: count("missed") + count("unfinished"),
    unfinished: count("unfinished"),
    hints: results.reduce((sum, { hints }) => sum + hints, 0),
    typed: commonest(results.flatMap(({ typed }) => typed)),
  };
}

/** For the host alone, as they name the words. */
export async function resultsOf(service: Service, host: Player, code: string): Promise<RoomResults> {
  const { db } = service.store;
  const room = await hostedRoom(service, host, code);
  const game = gameNamed(room.game);
  const wordsOf = (puzzle: Puzzle): string => writtenWords(game, puzzle).join(", ");
  const words = (await findPuzzles(db, room.code)).map(wordsOf);
  const members = await findMembers(db, { room: room.code });
  const pupils: RoomResults["pupils"] = [];
  const pace = newPace();
  for (const { name, solved, score, player_id } of members.filter(({ removed }) => !removed)) {
    const games = await findGames(db, { room: room.code, player_id });
    const states = new Map(games.map(({ state }) => [wordsOf(state.puzzle), state]));
    pupils.push({ name, solved, score, words: words.map((word) => resultOf(game, word, states.get(word))) });
    await pace();
  }
  const byWord = words.map((word, index) =>
    totalsOf(
      word,
      pupils.flatMap((pupil) => pupil.words[index] ?? []),
    ),
  );
  await pace();
  return {
    room,
    pupils,
    removed: members.filter(({ removed }) => removed).map(({ seat, name }) => ({ seat, name })),
    words: byWord.sort((a, b) => b.missed - a.missed || b.hints - a.hints),
  };
}
