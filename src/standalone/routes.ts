import { Problem } from "../codes.ts";
import { withChanges } from "../dealing/preferences.ts";
import { CHOICES } from "../games/choices.ts";
import { GAME_NAMES } from "../games/rules.ts";
import { runPath } from "../ui/links.ts";
import { listWithClues, requireGame } from "./dealer.ts";
import { gamePage, openGame } from "./game.tsx";
import { homePage } from "./home.tsx";
import { loaded, loadStyles, RELEASE, Unreachable } from "./site.ts";
import { type Answer, progress, today, type Visit, wholeCatalogue } from "./visit.ts";

/** A browser remembers a form for Back, but the home page is drawn anew. */
let lastChosen: Record<string, string> | undefined;

function switchLanguage({ say, form }: Visit): string {
  const before = progress.preferences;
  const words = `${form?.get("words")}`;
  if (lastChosen) lastChosen = { ...lastChosen, clues: "" };
  const after = { ...before, words: words === say.tag ? undefined : words };
  progress.savePreferences(withChanges(before, after, Date.now()));
  return `${form?.get("next") ?? "/"}`;
}

/** Where the home page's choice of a game and a level or topic leads. */
function freePlayPath({ say, parts: [, id = ""], query }: Visit): string | undefined {
  const game = GAME_NAMES.find((each) => each === query.game);
  if (!game) return undefined;
  lastChosen = query;
  const way = CHOICES[game].ways?.(say).name;
  return runPath(game, { list: listWithClues(id, query.clues), ...(way && query[way] && { [way]: query[way] }) });
}

/** What the first script holds is answered at once. The other pages are fetched when one is asked for. */
export async function answer(visit: Visit): Promise<Answer> {
  const [section = "", name, date] = visit.parts;
  const game = GAME_NAMES.find((each) => each === (section === "daily" ? name : section));
  if (game) return openGame(visit, section === "daily" ? { game, daily: date ?? today().date } : { game });
  if (section === "") return homePage(visit, lastChosen);
  if (section === "language" && visit.form) return switchLanguage(visit);
  if (section === "games" && (progress.get(name ?? "") || !RELEASE.standsIn)) return gamePage(visit, requireGame(name));
  const chosen = section === "l" && freePlayPath(visit);
  if (chosen) return chosen;
  if (RELEASE.standsIn && section !== "help" && section !== "l") throw new Unreachable();

  const [{ PAGES }, say] = await Promise.all([
    loaded(import("./pages.tsx")),
    wholeCatalogue(),
    loadStyles("pages.css"),
  ]);
  const page = PAGES.get(section);
  if (!page) throw new Problem({ code: "not-found", thing: "page" });
  return page(visit, say);
}
