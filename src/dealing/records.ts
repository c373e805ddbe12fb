import type { State, Status } from "../engine/game.ts";
import type { Packs } from "../engine/packs.ts";
import { type Tally, tallyAfter } from "../engine/run.ts";
import { type GameName, gameNamed, type Settings, type View, viewOf } from "../games/rules.ts";

// A game as it is kept, in a database or in a browser.

export interface StoredGame {
  id: string;
  game: GameName;
  settings: Settings;
  state: State;
  tally?: Tally;
  /** In free play. */
  run?: string;
  lap?: number;
}

/** A game belongs in a slot that is played once, or in a lap of a run. */
export interface NewGame extends StoredGame {
  slot?: string;
  place?: number;
  onTime?: boolean;
  /** Whose statistics it counts in. */
  language?: string;
}

/** A puzzle that is ready to be kept as a player's game. */
export type Dealt = Omit<NewGame, "id" | "game" | "settings">;

/** All that a front is given of a game. */
export type GameView = View & {
  id: string;
  /** In free play, starting a game with these again deals the run's next word. */
  settings: Settings;
  tally?: Tally;
};

export function gameView({ id, game, state, settings, tally }: StoredGame, packs?: Pick<Packs, "meaningOf">): GameView {
  const view: GameView = Object.assign(viewOf(game, state), { id, settings });
  if (tally) view.tally = tallyAfter(tally, view.status);
  // At the end, a word that came without a clue is still given its meaning where one is known.
  const meaningOf = (word: string): string => packs?.meaningOf(word, view.language) ?? "";
  const meaning = view.answer && !view.clue && meaningOf(view.answer);
  if (meaning) view.clue = meaning;
  if (view.answers) view.meanings = view.answers.map((word, at) => view.meanings?.[at] || meaningOf(word));
  return view;
}

/** Only a win has a score. */
export interface Outcome {
  status: Status;
  score: number | null;
}

export function outcomeOf({ game, state }: Pick<StoredGame, "game" | "state">): Outcome {
  const { status } = viewOf(game, state);
  return { status, score: status === "won" ? gameNamed(game).score(state) : null };
}

/** One game of a puzzle that is played only once. */
export interface SlotRecord extends Pick<NewGame, "id" | "onTime"> {
  status: Status;
  moves: number;
}

/** Of two records of one puzzle, the one that stands sorts first. */
export function byPrecedence(a: SlotRecord, b: SlotRecord): number {
  const merits = ({ status, onTime = false, moves }: SlotRecord): number[] =>
    status === "playing" ? [0, moves, Number(onTime)] : [1, Number(status === "won" && onTime), 0];
  const [ofA, ofB] = [merits(a), merits(b)];
  const difference = ofB.map((merit, index) => merit - (ofA[index] ?? 0)).find((each) => each !== 0);
  return difference ?? (a.id < b.id ? -1 : Number(a.id > b.id));
}
