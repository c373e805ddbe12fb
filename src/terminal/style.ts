const CODES = {
  bold: "1",
  dim: "2",
  good: "1;38;5;39",
  bad: "1;38;5;208",
  c: "1;38;5;231;48;5;26",
  m: "1;38;5;16;48;5;215",
  w: "38;5;245",
} as const;

export type Paint = (style: keyof typeof CODES, text: string) => string;

export const plain: Paint = (_style, text) => text;

/** Colour only adds to what brackets and words already say. */
export function paintFor(stream: NodeJS.WriteStream): Paint {
  const wanted = stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return wanted ? (style, text) => `\x1b[${CODES[style]}m${text}\x1b[0m` : plain;
}

/** Breaks text between words, so that it fits the terminal beside a small margin. */
export function wrap(text: string, margin = 0): string[] {
  const width = Math.max(20, (process.stdout.columns || Number.POSITIVE_INFINITY) - 4 - margin);
  return text.split("\n").flatMap((line) => {
    if (line.length <= width) return [line];
    return line.match(new RegExp(`\\S(.{0,${width - 1}}(?=\\s|$)|\\S*)`, "g")) ?? [];
  });
}

const QUIET_MS = 1000;

/**
 * Reports on a long search, on standard error. The search never yields, and needs no way to be stopped:
 * with no handler set, Ctrl+C ends the process at once.
 */
export function progressMeter(doing: string): { update(share: number): void; finish(): void } {
  const { stderr } = process;
  const start = performance.now();
  let due = start + QUIET_MS;
  let shown = false;
  return {
    update(share) {
      const now = performance.now();
      if (now < due) return;
      due = now + (stderr.isTTY ? 250 : 5000);
      shown = true;
      const line = `${doing}: ${share > 0 ? `${Math.floor(100 * share)}% after ` : ""}${Math.round((now - start) / 1000)} s. Ctrl+C stops.`;
      stderr.write(stderr.isTTY ? `\r${line}\x1b[K` : `${line}\n`);
    },
    finish() {
      if (shown && stderr.isTTY) stderr.write("\r\x1b[K");
    },
  };
}
