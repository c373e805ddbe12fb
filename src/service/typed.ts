import { fold, keysOf } from "../engine/alphabet.ts";
import type { State } from "../engine/game.ts";
import type { AnyGame } from "../games/rules.ts";

// What pupils typed at a word, as their teacher is shown it.

/** About how much is given, for one pupil's game and for one word in the whole class. */
const CHARACTERS = { pupil: 40, class: 80 };

/** The first texts, up to the one that reaches a length. */
function firstOf(texts: string[], characters: number): string[] {
  const first: string[] = [];
  for (const text of texts) if (first.join(" ").length < characters) first.push(text);
  return first;
}

export function guessesIn({ moves }: State): string[] {
  return moves.flatMap((move) => (move.type === "guess" ? [move.text] : []));
}

/** The first wrong guesses at a puzzle that was not solved, or in a game that drills at any puzzle. */
export function wrongGuesses(game: AnyGame, state: State): string[] {
  const { status, alphabet } = game.view(state);
  const guesses = guessesIn(state);
  if (game.drills) return firstOf(status === "won" ? guesses.slice(0, -1) : guesses, CHARACTERS.pupil);
  // A right letter is no mistake, and nor is a word that was found in a puzzle of several.
  const answers = game.answers(state.puzzle).map((answer) => fold(answer, alphabet));
  const isRight = (text: string): boolean => {
    const [keys, folded] = [keysOf(text, alphabet), fold(text, alphabet)];
    return answers.some((answer) => (keys.length === 1 ? answer.includes(folded) : answer === folded));
  };
  const wrong = status === "won" ? [] : guesses.filter((text) => !isRight(text));
  return firstOf(wrong, CHARACTERS.pupil);
}

/** What was typed most often comes first. */
export function commonest(typed: readonly string[]): string[] {
  const times = new Map<string, number>();
  for (const text of typed) times.set(text, (times.get(text) ?? 0) + 1);
  return firstOf(
    [...times].sort(([, a], [, b]) => b - a).map(([text]) => text),
    CHARACTERS.class,
  );
}
