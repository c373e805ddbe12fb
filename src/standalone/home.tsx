import { isWhole, type KeptGame } from "../browser/journal.ts";
import { isWorthFinishing } from "../dealing/dailies.ts";
import { type GameView, gameView } from "../dealing/records.ts";
import { addDays } from "../engine/daily.ts";
import { boardText } from "../ui/board.ts";
import { listPath, WHITEBOARD_PATH } from "../ui/links.ts";
import { Feature } from "../ui/pages/feature.tsx";
import { Home } from "../ui/pages/home.tsx";
import { resultText } from "../ui/result.ts";
import { dailiesAmong, gamesIn, statsOf } from "./dealer.ts";
import { KeepOffer } from "./keeping.tsx";
import { RELEASE, SCOPE } from "./site.ts";
import { boardFor, type Page, progress, today, type Visit, wordsShown } from "./visit.ts";

/** More of the site's own lists than this would push the puzzles out of sight. */
const MOST_BUTTONS = 4;

/** The pictures further down are fetched only once they come into sight. */
function showPicturesInSight(): void {
  const watcher = new IntersectionObserver((parts) => {
    for (const { target, isIntersecting } of parts) if (isIntersecting) target.classList.add("seen");
  });
  for (const part of document.querySelectorAll(".topics, .features")) watcher.observe(part);
}

export async function homePage(visit: Visit, chosen?: Record<string, string>): Promise<Page> {
  const { say } = visit;
  const [words, now] = [wordsShown(visit), today()];
  const games = gamesIn(words.language);
  const dailies = dailiesAmong(games);
  const viewsOf = (date: string) =>
    dailies.filter(({ daily }) => daily === date).flatMap((kept) => (isWhole(kept) ? gameView(kept) : []));
  const withResult = async (view: GameView) => ({
    ...view,
    result: resultText(await boardFor(view.game), view, boardText(say, view.game)),
  });
  const begun = await Promise.all(
    viewsOf(now.date)
      .filter(({ turn }) => turn > 0)
      .map(withResult),
  );
  const stats = statsOf(games);
  const unfinished = viewsOf(addDays(now.date, -1)).filter((view) => isWorthFinishing(view, stats));
  const canStore = progress.savePreferences(progress.preferences);
  const notice = canStore ? RELEASE.standsIn && say.standalone.offline : say.standalone.cannotStore;
  const lists = RELEASE.lists.map(({ id, title }) => ({ label: title, href: listPath(id) }));
  const hasManyLists = lists.length > MOST_BUTTONS;
  const main = (
    <Home
      say={say}
      words={words}
      chosen={chosen}
      topics={RELEASE.topics}
      today={RELEASE.dailies ? { ...now, begun, unfinished, stats } : undefined}
      buttons={lists.length > 0 && !hasManyLists ? lists : undefined}
      notice={[
        notice && <p class="alert">{notice}</p>,
        hasManyLists && (
          <details class="card stack">
            <summary>{say.titles.lists}</summary>
            <div class="chips">
              {lists.map(({ label, href }) => (
                <a href={href}>{label}</a>
              ))}
            </div>
          </details>
        ),
      ]}
    >
      {!RELEASE.standsIn && (
        <div class="cards features">
          <Feature picture="own-words" title={say.titles.ownWords}>
            <p>{say.standalone.ownWords}</p>
            <a href="/lists">{say.home.makeList}</a>
          </Feature>
          <Feature picture="classroom" title={say.home.classroom}>
            <p>{say.standalone.classroom}</p>
            <a href={WHITEBOARD_PATH}>{say.titles.whiteboard}</a>
          </Feature>
          <KeepOffer say={say.keeping} scope={SCOPE} language={words.language} />
        </div>
      )}
    </Home>
  );
  const latest = (kept: KeptGame[]): string => JSON.stringify([today().date, dailiesAmong(kept).slice(-10)]);
  const shown = latest(games);
  return {
    title: say.home.title,
    main,
    onShown: showPicturesInSight,
    follow: () => latest(gamesIn(words.language)) !== shown && visit.again(),
  };
}
