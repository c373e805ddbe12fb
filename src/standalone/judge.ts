import type { Judge } from "../browser/input-queue.ts";
import type { WholeGame } from "../browser/journal.ts";
import { lexiconFor, type WordList } from "../engine/lists.ts";
import { gameNamed } from "../games/rules.ts";
import { isOutdated, Unreachable } from "./site.ts";
import { type FirstText, progress } from "./visit.ts";
import { PACKS, withWords } from "./words.ts";

/** A wait shorter than this is not worth a word. */
export const QUIET_MS = 400;
const RETRY_MS = 2000;

/** Judges a game's moves in the page. A guess waits for the part of the dictionary that it needs. */
export function judgeOf(say: FirstText, { id, game, state }: WholeGame, list?: WordList): Judge {
  const lexicon = lexiconFor(PACKS, state.puzzle.language, list);

  /** Fetches that part beforehand, by trying the words backwards. */
  function prepare(): void {
    const rules = gameNamed(game);
    for (const word of rules.answers(state.puzzle)) {
      const text = [...word].reverse().join("");
      withWords(() => rules.interpret(progress.get(id)?.state ?? state, { type: "guess", text }, lexicon)).catch(
        () => {},
      );
    }
  }
  setTimeout(prepare, QUIET_MS);

  return async (view, action, tell) => {
    const slow = setTimeout(() => tell(say.standalone.fetching), QUIET_MS);
    for (;;) {
      try {
        const reply = await withWords(() => progress.move(say, view, action, lexicon));
        prepare();
        return reply;
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error;
        tell(say.standalone.wordsAway);
      } finally {
        clearTimeout(slow);
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      // The new version takes the game up, with the move that is waiting.
      if (await isOutdated()) location.reload();
    }
  };
}
