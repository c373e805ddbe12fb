import { stripVTControlCharacters } from "node:util";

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

const RESET = "\x1b[0m";

/** Colour only adds to what brackets and words already say. */
export function paintFor(stream: NodeJS.WriteStream): Paint {
  const wanted = stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return wanted ? (style, text) => `\x1b[${CODES[style]}m${text}${RESET}` : plain;
}

/** For text that was cut short, perhaps in the middle of a colour. */
export function withPaintEnded(text: string): string {
  return text.includes(RESET) ? text + RESET : text;
}

/** Marks where in a line the cursor stands. It takes no room, and is never written. */
export const CARET = "\x01";

/** East Asian scripts and their full-width forms. An emoji is two code units already. */
const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff00-\uff60]/g;

/** How many columns text takes. */
export function widthOf(text: string): number {
  const bare = stripVTControlCharacters(text).replaceAll(CARET, "");
  return /^[ -~]*$/.test(bare) ? bare.length : bare.replace(/[\p{Mn}\u200e]/gu, "").replace(WIDE, "  ").length;
}

export function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

/** The columns that a line may take, beside a small margin and `margin` others. */
export function lineWidth(margin = 0): number {
  return Math.max(20, (process.stdout.columns || Number.POSITIVE_INFINITY) - 4 - margin);
}

/** Breaks text between words, so that it fits the terminal beside a small margin. */
export function wrap(text: string, margin = 0): string[] {
  const width = lineWidth(margin);
  return text.split("\n").flatMap((line) => {
    if (line.length <= width) return [line];
    return line.match(new RegExp(`\\S(.{0,${width - 1}}(?= |$)|[^ ]*)`, "g")) ?? [];
  });
}

/** Text after a label, with its later lines below its first. */
export function hanging(label: string, text: string): string[] {
  const indent = " ".repeat(widthOf(label));
  return wrap(text, indent.length).map((line, row) => ((row === 0 ? label : indent) + line).trimEnd());
}

/** As many items to a line as fit, and none of them broken. */
export function flowed(items: readonly string[], between: string, margin = 0): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const longer = `${lines.at(-1)}${between}${item}`;
    if (lines.length > 0 && widthOf(longer) <= lineWidth(margin)) lines[lines.length - 1] = longer;
    else lines.push(item);
  }
  return lines;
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
