import type { GameView } from "../dealing/records.ts";
import { MAX_TEAMS, type Match } from "../engine/match.ts";
import { lettersFound, WHITEBOARD_GAMES, type WhiteboardGame } from "../games/whiteboard.ts";
import { WHITEBOARD_PATH } from "./links.ts";

// A whiteboard's match is all in its address. So a reload keeps the scores, and the server stores none.

export interface WhiteboardMatch extends Match {
  /** Names its run, so that no word comes twice. */
  id: string;
  game: WhiteboardGame;
  /** Empty, where the teacher types each word. */
  list: string;
  /** For a turn, or 0 for no limit. */
  seconds: number;
}

/** Where its next word is dealt, or its result shown. With a game's id, where that is played. */
export function matchPath(match: WhiteboardMatch, gameId?: string): string {
  const { game, list, id, seconds, rounds, round, team, turn, found, scores } = match;
  const state = [game, list, id, seconds, rounds, round, team, turn, found, ...scores].join("_");
  return [WHITEBOARD_PATH, state, gameId].filter(Boolean).join("/");
}

/** Reads the part of such an address that holds the match. */
export function matchIn(state: string): WhiteboardMatch | undefined {
  if (!/^[a-z]+_[a-z\d-]{0,64}_[a-z\d]{1,32}(_\d{1,5}){7,}$/.test(state)) return undefined;
  const [name, list = "", id = "", ...figures] = state.split("_");
  const [seconds = 0, rounds = 0, round = 0, team = 0, turn = 0, found = 0, ...scores] = figures.map(Number);
  const game = WHITEBOARD_GAMES.find((each) => each === name);
  if (!game || team >= scores.length || scores.length > MAX_TEAMS) return undefined;
  return { game, list, id, seconds, rounds, round, team, turn, found, scores };
}

/** A head start is nobody's points, and a short list ends the match early. */
export function pathOfGame(match: WhiteboardMatch, view: GameView): string {
  const rounds = Math.min(match.rounds, view.tally?.total ?? match.rounds);
  return matchPath({ ...match, rounds, turn: view.turn, found: lettersFound(view) }, view.id);
}
