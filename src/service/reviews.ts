import { LRUCache } from "lru-cache";
import type { ReviewJob } from "../coach/review.ts";
import { Problem } from "../codes.ts";
import type { StoredGame } from "../dealing/records.ts";
import type { Review } from "../games/reviews.ts";
import { viewOf } from "../games/rules.ts";
import { findListHead } from "../store/lists.ts";
import { findRoom } from "../store/rooms.ts";
import { requireGame } from "./games.ts";
import { findList } from "./lists.ts";
import type { Player, Service } from "./service.ts";

/** Shared among the reviews that are waiting, so that a whole class is served soon, with more estimates. */
const BUDGET_MS = 3000;
/** A verdict is asked for at the end of every daily, and estimates are enough for it. */
export const GLANCE_MS = 30;

const reviews = new LRUCache<string, Promise<Review | undefined>>({ max: 200 });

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
  if (list || !(settings.challenge || settings.list || settings.room || settings.assignment))
    return { source: "built-in", words: service.packs.orUsual(state.puzzle.language).answers(), secret: false };
  // A friend could have chosen any word, and so, for all that is known now, could a deleted list.
  return { source: service.packs.of(state.puzzle.language) ? "dictionary" : "unknown", words: [], secret: false };
}

async function askCoach(
  service: Service,
  player: Player,
  stored: StoredGame,
  wholeMs: number,
): Promise<Review | undefined> {
  const { jobs } = service;
  const words = await possibleAnswers(service, player, stored);
  const budgetMs = wholeMs / (jobs.waiting + 1);
  return jobs.run(player.id, "reviewGame", stored.game, stored.state, { ...words, budgetMs }).catch((error) => {
    // Searches keep to their budget, so a review passes a cap only on a server that is overloaded.
    throw error instanceof Problem ? new Problem({ code: "coach-busy" }) : error;
  });
}

export async function reviewGame(service: Service, player: Player, id: string, budgetMs = BUDGET_MS): Promise<Review> {
  const stored = await requireGame(service, player, id);
  if (viewOf(stored.game, stored.state).status === "playing") throw new Problem({ code: "game-not-over" });
  // A record from offline play can replace another under its id.
  const key = JSON.stringify([id, stored.state, budgetMs]);
  const asked = reviews.get(key) ?? askCoach(service, player, stored, budgetMs);
  reviews.set(key, asked);
  asked.catch(() => reviews.delete(key));
  const review = await asked;
  if (!review) throw new Problem({ code: "not-found", thing: "review" });
  return review;
}
