import type { GameView } from "../dealing/records.ts";
import { capitals } from "../engine/alphabet.ts";
import { takesOneWord } from "../engine/game.ts";
import { type RunSummary, summaryWords } from "../engine/run.ts";
import { gameNamed } from "../games/rules.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { gameTitle } from "../languages/wording.ts";
import { resumeGame, runSummary } from "../service/games.ts";
import { type Page, showPage } from "./page.ts";
import type { PlayRequest } from "./request.ts";
import { resultPage } from "./result.ts";
import type { Exit, Screen } from "./screen.ts";
import type { Sitting } from "./sitting.ts";
import { type Paint, wrap } from "./style.ts";
import { playGame, type Round } from "./turns.ts";

/** Of each kind, so that a long list's summary fits the screen. */
const WORDS_SHOWN = 40;

function summaryPage(say: Catalogue, { game, language }: GameView, summary: RunSummary, paint: Paint): Page {
  const { solved, missed } = summary;
  const { keys, summary: text } = say.terminal;
  const byKind = summaryWords(summary);
  function listed(kind: "solved" | "missed"): string[] {
    const words = byKind[kind].map((word) => capitals(word, language));
    const shown = words.slice(0, WORDS_SHOWN);
    return words.length > 0 ? ["", ...wrap(text[kind](shown, words.length - shown.length))] : [];
  }
  const lines = (): string[] => [
    paint("bold", gameTitle(say, game)),
    "",
    ...wrap(text.ended(solved.length, solved.length + missed.length)).map((line) => paint("good", line)),
    ...listed("solved"),
    ...listed("missed"),
  ];
  return missed.length > 0 ? { lines, enter: keys.retry, tab: keys.tabAgain } : { lines, enter: keys.again };
}

/** Free play, game after game. A list, a topic or a file ends with a summary, and an offer to retry what was missed. */
export async function playRun(sitting: Sitting, screen: Screen, request: PlayRequest, first: Round): Promise<Exit> {
  const { say, service, player } = sitting;
  const { keys } = say.terminal;
  const next = takesOneWord(gameNamed(request.game)) ? keys.nextWord : keys.nextPuzzle;
  let round = first;
  let retry: string | undefined;
  for (;;) {
    const finish = await playGame(sitting, screen, round);
    if (typeof finish === "string") return finish;
    const { view } = finish;
    const summary = await runSummary(service, player, view.id);
    const enter = summary?.ended ? keys.summary : next;
    let choice = await showPage(sitting, screen, resultPage(say, screen, finish, { enter }));
    if (choice === "enter" && summary?.ended) {
      choice = await showPage(sitting, screen, summaryPage(say, view, summary, screen.paint));
      retry = choice === "enter" && summary.missed.length > 0 ? view.id : undefined;
    }
    if (choice === "back" || choice === "gone") return choice;
    round = { start: await resumeGame(service, player, { ...request, retry }), previous: view };
  }
}
