import { CommandError, wrongCall } from "../../command-error.ts";
import { capitals, characters } from "../../engine/alphabet.ts";
import {
  answer,
  BUDGET_MS,
  fitText,
  loadWords,
  type SolveFlags,
  type SolverWords,
  withheldText,
} from "../../terminal/solving.ts";
import { progressMeter } from "../../terminal/style.ts";
import { USUAL_LIVES } from "./rules.ts";
import { bestLetter, chanceOf, playEveryWord, wordsFitting } from "./solver.ts";

interface HangmanFlags extends SolveFlags {
  words?: string;
  misses?: string;
  lives?: number;
  all?: boolean;
}

function playAll({ words, vocabulary }: SolverWords, flags: HangmanFlags): void {
  const byLength: string[][] = [];
  const different = vocabulary.learn(words);
  for (const word of different) {
    byLength[word.length] ??= [];
    byLength[word.length]?.push(word);
  }
  const progress = progressMeter("Playing");
  const played = new Map<string, { won: boolean; guesses: string }>();
  for (const group of byLength.filter(Boolean)) {
    const results = playEveryWord(group, flags.lives ?? USUAL_LIVES, undefined, () =>
      progress.update(played.size / different.length),
    );
    for (const [index, result] of results.entries()) played.set(group[index] as string, result);
  }
  progress.finish();

  const results = words.map((word) => ({ word, ...played.get(vocabulary.encode(word)) }));
  const wins = results.filter(({ won }) => won).length;
  const games = results.map(({ word, guesses = "" }) => ({
    word,
    guesses: Array.from(guesses, (unit) => vocabulary.keyOf(unit)).join(""),
  }));
  answer(
    flags,
    { words: words.length, wins, games },
    () => `Won ${wins} of ${words.length} words (${((100 * wins) / words.length).toFixed(2)}%).`,
  );
}

function adviseOn(typed: string, { words, language, vocabulary }: SolverWords, flags: HangmanFlags): void {
  const places = characters(typed, vocabulary.alphabet).map((place) => (/^[_?.*]$/.test(place) ? null : place));
  const pattern = vocabulary.encodePattern(places);
  const misses = [...new Set(vocabulary.encode(flags.misses ?? ""))];
  const shown = (unit: string): string => capitals(vocabulary.keyOf(unit), language);
  if (!pattern.includes(null)) throw wrongCall("Write _ for each letter that is missing, as in _a_a_a.");
  const both = misses.find((miss) => pattern.includes(miss));
  if (both)
    throw new CommandError("contradiction", `${shown(both)} is shown in ${typed}, and is also among the misses.`);

  const gallows = { pattern, misses, livesLeft: flags.lives ?? Math.max(1, USUAL_LIVES - misses.length) };
  const listed = vocabulary.polite(wordsFitting(vocabulary.learn(vocabulary.shapedLike(words, places)), gallows));
  const rarer =
    flags.words || places.length > pattern.length ? [] : wordsFitting(vocabulary.dictionary(pattern.length), gallows);
  const likely = listed.length > 0 ? listed : rarer;
  const best = likely.length > 0 ? bestLetter(likely, gallows, BUDGET_MS) : undefined;
  const all = [...new Set([...listed, ...rarer])];
  const fitting = (flags.dictionary ? all : listed).map((word) => vocabulary.spelling(word));
  const chance = best && chanceOf(best.value, likely);
  answer(
    flags,
    { words: fitting, best: best ? { ...best, value: vocabulary.keyOf(best.value) } : null, chance },
    () => {
      const advice = best
        ? `\n\nGuess ${shown(best.value)}: ${chance}% of the likely words have it (${best.exact ? "exact" : "an estimate"}).`
        : "";
      return fitText(fitting) + withheldText(all.length - fitting.length) + advice;
    },
  );
}

export async function solveHangman(pattern: string[], flags: HangmanFlags): Promise<void> {
  if (pattern.length > 0 === (flags.all === true)) throw wrongCall("Give either a pattern, such as _a_a_a, or --all.");
  const words = await loadWords(flags.words, flags);
  if (flags.all) playAll(words, flags);
  else adviseOn(pattern.join(" "), words, flags);
}
