import type { CommonView } from "./game.ts";

export const MAX_TEAMS = 4;
export const USUAL_TEAMS = 2;
/** Of a match, and of a room. */
export const MAX_ROUNDS = 50;
export const USUAL_ROUNDS = 10;
/** For finishing a word, on top of a point for each letter found. */
export const SOLVING_BONUS = 3;

/** Teams that take turns at one board. */
export interface Match {
  scores: number[];
  /** Whose turn it is, from 0. */
  team: number;
  /** How many words are behind it, and how many it has. */
  round: number;
  rounds: number;
  /** The game's turn, and its letters found, when the scores were last brought up to date. */
  turn: number;
  found: number;
}

export function newMatch<M extends Pick<Match, "rounds">>(chosen: M, teams: number): M & Match {
  return { ...chosen, scores: Array(teams).fill(0), team: 0, round: 0, turn: 0, found: 0 };
}

export function passed<M extends Match>(match: M): M {
  return { ...match, team: (match.team + 1) % match.scores.length };
}

/** A guess scores and ends the turn, and a hint does neither. Doing it twice changes nothing, so a reload is safe. */
export function scored<M extends Match>(match: M, { turn, last, status }: CommonView, found: number): M {
  if (turn <= match.turn) return match;
  const seen = { ...match, turn, found };
  if (last?.type !== "guess") return seen;
  const points = Math.max(0, found - match.found) + (status === "won" ? SOLVING_BONUS : 0);
  const scores = match.scores.map((score, team) => (team === match.team ? score + points : score));
  return status === "playing" ? passed({ ...seen, scores }) : { ...seen, scores };
}

/** The teams take turns to open a word, as the first go is worth more in some games and less in others. */
export function nextRound<M extends Match>(match: M): M {
  const round = match.round + 1;
  return { ...match, round, team: round % match.scores.length, turn: 0, found: 0 };
}

export function leaders({ scores }: Match): number[] {
  return [...scores.keys()].filter((team) => scores[team] === Math.max(...scores));
}
