import type { CommonView } from "../engine/game.ts";
import { type Catalogue, catalogueFor } from "../languages/catalogue.ts";
import { terminalPlayer } from "../service/players.ts";
import { closeService, openService, type Player, type Service } from "../service/service.ts";

/** One visit to the terminal, from its start to leaving. */
export interface Sitting {
  say: Catalogue;
  service: Service;
  player: Player;
  score: { solved: number; failed: number };
}

/** To call after each move. A game that is still under way counts for nothing. */
export function countResult({ score }: Sitting, { status }: CommonView): void {
  if (status !== "playing") score[status === "won" ? "solved" : "failed"]++;
}

export function localCatalogue(): Promise<Catalogue> {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return catalogueFor(LC_ALL || LC_MESSAGES || LANG);
}

/** Runs `use` as the terminal's player, on the database in the data folder. */
export async function withSitting<T>(use: (sitting: Sitting) => Promise<T>): Promise<T> {
  const service = await openService(undefined, { dailyKey: process.env.WORDNOOK_DAILY_KEY });
  const say = await localCatalogue();
  try {
    return await use({
      say,
      service,
      player: await terminalPlayer(service, say.tag),
      score: { solved: 0, failed: 0 },
    });
  } finally {
    await closeService(service);
  }
}
