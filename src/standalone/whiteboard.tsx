import type { ComponentChildren } from "preact";
import { isWhole } from "../browser/journal.ts";
import { LiveMatch, offerFullScreen } from "../browser/live-match.tsx";
import { Problem } from "../codes.ts";
import { chosenWord, dealChosen } from "../dealing/chosen.ts";
import { orderedId } from "../dealing/ordered-ids.ts";
import { withPreferences } from "../dealing/preferences.ts";
import { gameView } from "../dealing/records.ts";
import { UNKNOWN_LANGUAGE } from "../engine/alphabet.ts";
import { LEVELS } from "../engine/game.ts";
import { builtInId } from "../engine/list-ids.ts";
import { newMatch, scored, USUAL_ROUNDS } from "../engine/match.ts";
import { gameNamed } from "../games/rules.ts";
import { lettersFound, type WhiteboardGame } from "../games/whiteboard.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { gameTitle, problemText } from "../languages/wording.ts";
import { boardText } from "../ui/board.ts";
import { matchIn, matchPath, pathOfGame, type WhiteboardMatch } from "../ui/match-path.ts";
import { ownSurroundings, screenFor } from "../ui/pages/surroundings.ts";
import { MatchResult, MatchSetup, WordForm } from "../ui/pages/whiteboard.tsx";
import { listBehind, listWithClues, requireGame, resumeGame } from "./dealer.ts";
import { judgeOf } from "./judge.ts";
import { linkedLists } from "./list-link.ts";
import { plainPage } from "./plain-page.tsx";
import { loadStyles, RELEASE } from "./site.ts";
import { type Answer, type Page, progress, type Visit, wordsShown } from "./visit.ts";
import { PACKS, withWords } from "./words.ts";

/** Carries out a form. If what was entered is at fault, `again` shows the form once more with the reason. */
async function orAgain(
  say: Catalogue,
  carryOut: () => Promise<string>,
  again: (reason: string) => Page,
): Promise<Answer> {
  try {
    return await carryOut();
  } catch (error) {
    if (error instanceof Problem) return again(problemText(say, error));
    throw error;
  }
}

async function dealFromList(visit: Visit, match: WhiteboardMatch): Promise<string> {
  const kept = await resumeGame({ game: match.game, list: match.list, match: match.id }, wordsShown(visit).language);
  return isWhole(kept) ? pathOfGame(match, gameView(kept)) : matchPath(match);
}

async function dealTyped(visit: Visit, match: WhiteboardMatch): Promise<string> {
  // Like a challenge, it takes the game's options, but no level or length.
  const {
    game,
    challenge: _,
    ...settings
  } = withPreferences(progress.preferences, { game: match.game, challenge: "-" });
  const [word, { language }] = [chosenWord(`${visit.form?.get("word")}`), wordsShown(visit)];
  const dealer = { packs: PACKS, random: Math.random };
  const state = await withWords(() => dealChosen(dealer, gameNamed(game), { word }, { ...settings, language }));
  const id = orderedId(Date.now());
  const kept = progress.keep({
    id,
    game,
    state,
    settings: { ...settings, match: match.id },
    language: UNKNOWN_LANGUAGE,
  });
  return pathOfGame(match, gameView(kept));
}

function setupPage(visit: Visit, say: Catalogue): Answer | Promise<Answer> {
  const words = wordsShown(visit);
  const typed = (visit.form ? Object.fromEntries(visit.form) : visit.query) as Record<string, string>;
  const builtIn = [...LEVELS, ...RELEASE.topics].map((name) => builtInId({ language: words.language, name }));
  const lists = [...RELEASE.lists, ...linkedLists(), ...builtIn.map((id) => ({ id, title: id }))];
  if (typed.list && !lists.some(({ id }) => id === typed.list)) lists.unshift({ id: typed.list, title: typed.list });
  const form = (fault?: string): Page =>
    plainPage(say.whiteboardSetup.title, <MatchSetup {...{ say, words, lists, typed, fault }} />, {
      picture: "classroom",
    });
  if (!visit.form) return form();

  const { game, list = "", clues, teams, seconds, rounds } = typed;
  const chosen = {
    id: orderedId(Date.now()),
    game: game as WhiteboardGame,
    list: listWithClues(list, clues),
    seconds: Number(seconds),
    rounds: Number(rounds) || USUAL_ROUNDS,
  };
  const match = newMatch(chosen, Number(teams));
  return list ? orAgain(say, () => dealFromList(visit, match), form) : matchPath(match);
}

async function liveWord(visit: Visit, say: Catalogue, asked: WhiteboardMatch, id: string): Promise<ComponentChildren> {
  const kept = requireGame(id);
  if (!isWhole(kept) || kept.game !== asked.game) throw new Problem({ code: "not-found", thing: "game" });
  const [view, { list }] = [gameView(kept), await listBehind(kept)];
  const around = asked.list ? { ...ownSurroundings(say, view, list), counts: undefined } : { source: "" };
  return (
    <LiveMatch
      match={scored(asked, view, lettersFound(view))}
      screen={screenFor(say.tag, view, progress.preferences, around)}
      say={say.whiteboard}
      boardSay={boardText(say, kept.game)}
      root={document.body}
      judge={judgeOf(visit.say, kept, list)}
      onPath={visit.rename}
    />
  );
}

export async function whiteboardPage(visit: Visit, say: Catalogue): Promise<Answer> {
  const [, state, id] = visit.parts;
  if (state === undefined) return setupPage(visit, say);
  const match = matchIn(state);
  if (!match) throw new Problem({ code: "not-found", thing: "page" });
  await loadStyles(`${match.game}.css`);
  await loadStyles("whiteboard.css");
  const pageOf = (content: ComponentChildren): Page => ({
    title: `${say.whiteboardSetup.title}: ${gameTitle(say, match.game)}`,
    main: <main class="whiteboard">{content}</main>,
    game: match.game,
    fills: true,
  });
  const wordForm = (fault?: string): Page => pageOf(<WordForm say={say} match={match} fault={fault} />);

  if (id !== undefined) return pageOf(await liveWord(visit, say, match, id));
  if (match.round >= match.rounds) return pageOf(<MatchResult say={say} match={match} />);
  if (match.list) return dealFromList(visit, match);
  return visit.form ? orAgain(say, () => dealTyped(visit, match), wordForm) : wordForm();
}

offerFullScreen();
