import type { GameView } from "../dealing/records.ts";
import { entriesShown } from "../engine/game.ts";
import { levelOfList } from "../engine/list-ids.ts";
import { placeInLap } from "../engine/run.ts";
import { counterOf } from "../games/rules.ts";
import { terminalOf } from "../games/terminal.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { gameTitle } from "../languages/wording.ts";
import { boardText, sentences } from "../ui/board.ts";
import { hanging, type Paint, padded, widthOf, wrap } from "./style.ts";

// The lines around a board, in a terminal and in a pipe.

/** Only on a list, a topic or a file: a level is too long to count through. */
export function placeText(say: Catalogue, { game, settings: { list }, tally, status }: GameView): string | undefined {
  if (!tally || !list || levelOfList(list)) return undefined;
  return say.play[counterOf(game)](placeInLap(tally, status), tally.total);
}

/** `standing` says how the run stands, or two players' score. A daily has its date instead. */
export function headingLine(say: Catalogue, { game, settings }: GameView, paint: Paint, standing?: string): string {
  const about = [settings.daily ?? standing, terminalOf(game).about?.(settings, say)].filter(Boolean).join(", ");
  return paint("bold", gameTitle(say, game, settings.daily)) + (about && `   ${paint("dim", about)}`);
}

export function clueLines(say: Catalogue, { clue, emoji }: GameView): string[] {
  return clue || emoji ? wrap(say.play.clue(sentences(emoji, clue))) : [];
}

export function statusLines(say: Catalogue, view: GameView, paint: Paint): string[] {
  const parts = terminalOf(view.game);
  const opening = view.turn === 0 && parts.opening?.(say);
  const lines = wrap(opening || parts.status(view, boardText(say, view.game)));
  return view.status === "won" ? lines.map((line) => paint("good", line)) : lines;
}

/** A finished game's words with their meanings. The status has named a lone word already. */
export function meaningLines(view: GameView, paint: Paint): string[] {
  const entries = entriesShown(view);
  if (entries.length === 1 && !entries[0]?.clue && !view.written) return [];
  const width = Math.max(...entries.map(({ word }) => widthOf(word)));
  return entries.flatMap(({ word, clue = "" }) => hanging(`${padded(paint("bold", word), width)}  `, clue));
}
