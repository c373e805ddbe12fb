import { ReviewQueue } from "../coach/queue.ts";
import type { ReviewJob } from "../coach/review.ts";
import { Problem } from "../codes.ts";
import type { Review } from "../games/reviews.ts";
import { viewOf } from "../games/rules.ts";
import type { StoredGame } from "../store/games.ts";
import { findListHead } from "../store/lists.ts";
import { findRoom } from "../store/rooms.ts";
import { requireGame } from "./games.ts";
import { findList } from "./lists.ts";
import type { Player, Service } from "./service.ts";

/** Shared among the reviews that are waiting, so that a whole class is served soon, with more estimates. */
const BUDGET_MS = 3000;

const queue = new ReviewQueue();

async function possibleAnswers(
  service: Service,
  player: Player,
  { settings, state }: StoredGame,
): Promise<Pick<ReviewJob, "source" | "words" | "secret">> {
  const listId = settings.room ? (await findRoom(service.store.db, settings.room))?.list_id : settings.list;
  const list = await findList(service, listId);
  if (list && list.kind !== "level") {
    const stored = await findListHead(service.store.db, list.id);
    return {
      source: "list",
      words: list.entries.map(({ word }) => word),
      secret: stored !== undefined && stored.player_id !== player.id,
    };
  }
  if (list || !(settings.challenge || settings.list || settings.room))
    return { source: "built-in", words: service.packs.usual.answers(), secret: false };
  // A friend could have chosen any word, and so, for all that is known now, could a deleted list.
  return { source: service.packs.of(state.puzzle.language) ? "dictionary" : "unknown", words: [], secret: false };
}

export async function reviewGame(service: Service, player: Player, id: string): Promise<Review> {
  const stored = await requireGame(service, player, id);
  const { game, state } = stored;
  if (viewOf(game, state).status === "playing") throw new Problem({ code: "game-not-over" });

  const review = await queue.review(id, async (waiting) => ({
    views: Array.from({ length: state.moves.length + 1 }, (_, turn) =>
      viewOf(game, { ...state, moves: state.moves.slice(0, turn) }),
    ),
    ...(await possibleAnswers(service, player, stored)),
    budgetMs: BUDGET_MS / waiting,
  }));
  if (!review) throw new Problem({ code: "not-found", thing: "review" });
  return review;
}
