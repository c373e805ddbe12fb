import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, inTurn, report, SCRATCH, timeProcess } from "./measure.ts";

const STARTS = [
  ["hangman", "e"],
  ["wordguess", "crane"],
  ["anagram", ":hint"],
  ["hangman --words words.txt", "e"],
] as const;

export function startup(): void {
  writeFileSync(join(SCRATCH, "words.txt"), "otter\nheron\nbadger\n");
  const [bare = 0, ...played] = inTurn(41, [
    () => timeProcess(process.execPath, ["-e", "0"]).ms,
    ...STARTS.map(
      ([game, move]) =>
        () =>
          timeProcess(process.execPath, [CLI, "play", ...game.split(" ")], `${move}\n`).ms,
    ),
  ]);
  played.forEach((ms, index) => {
    report(
      `One move of ${STARTS[index]?.[0]}`,
      `${(ms / bare).toFixed(2)}× node -e 0 (${ms.toFixed(0)} ms, ${bare.toFixed(0)} ms)`,
      "4.5×",
    );
  });
}
