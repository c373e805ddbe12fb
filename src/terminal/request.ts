import type { GameView } from "../dealing/records.ts";
import type { GameRequest } from "../dealing/settings.ts";
import type { Entry } from "../engine/game.ts";
import { terminalOf } from "../games/terminal.ts";
import { createChallenge } from "../service/challenges.ts";
import { todayRange } from "../service/daily.ts";
import { startGame } from "../service/games.ts";
import { leftFromYesterday } from "../service/stats.ts";
import type { Sitting } from "./sitting.ts";

export interface PlayRequest extends GameRequest {
  twoPlayer?: boolean;
  /** The language of a word that a second player types. */
  language?: string;
}

/** A game of the word that the other player has typed. */
export async function dealTyped({ service, player }: Sitting, request: PlayRequest, entry: Entry): Promise<GameView> {
  const { game, language } = request;
  const challenge = await createChallenge(service, player, { game, language, ...entry });
  return (await startGame(service, player, { ...request, challenge })).view;
}

export async function yesterdayNotes(
  { say, service, player }: Sitting,
  { game, daily }: PlayRequest,
): Promise<string[]> {
  if (!daily || daily !== todayRange(service.now(), player.timeZone).earliest) return [];
  return (await leftFromYesterday(service, player, daily))
    .filter((view) => view.game === game)
    .map(({ settings }) => say.terminal.finishYesterday(`wordnook play ${game} --daily ${settings.daily}`));
}

/** What to say of a game that was begun earlier, with other settings than are now asked for. */
export function keptNotes({ say }: Sitting, request: PlayRequest, { settings }: GameView): string[] {
  const kept = terminalOf(request.game).keeps?.(request, settings, say);
  return kept ? [kept] : [];
}
