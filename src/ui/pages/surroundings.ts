import type { Preferences } from "../../dealing/preferences.ts";
import type { GameView } from "../../dealing/records.ts";
import { arranged } from "../../engine/keyboards.ts";
import type { WordList } from "../../engine/lists.ts";
import { counterOf } from "../../games/rules.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { listTitle } from "../../languages/wording.ts";
import { gamePath } from "../links.ts";
import type { ScreenData } from "../screen.tsx";

// What a game's screen shows besides the game: where its words are from, and how they look.

type ListHead = Omit<WordList, "entries" | "facts">;

export type Surroundings = Pick<ScreenData, "source" | "counts" | "picture" | "cluesIn" | "lowerCase"> & {
  alphabetical?: boolean;
};

/** What a list chooses for its players. */
export function chosenByList(list?: ListHead): Partial<Surroundings> {
  return {
    picture: list?.picture,
    cluesIn: list?.cluesIn,
    lowerCase: list?.lowerCase,
    alphabetical: list?.alphabetical,
  };
}

/** Of a daily, or of free play. `list` is the one that it names, unless that has gone. */
export function ownSurroundings(
  say: Pick<Catalogue, "tag" | "format" | "listTitles" | "around">,
  { game, settings, language }: GameView,
  list?: ListHead,
): Surroundings {
  const builtIn = (title: string): Surroundings => ({
    source: language === say.tag ? title : `${title} · ${say.format.language(language)}`,
    cluesIn: language,
  });
  if (settings.daily) return builtIn(say.format.date(settings.daily));
  if (settings.list === undefined) return builtIn(say.listTitles[settings.level ?? "medium"]);
  if (!list) return { source: say.around.deletedList };
  const source = listTitle(say, list);
  return list.kind === "level" ? builtIn(source) : { ...chosenByList(list), source, counts: counterOf(game) };
}

/** All that a game's screen is made from, for someone who reads the language `tag`. */
export function screenFor(tag: string, view: GameView, chosen: Preferences, surroundings: Surroundings): ScreenData {
  const { picture = chosen.picture, lowerCase, alphabetical, ...around } = surroundings;
  const layout = arranged(view.keys, tag, alphabetical || chosen.keyboard !== undefined);
  return {
    view,
    path: gamePath(view.id),
    draft: "",
    picture,
    ...(layout !== view.keys && { layout }),
    ...((lowerCase || chosen.letters) && { lowerCase: true }),
    ...around,
  };
}
