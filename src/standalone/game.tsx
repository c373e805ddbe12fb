import { InputQueue, type QueueState } from "../browser/input-queue.ts";
import { isWhole, type KeptGame, type WholeGame } from "../browser/journal.ts";
import { LiveScreen } from "../browser/live-screen.tsx";
import { keepWaiting } from "../browser/waiting.ts";
import { settingsAfter } from "../dealing/preferences.ts";
import { gameView, outcomeOf } from "../dealing/records.ts";
import type { GameRequest } from "../dealing/settings.ts";
import { entriesShown } from "../engine/game.ts";
import { OPTION_NAMES } from "../games/rules.ts";
import { boardText } from "../ui/board.ts";
import { gamePath } from "../ui/links.ts";
import { ownSurroundings, screenFor } from "../ui/pages/surroundings.ts";
import { puzzleTitle } from "../ui/result.ts";
import { Screen, type ScreenEnding } from "../ui/screen.tsx";
import { listBehind, requireGame, resumeGame } from "./dealer.ts";
import { judgeOf, QUIET_MS } from "./judge.ts";
import { troublePage } from "./plain-page.tsx";
import { EMBEDDED, loaded, loadStyles, RELEASE } from "./site.ts";
import { boardFor, type Page, progress, typedFields, type Visit, wholeCatalogue, wordsShown } from "./visit.ts";

/** Fetched while a game is being played. */
const endings = async () =>
  (await Promise.all([loaded(import("./ending.tsx")), loadStyles("pages.css"), wholeCatalogue()]))[0];

/** It says nothing of the player, so any parent may hear it. */
function tellParent(kept: WholeGame): void {
  const view = gameView(kept);
  const { game, language, hintsUsed, settings } = view;
  const words = entriesShown(view).map(({ word }) => word);
  const result = { game, ...outcomeOf(kept), hintsUsed, words, language, daily: settings.daily ?? null };
  parent.postMessage({ type: "wordnook:result", ...result }, "*");
}

export async function gamePage(visit: Visit, kept: KeptGame): Promise<Page> {
  const { say } = visit;
  if (!isWhole(kept)) return troublePage(say, (await wholeCatalogue()).standalonePages.cleared, say.cards.result);
  const { id, game, settings } = kept;
  const { list } = await listBehind(kept);
  const [view, parts, judge] = [gameView(kept), await boardFor(game), judgeOf(say, kept, list)];
  const data = screenFor(say.tag, view, progress.preferences, ownSurroundings(say, view, list));
  const queue: InputQueue = new InputQueue(
    view,
    async (...move) => {
      const reply = await judge(...move);
      if (EMBEDDED && !reply.notice && reply.view?.status !== "playing") tellParent(requireGame(id) as WholeGame);
      if (!reply.view) follow();
      return reply;
    },
    parts,
  );

  function follow(): void {
    const now = progress.get(id);
    // Another record of its puzzle may have taken its place.
    if (isWhole(now)) queue.learn(gameView(now));
    else visit.again();
  }

  // Reloading the address of a run would deal the next word, and lose sight of this one's result.
  let isNamed = !!kept.slot;
  function onChange({ view: { turn } }: QueueState): void {
    if (isNamed || turn === 0) return;
    isNamed = true;
    if (visit.parts[0] === game) visit.rename(gamePath(id));
  }

  const ending = async (): Promise<ScreenEnding> => (await endings()).endingOf(visit, id, list, data.cluesIn);
  // Without its ending, the game's own page says what is wrong.
  const endingOrPage = (): Promise<ScreenEnding> => ending().catch(() => new Promise(visit.again));
  setTimeout(() => endings().catch(() => {}), QUIET_MS);
  const shown = { ...data, parts, say: boardText(say, game) };
  const main = (
    <main class="play">
      {view.status === "playing" ? (
        <LiveScreen {...shown} root={document.body} queue={queue} onChange={onChange} endingOf={endingOrPage} />
      ) : (
        <Screen {...shown} ending={await ending()} />
      )}
    </main>
  );
  return { title: puzzleTitle(shown.say, settings.daily), main, game, follow, onShown: () => keepWaiting(queue) };
}

const ASKABLE = ["level", "length", "language", "list", "retry", ...OPTION_NAMES];

export async function openGame(visit: Visit, request: GameRequest): Promise<Page> {
  if (request.daily && !RELEASE.dailies)
    return troublePage(visit.say, (await wholeCatalogue()).standalonePages.noDailies);
  const { after } = visit.query;
  const given = typedFields(Object.entries(visit.query).filter(([name]) => ASKABLE.includes(name)));
  const asked = { ...(after ? settingsAfter(progress.preferences, after, given) : given), ...request };
  const [kept] = await Promise.all([resumeGame(asked, wordsShown(visit).language), boardFor(request.game)]);
  return gamePage(visit, kept);
}
