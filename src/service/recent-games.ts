import type { StoredGame } from "../store/games.ts";
import type { Player } from "./service.ts";

const MAX_GAMES = 5000;

/**
 * Games as this process last wrote them, which saves reading one back for its next move. Another server may have
 * moved since, but then that turn is taken, and the database refuses it.
 */
export class RecentGames {
  private readonly games = new Map<string, { owner: string; game: StoredGame }>();

  keep({ id: owner }: Player, game: StoredGame): void {
    if (this.games.size >= MAX_GAMES) this.games.clear();
    this.games.set(game.id, { owner, game });
  }

  /** The game, if it is this player's and was left at this turn. It is forgotten until it is kept again. */
  take(player: Player, id: string, turn: number): StoredGame | undefined {
    const kept = this.games.get(id);
    this.games.delete(id);
    return kept?.owner === player.id && kept.game.state.moves.length === turn ? kept.game : undefined;
  }
}
