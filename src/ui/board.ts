import type { JSX } from "preact";
import { capitals, keysOf, spells } from "../engine/alphabet.ts";
import type { CommonView } from "../engine/game.ts";
import type { GameName, ViewOf } from "../games/rules.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { cased } from "./lettering.ts";

/** The sentences that a game's page has: those of every game, and its own. */
export type BoardText<Name extends GameName = GameName> = Catalogue["play"] & Catalogue["games"][Name]["board"];

export function boardText<Name extends GameName>(say: Pick<Catalogue, "play" | "games">, game: Name): BoardText<Name> {
  return { ...say.play, ...say.games[game].board };
}

export interface BoardProps<Name extends GameName = GameName> {
  view: ViewOf<Name>;
  say: BoardText<Name>;
  /** The game's own page, below which its forms are posted. */
  path: string;
  /** What is typed but not yet accepted. */
  draft: string;
  /** For a board of loose tiles: how often they have been shuffled, and the tile that each letter of the draft was tapped on. */
  order?: number;
  taps?: readonly (number | undefined)[];
  picture?: string;
  /** The view's keys, as this player has them laid out. */
  layout?: string[][];
  /** The clues' language, or `pictures`, where that is known. */
  cluesIn?: string;
  /** A script is listening, so elements with `data-key` or `data-do` work. */
  live?: boolean;
}

/** A game as a page shows it. It goes to the browser, so uses none of the game's rules. */
export interface BoardParts<Name extends GameName = GameName> extends Narrator<Name> {
  Board(props: BoardProps<Name>): JSX.Element;
  /** Shown while the game is under way. */
  Controls(props: BoardProps<Name>): JSX.Element;
  Legend?(props: { say: BoardText<Name>; lowerCase?: boolean }): JSX.Element;
  /** Its board shows the clue and the picture, so the screen does not. */
  showsClue?: true;
  /** How many letters are typed before Enter. Without it, each letter is a guess. */
  draftLength?(view: ViewOf<Name>): number;
  /** The letters that hints have fixed at the start of the draft. */
  givenLetters?(view: ViewOf<Name>): string[];
  /** A draft, where two typed letters may stand for one. */
  respelt?(typed: readonly string[], view: ViewOf<Name>): string[];
  /** How many places its longest line has, where that may be a whole phrase. */
  places?(view: ViewOf<Name>): number;
}

type PlayText = Catalogue["play"];

/** A game in words, the same on a page and in a terminal. */
export interface Narrator<Name extends GameName = GameName> {
  /** How the game stands after its latest move, in a sentence or two. */
  status(view: ViewOf<Name>, say: BoardText<Name>): string;
  /** How it was won, in a few words that give nothing away. */
  solved(view: ViewOf<Name>, say: BoardText<Name>): string;
  /** Whatever made it easier than usual, in whole sentences. */
  advantages?(view: ViewOf<Name>, say: BoardText<Name>): string;
  /** What the latest move changed on the board, for those who cannot see it. */
  spoken?(view: ViewOf<Name>, say: BoardText<Name>): string;
  /** A finished game's result as a figure, such as `3/6`. */
  figure?(view: ViewOf<Name>): string;
  /** A finished game as rows of marks, all of one length, to share. */
  grid(view: ViewOf<Name>): string[];
}

/** Such as `3/6`, or `X/6` for a game that was not won. */
export function outOf({ status }: CommonView, count: number, most: number): string {
  return `${status === "won" ? count : "X"}/${most}`;
}

/** The lives that are left, and those that were lost, as a row of marks. */
export function livesRow(left: number, lives: number): string {
  return "c".repeat(left).padEnd(lives, "w");
}

export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

/** A row of places, as it is read out. */
export function patternText(say: PlayText, pattern: readonly (string | null)[], language: string): string {
  return pattern.map((place) => (place === " " ? say.space : capitals(place ?? "", language) || say.blank)).join(", ");
}

/** The row that is being typed, as it is read out. */
export function draftText(
  say: PlayText,
  pattern: readonly (string | null)[],
  typed: readonly string[],
  language: string,
): string {
  return sentences(
    typed.length > 0 ? say.draft(patternText(say, typed, language)) : say.emptyDraft,
    pattern.some(Boolean) && say.known(patternText(say, pattern, language)),
  );
}

/** What a game of one word says for itself. */
interface OwnSentences {
  /** What to do, said before the first move. */
  opening: string;
  /** The outcome of a guess that did not win. */
  guessed(text: string): string;
  won(answer: string): string;
}

/** The status of a game of one word. */
export function wordStatus(view: CommonView, say: PlayText, own: OwnSentences): string {
  const { last, alphabet, status, hintsUsed } = view;
  const answer = cased(view.written?.[0] ?? view.answer ?? "", view);
  const hints = hintsUsed > 0 && say.hintsUsed(hintsUsed);
  if (status === "lost") return sentences(last?.type !== "give-up" && say.notThisTime, say.wordWas(answer), hints);
  if (status === "won") {
    const typed = last?.type === "guess" ? last.text : "";
    const another = keysOf(typed, alphabet).length > 1 && !spells(typed, answer, alphabet);
    return sentences(another ? say.anotherAnswer(cased(typed, view), answer) : own.won(answer), hints);
  }
  if (last?.type === "guess") return own.guessed(last.text);
  if (last?.letter) return say.hintedLetter((last.place ?? 0) + 1, cased(last.letter, view));
  return last ? say.hereIsClue : own.opening;
}

/** What a game of several words says of its end, if it has come. */
export function endStatus({ status, last, hintsUsed }: CommonView, say: PlayText, won: string, lost: string): string {
  const hints = hintsUsed > 0 && say.hintsUsed(hintsUsed);
  if (status === "playing") return "";
  return status === "won" ? sentences(won, hints) : sentences(last?.type !== "give-up" && say.notThisTime, lost, hints);
}
