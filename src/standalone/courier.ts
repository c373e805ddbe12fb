import type { KeptGame, WholeGame } from "../browser/journal.ts";
import { request } from "../browser/request.ts";
import { forget, KEPT, remember } from "../browser/storage.ts";
import type { NewGame } from "../dealing/records.ts";
import { welcomeUpdate } from "./keeping.tsx";
import { type DevicePreferences, Progress } from "./progress.ts";
import { OFFLINE_PATH } from "./release.ts";

// Takes games that were played offline to the server, and brings back what offline play should start from.

/** What the server tells a device that is kept for offline play. */
export interface Briefing {
  preferences: DevicePreferences;
  /** The player's games of the latest daily puzzles. */
  dailies: NewGame[];
}

/** `sent` is how many of its moves the server has been told of. */
type Carried = KeptGame & { sent?: number };

const progress = new Progress("/");

/** The server has the game, or will never take it. At any other status it may, later. */
const SETTLED = [201, 204, 400, 413, 422];

function isUnsent(game: Carried): game is WholeGame {
  const moves = game.state?.moves.length;
  return !!moves && moves !== game.sent;
}

/** Says whether the server had news of any. Sending one twice does no harm. */
async function deliver(): Promise<boolean> {
  let isNews = false;
  for (const { id, game, settings, word, state } of progress.all().filter(isUnsent)) {
    const played = { id, game, settings, words: word.split("\n"), moves: state.moves };
    const reply = await request(`${OFFLINE_PATH}/games`, played);
    if (!reply || !SETTLED.includes(reply.status)) break;
    const now = progress.get(id);
    if (now) progress.put({ ...now, sent: state.moves.length } as Carried);
    isNews ||= reply.status === 201;
  }
  return isNews;
}

/** Once the server has seen this device's record of a puzzle, its own is the one that stands. */
function takeUp({ preferences, dailies }: Briefing): void {
  progress.savePreferences(preferences);
  for (const daily of dailies) {
    const own = progress.inSlot(daily.slot);
    if (own && isUnsent(own)) continue;
    if (own && own.id !== daily.id) forget(progress.prefix + own.id);
    progress.keep({ ...daily, sent: daily.state.moves.length } as NewGame);
  }
}

/** Nothing, if the server is out of reach. Otherwise whether it has gained a game. */
export async function exchange(): Promise<boolean | undefined> {
  try {
    const isNews = await deliver();
    const reply = await request(`${OFFLINE_PATH}/briefing`);
    if (reply?.status === 200) takeUp(JSON.parse(reply.text));
    // At 403 a pupil is signed in, and the games wait for the browser's own player.
    return reply?.status === 200 || reply?.status === 403 ? isNews : undefined;
  } catch {
    return undefined;
  }
}

/** For the server's own pages. One that was made before a game arrived is out of date. */
export async function visit(): Promise<void> {
  remember(KEPT, true);
  const showsGames = /^\/($|stats|calendar|daily|games\/[^/]+$)/.test(location.pathname);
  const isNews = await exchange();
  // Free play that is under way goes on at the server from now on.
  for (const game of progress.all() as Carried[])
    if (game.status === "playing" && !game.slot && game.sent && !isUnsent(game)) forget(progress.prefix + game.id);
  if (isNews && showsGames) location.reload();
  if (location.pathname === "/") await welcomeUpdate("/");
}
