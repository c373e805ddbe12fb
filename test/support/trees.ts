import { expect } from "vitest";
import { play } from "../../src/engine/game.ts";
import { dealWord } from "../../src/engine/one-word.ts";
import { wordguess } from "../../src/games/wordguess/rules.ts";

/** Plays every answer by a tree, through the real rules, and returns the total of guesses. */
export function replayTree(tree, answers, mode, most = 6) {
  let total = 0;
  for (const word of answers) {
    let state = dealWord(wordguess, { word, mode });
    for (let node = tree; node; node = node.next?.[wordguess.view(state).rows.at(-1).marks]) {
      state = play(wordguess, state, { type: "guess", text: node.guess });
      expect(state.refused).toBeUndefined();
    }
    expect(wordguess.view(state).status).toBe("won");
    expect(state.moves.length).toBeLessThanOrEqual(most);
    total += state.moves.length;
  }
  return total;
}
