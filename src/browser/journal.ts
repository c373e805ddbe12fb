import { gameView, type NewGame, type Outcome, outcomeOf } from "../dealing/records.ts";
import type { Lap, PlayedGames } from "../dealing/runs.ts";
import { type Action, isRefusal, type Lexicon, play, type State, type Status } from "../engine/game.ts";
import { gameNamed } from "../games/rules.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { refusalText } from "../languages/wording.ts";
import type { Reply } from "./input-queue.ts";
import { keysFrom, recall, remember } from "./storage.ts";

/** It is stored, so may gain a field but never change one. */
export interface KeptGame extends Omit<NewGame, "state">, Outcome {
  /** Its words, one a line. */
  word: string;
  /** An old game gives this up when storage is full. */
  state?: State;
}

export type WholeGame = KeptGame & NewGame;

export const isWhole = (game?: KeptGame): game is WholeGame => game?.state !== undefined;

/** One player's games, in the browser. Each has a key of its own, so two tabs never write over each other's. */
export class Journal implements PlayedGames {
  constructor(readonly prefix: string) {}

  /** Oldest first. */
  all(): KeptGame[] {
    return keysFrom(this.prefix).flatMap((key) => recall<KeptGame>(key) ?? []);
  }

  get(id: string): KeptGame | undefined {
    return recall(this.prefix + id);
  }

  /** Says whether it will outlast the page. */
  put(game: KeptGame): boolean {
    return remember(this.prefix + game.id, game);
  }

  keep(game: NewGame): WholeGame {
    const kept = { ...game, ...outcomeOf(game), word: gameNamed(game.game).answers(game.state.puzzle).join("\n") };
    this.put(kept);
    return kept;
  }

  /** Makes a move for a turn, unless another tab has. */
  move(
    say: Pick<Catalogue, "play" | "refusals">,
    { id, turn }: { id: string; turn: number },
    action: Action,
    lexicon: Lexicon,
  ): Reply {
    const kept = this.get(id);
    if (!isWhole(kept) || kept.state.moves.length !== turn)
      return { view: isWhole(kept) ? gameView(kept) : undefined, notice: say.play.movedElsewhere };
    const state = play(gameNamed(kept.game), kept.state, action, lexicon);
    if (isRefusal(state)) return { notice: refusalText(say.refusals, state, kept.state.puzzle.language) };
    return { view: gameView(this.keep({ ...kept, state })) };
  }

  async game(id: string): Promise<KeptGame | undefined> {
    return this.get(id);
  }

  async lap(run: string, wanted?: number): Promise<Lap> {
    const games = await this.outcomes(run, wanted);
    const wordsOf = (wanted: Status): string[] =>
      games.filter(({ status }) => status === wanted).map(({ word }) => word);
    const { lap = 0, word } = games.at(-1) ?? {};
    return {
      lap,
      newest: word?.split("\n") ?? [],
      won: wordsOf("won"),
      lost: wordsOf("lost"),
      playing: wordsOf("playing"),
    };
  }

  async outcomes(run: string, wanted?: number): Promise<KeptGame[]> {
    const games = this.all().filter((game) => game.run === run);
    const lap = wanted ?? games.reduce((latest, { lap = 0 }) => Math.max(latest, lap), 0);
    return games.filter((game) => game.lap === lap);
  }

  async lost(run: string, lap: number): Promise<KeptGame[]> {
    return (await this.outcomes(run, lap)).filter(({ status }) => status === "lost");
  }
}
