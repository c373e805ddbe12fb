import { type View, viewOf } from "../engine/games.ts";
import { type Tally, tallyAfter } from "../engine/run.ts";
import type { Settings, StoredGame } from "../store/games.ts";
import { findAnswer } from "../words/built-in.ts";
import { isEnglish } from "../words/list.ts";

export type { Settings };

/** All that a front is given of a game. */
export type GameView = View & {
  id: string;
  /** In free play, starting a game with these again deals the run's next word. */
  settings: Settings;
  tally?: Tally;
};

export function gameView({ id, game, state, settings, tally }: StoredGame): GameView {
  const view: GameView = Object.assign(viewOf(game, state), { id, settings });
  if (tally) view.tally = tallyAfter(tally, view.status);
  // At the end, a word that came without a clue is still given its meaning where one is known.
  const meaning = view.answer && !view.clue && isEnglish(view.language) && findAnswer(view.answer)?.entry.clue;
  if (meaning) view.clue = meaning;
  return view;
}
