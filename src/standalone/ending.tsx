import type { WholeGame } from "../browser/journal.ts";
import { leftToFinish } from "../dealing/dailies.ts";
import { type GameView, gameView } from "../dealing/records.ts";
import { lapSummary } from "../dealing/runs.ts";
import { stockOf } from "../dealing/stock.ts";
import { seededRandom } from "../engine/random.ts";
import type { RunSummary } from "../engine/run.ts";
import { gameNamed } from "../games/rules.ts";
import { boardText } from "../ui/board.ts";
import { Ending } from "../ui/ending.tsx";
import { gamePath, runPath } from "../ui/links.ts";
import { afterDaily, afterFreePlay, type OnwardText, type Particulars } from "../ui/pages/onward.tsx";
import { shareText } from "../ui/result.ts";
import type { ScreenEnding } from "../ui/screen.tsx";
import { publicAddress } from "./addresses.ts";
import { dailiesAmong, gamesIn, type LinkedList, listBehind, requireGame, statsOf } from "./dealer.ts";
import { EMBEDDED } from "./site.ts";
import { boardFor, progress, today, type Visit, wholeCatalogue, wordsShown } from "./visit.ts";
import { PACKS, withWords } from "./words.ts";

async function summaryAfter(kept: WholeGame): Promise<RunSummary | undefined> {
  const { list, packs } = await listBehind(kept);
  if (!list || list.kind === "level") return undefined;
  return withWords(() => {
    const random = seededRandom(kept.id);
    return lapSummary(progress, stockOf({ packs, random }, gameNamed(kept.game), list, kept.settings), kept, random);
  });
}

async function particularsOf(visit: Visit, say: OnwardText, kept: WholeGame, view: GameView): Promise<Particulars> {
  const finished = { say, words: wordsShown(visit, view.language), view };
  if (!kept.slot)
    return afterFreePlay(finished, await summaryAfter(kept).catch(() => undefined), "summary" in visit.query);
  const [now, games] = [today(), gamesIn(view.language)];
  const begun = dailiesAmong(games).filter(({ daily }) => daily === now.date);
  const [stats, [next]] = [statsOf(games)?.[kept.game], leftToFinish(begun, kept.game)];
  return afterDaily(finished, { today: now, stats, score: kept.score ?? undefined, next });
}

export async function endingOf(visit: Visit, id: string, list?: LinkedList, cluesIn?: string): Promise<ScreenEnding> {
  const say = await wholeCatalogue();
  const kept = requireGame(id) as WholeGame;
  const { game, settings } = kept;
  const view = await withWords(() => gameView(kept, PACKS)).catch(() => gameView(kept));
  const { path = "", news, onward, msLeft } = await particularsOf(visit, say, kept, view);
  // A link that carries a list is too long to go with a result.
  const text = shareText(
    await boardFor(game),
    view,
    boardText(say, game),
    settings.daily,
    list?.link ? "" : publicAddress(path),
  );
  const inFrame = onward.filter(({ href }) => href.startsWith(runPath(game)) || href.startsWith(gamePath(id)));
  const around = EMBEDDED ? { onward: inFrame } : { onward, msLeft, share: { text, first: !!settings.daily } };
  const content = (
    <section class="result">
      <Ending say={say} view={view} cluesIn={cluesIn} {...around}>
        {news}
      </Ending>
    </section>
  );
  return { content, leads: news !== undefined || view.answers !== undefined };
}
