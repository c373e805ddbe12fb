import { capitals, characters } from "../engine/alphabet.ts";
import type { Mark } from "../engine/marks.ts";
import type { AnagramView } from "../games/anagram/rules.ts";
import { type HangmanView, keyMarks } from "../games/hangman/rules.ts";
import type { GameName, View, ViewOf } from "../games/rules.ts";
import type { WordGuessView } from "../games/wordguess/rules.ts";
import { MARK_NAMES } from "../messages/play.ts";
import { gallows } from "./gallows.ts";
import { type Paint, wrap } from "./style.ts";

const GAP = "     ";
const BRACKETS: Record<Mark, string> = { c: "[]", m: "()", w: "  " };

function spaced(places: readonly (string | null)[], language: string): string {
  return places.map((place) => capitals(place ?? "_", language)).join(" ");
}

/** Like `spaced`, but a phrase is broken between its words to fit beside `margin` other columns. */
function spacedLines(places: readonly (string | null)[], language: string, margin = 0): string[] {
  const unbroken = spaced(places, language).replaceAll("   ", "\t").replaceAll(" ", "\0").replaceAll("\t", "   ");
  return wrap(unbroken, margin).map((line) => line.replaceAll("\0", " ").trimEnd());
}

function tile(letter: string, mark: Mark, language: string, paint: Paint): string {
  return paint(mark, BRACKETS[mark][0] + capitals(letter, language) + BRACKETS[mark][1]);
}

/** A letter that is known not to be in the word leaves the keyboard. */
function keyboard({ keys, language }: View, marks: Record<string, Mark>, paint: Paint): string[] {
  const key = (letter: string): string => {
    const mark = marks[letter];
    return mark ? tile(mark === "w" ? "." : letter, mark, language, paint) : ` ${capitals(letter, language)} `;
  };
  return keys.map((row, index) => " ".repeat(index) + row.map(key).join(""));
}

function beside(left: string[], width: number, right: string[]): string[] {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) =>
    `${left[row] ?? " ".repeat(width)}${GAP}${right[row] ?? ""}`.trimEnd(),
  );
}

function hangman(view: HangmanView, paint: Paint): string[] {
  const { language, pattern, misses, wrongWords, lives, livesLeft } = view;
  const picture = gallows(view);
  const facts = [
    "",
    ...spacedLines(pattern, language, (picture[0]?.length ?? 0) + GAP.length).map((line) => paint("bold", line)),
    "",
    `Lives:  ${livesLeft} of ${lives}`,
    `Misses: ${paint("bad", capitals([...misses, ...wrongWords].join(" "), language))}`,
  ];
  return [...beside(picture, picture[0]?.length ?? 0, facts), "", ...keyboard(view, keyMarks(view), paint)];
}

function wordguess(view: WordGuessView, paint: Paint): string[] {
  const { language, length, rows, guessesLeft, pattern } = view;
  const filled = rows.map(({ word, marks }) =>
    characters(word, language)
      .map((letter, place) => tile(letter, marks[place] as Mark, language, paint))
      .join(" "),
  );
  const empty = Array<string>(guessesLeft).fill(paint("dim", Array(length).fill(" _ ").join(" ")));
  const legend = (["c", "m", "w"] as const).map((mark) => `${tile("a", mark, "en", paint)} ${MARK_NAMES[mark]}`);
  return [
    ...beside([...filled, ...empty], 0, ["", ...legend]),
    ...(pattern.some(Boolean) ? ["", `Known: ${spaced(pattern, language)}`] : []),
    "",
    ...keyboard(view, view.keyboard, paint),
  ];
}

function anagram({ language, letters, pattern, tries }: AnagramView, paint: Paint): string[] {
  const shownTries = tries.slice(-5).map((word) => capitals(word, language));
  return [
    ...spacedLines(letters, language).map((line) => paint("good", line)),
    "",
    ...spacedLines(pattern, language),
    ...(tries.length > 0 ? ["", `Tried: ${shownTries.join(", ")}`] : []),
  ];
}

const BOARDS: { [Name in GameName]: (view: ViewOf<Name>, paint: Paint) => string[] } = { hangman, wordguess, anagram };

export function boardLines(view: View, paint: Paint): string[] {
  return (BOARDS[view.game] as (view: View, paint: Paint) => string[])(view, paint);
}
