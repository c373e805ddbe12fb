import { createInterface } from "node:readline/promises";
import { PassThrough } from "node:stream";
import { isEnter, type Key } from "./keys.ts";
import { isCommand } from "./moves.ts";
import type { Screen } from "./screen.ts";
import { CARET } from "./style.ts";

interface Question {
  /** What stands above it. */
  lines(): string[];
  label?: string;
  /** The key that opened it. Such a line closes again once it is rubbed out. */
  openedBy?: Key;
  /** Shows stars instead, unless it is a command. */
  unseen?: boolean;
}

/** A line, once Enter is pressed. It is empty if the player thought better of it, and nothing if they have left. */
export async function askLine(screen: Screen, question: Question): Promise<string | undefined> {
  const { lines, label, openedBy, unseen } = question;
  // Readline only edits. Each line has its own, so that no undo or yank can bring back the other player's word.
  const editor = createInterface({ input: new PassThrough(), terminal: true, historySize: 0 });
  function prompt(): string {
    const { line, cursor } = editor;
    const shown = unseen && !isCommand(line) ? "*".repeat(line.length) : line;
    return `${label ? `${label} ` : ""}${shown.slice(0, cursor)}${CARET}${shown.slice(cursor)}`;
  }
  try {
    if (openedBy?.text) editor.write(openedBy.text);
    for (;;) {
      screen.show(() => ({ lines: lines(), prompt: prompt() }));
      const key = await screen.keys.next();
      if (!key) return undefined;
      if (isEnter(key)) return editor.line.trim();
      const before = editor.line;
      if (key.text) editor.write(key.text);
      else editor.write(null, key);
      const rubbedOut = key.name === "backspace" && (before === "" || before === ":");
      if (key.name === "escape" || (openedBy && (rubbedOut || (key.name === "tab" && !before)))) return "";
    }
  } finally {
    editor.close();
  }
}
