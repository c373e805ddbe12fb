import { resumeGame } from "../service/games.ts";
import { playDailies } from "./daily.ts";
import { keptNotes, type PlayRequest } from "./request.ts";
import { playRun } from "./run.ts";
import { type Exit, withScreen } from "./screen.ts";
import type { Sitting } from "./sitting.ts";
import { playPair } from "./two-players.ts";

/** Plays in a real terminal. `notes` are said above the first move. */
export async function playOnScreen(sitting: Sitting, request: PlayRequest, notes: readonly string[]): Promise<Exit> {
  if (request.twoPlayer) return withScreen((screen) => playPair(sitting, screen, request));
  // Dealt before the screen is taken over, so that a refusal is read on the usual one.
  const start = await resumeGame(sitting.service, sitting.player, request);
  const first = { start, notes: [...notes, ...keptNotes(sitting, request, start)] };
  const { daily } = request;
  return withScreen((screen) =>
    daily ? playDailies(sitting, screen, daily, first) : playRun(sitting, screen, request, first),
  );
}
