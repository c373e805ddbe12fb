import { withChanges } from "../dealing/preferences.ts";
import type { Stats } from "../dealing/stats.ts";
import { hasWordsFor } from "../engine/lists.ts";
import { GAME_NAMES, gameNamed } from "../games/rules.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { listTitle } from "../languages/wording.ts";
import { listPath } from "../ui/links.ts";
import { Calendar, calendarNamed } from "../ui/pages/calendar.tsx";
import { Help } from "../ui/pages/help.tsx";
import { ListGames } from "../ui/pages/list.tsx";
import { SettingsForm } from "../ui/pages/settings.tsx";
import { StatsCards } from "../ui/pages/stats.tsx";
import { dataPage } from "./data.tsx";
import { dailiesAmong, gamesIn, openList, statsOf } from "./dealer.ts";
import { isLink, keepLinked } from "./list-link.ts";
import { pastePage } from "./paste.tsx";
import { plainPage, troublePage } from "./plain-page.tsx";
import { RELEASE } from "./site.ts";
import { type Answer, progress, today, typedFields, type Visit, wordsShown } from "./visit.ts";
import { whiteboardPage } from "./whiteboard.tsx";
import { withWords } from "./words.ts";

// What a first game does not need.

export { exchange } from "./courier.ts";

function statsPage(visit: Visit, say: Catalogue): Answer {
  const words = wordsShown(visit);
  const stats = statsOf(gamesIn(words.language)) as Stats;
  return plainPage(say.site.stats, <StatsCards say={say} words={words} stats={stats} />);
}

function calendarPage(visit: Visit, say: Catalogue): Answer {
  const [words, { date }] = [wordsShown(visit), today()];
  const [, name = "", month = date.slice(0, 7)] = visit.parts;
  const named = calendarNamed(name, month);
  const played = dailiesAmong(gamesIn(words.language)).filter(({ game }) => game === named.game);
  const history = new Map(played.map(({ daily, status }) => [daily, status]));
  return plainPage(say.home.pastDates, <Calendar say={say} words={words} {...named} today={date} history={history} />);
}

function settingsPage({ form, query }: Visit, say: Catalogue): Answer {
  const now = progress.preferences;
  if (form) {
    progress.savePreferences(withChanges(now, typedFields(form), Date.now()));
    return "/settings?saved";
  }
  const content = <SettingsForm say={say} now={now} languages={RELEASE.languages} saved={"saved" in query} />;
  return plainPage(say.site.settings, content);
}

async function listPage(visit: Visit, say: Catalogue): Promise<Answer> {
  const [, named = ""] = visit.parts;
  const id = isLink(named) ? keepLinked(named)?.id : named;
  if (id === undefined) return troublePage(visit.say, say.standalonePages.linkDamaged);
  const { list, packs } = await openList(id);
  // So the address can always be passed on.
  if (list.link && !isLink(named)) return listPath(list.link);
  const games = await withWords(() => GAME_NAMES.filter((game) => hasWordsFor(packs, gameNamed(game), list)));
  const content = <ListGames say={say} list={{ id, size: list.entries.length }} games={games} />;
  return plainPage(listTitle(say, list), content, { wide: true });
}

/** By the first part of their paths. */
export const PAGES = new Map<string, (visit: Visit, say: Catalogue) => Answer | Promise<Answer>>([
  ["help", (_, say) => plainPage(say.site.help, <Help say={say} />)],
  ["stats", statsPage],
  ["calendar", calendarPage],
  ["settings", settingsPage],
  ["data", dataPage],
  ["l", listPage],
  ["lists", pastePage],
  ["whiteboard", whiteboardPage],
]);
