import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { median, report, SCRATCH, timeWordnook } from "./measure.ts";

/** A different seven-letter word for each number. */
const wordFor = (index: number): string =>
  `wo${(26 ** 4 + index).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz".charAt(Number(digit)))}`;

const FORMATS = {
  plain: { head: "", row: wordFor },
  CSV: { head: "Word,Clue\r\n", row: (index: number) => `${wordFor(index)},"a, ${index % 99_991}"\r` },
};

export function lists(): void {
  const file = join(SCRATCH, "list");
  for (const [name, { head, row }] of Object.entries(FORMATS)) {
    for (const size of [100_000, 1_000_000]) {
      writeFileSync(file, `${head}${Array.from({ length: size }, (_, index) => row(index)).join("\n")}\n`);
      const runs = Array.from({ length: 3 }, () => {
        const { ms, stdout, megabytes } = timeWordnook(["words", file, "--json"]);
        if (JSON.parse(stdout).entries.length !== size) throw new Error(`The ${name} list was misread.`);
        return { ms, megabytes };
      });
      const peak = Math.max(...runs.map(({ megabytes }) => megabytes));
      report(
        `Read ${size.toLocaleString("en")} lines, ${name}`,
        `${median(runs.map(({ ms }) => ms)).toFixed(0)} ms, ${peak.toFixed(0)} MB at the peak`,
        size === 1_000_000 ? "300 MB" : undefined,
      );
    }
  }
}
