import { readFileSync } from "node:fs";
import { playEveryWord } from "../src/games/hangman/solver.ts";
import { CLI, inTurn, report, timeProcess, timeWordnook } from "./measure.ts";

const ROUNDS = 3;
const GAME = ["salet", "courd", "nymph", "whiff"];

export function wordGuessSolver(answers: string, guesses: string, peer?: string): void {
  const lists = ["solve", "wordguess", "--answers", answers, "--guesses", guesses, "--json"];
  const trials = [
    {
      name: "Exact strategy from salet",
      ours: ["--tree", "--opener", "salet"],
      theirs: ["-w", "salet"],
      target: "0.5×, 250 MB",
    },
    {
      name: "The same in hard mode",
      ours: ["--tree", "--opener", "salet", "--mode", "hard"],
      theirs: ["-w", "salet", "-H"],
      target: "0.5×",
    },
    {
      name: `Review of ${GAME.join(", ")}`,
      ours: ["--review", ...GAME],
      theirs: ["-A", GAME.join(".")],
      target: "0.2×",
    },
  ];
  for (const { name, ours, theirs, target } of trials) {
    const { stdout, megabytes } = timeWordnook([...lists, ...ours]);
    const [own = 0, other = 0] = inTurn(ROUNDS, [
      () => timeProcess(process.execPath, [CLI, ...lists, ...ours]).ms,
      () => (peer ? timeProcess(peer, ["-a", guesses, "-h", answers, ...theirs]).ms : 0),
    ]);
    const { total } = JSON.parse(stdout);
    const ratio = peer
      ? `${(own / other).toFixed(2)}× the peer (${own.toFixed(0)} ms, ${other.toFixed(0)} ms)`
      : `${own.toFixed(0)} ms`;
    report(name, `${total ? `total ${total}, ` : ""}${ratio}, ${megabytes.toFixed(0)} MB`, target);
  }
}

/** Both methods run on the same structures, without the time to read the list. */
export function hangmanSolver(path: string): void {
  const words = readFileSync(path, "utf8")
    .split("\n")
    .filter((word) => /^[a-z]+$/.test(word));
  const groups = [...new Set(words.map(({ length }) => length))].map((length) =>
    words.filter((word) => word.length === length),
  );
  const shares: string[] = [];
  const play = (index: number, width?: number) => (): number => {
    const start = performance.now();
    const wins = groups.flatMap((group) => playEveryWord(group, 6, width)).filter(({ won }) => won).length;
    shares[index] = `${((100 * wins) / words.length).toFixed(2)}%`;
    return performance.now() - start;
  };
  const [plain = 0, searched = 0] = inTurn(5, [play(0, 1), play(1)]);
  const ratio = `${(searched / plain).toFixed(1)}× the plain method (${searched.toFixed(0)} ms, ${plain.toFixed(0)} ms, ${shares[0]})`;
  report(`Hangman on ${words.length.toLocaleString("en")} words`, `${shares[1]} won, ${ratio}`, "93.7%, 10×");
}
