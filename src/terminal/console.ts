import { createInterface, type Interface } from "node:readline";
import { Writable } from "node:stream";
import { type Paint, paintFor, plain } from "./style.ts";

/** Where a game is played: a terminal that is redrawn, or a pipe that is written in order. */
export interface Console {
  interactive: boolean;
  paint: Paint;
  /** Shows a board, in place of the last one where that is possible. */
  show(lines: string[]): void;
  /** The next line, or nothing once the player has left. */
  ask(prompt: string, options?: { unseen: boolean }): Promise<string | undefined>;
  close(): void;
}

const ENTER_SCREEN = "\x1b[?1049h";
const LEAVE_SCREEN = "\x1b[?1049l";

/** Iterating, unlike `question`, keeps lines that arrive before they are asked for. */
function lineReader(readline: Interface): () => Promise<string | undefined> {
  const lines = readline[Symbol.asyncIterator]();
  return async () => (await lines.next()).value;
}

function pipedConsole(): Console {
  const readline = createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY });
  return {
    interactive: false,
    paint: plain,
    show: (lines) => void process.stdout.write(`${lines.join("\n")}\n\n`),
    ask: lineReader(readline),
    close() {
      readline.close();
      process.stdin.destroy();
    },
  };
}

function terminalConsole(): Console {
  const { stdin, stdout } = process;
  const redraws = stdout.isTTY && process.env.TERM !== "dumb";
  let muted = false;
  let open = true;
  let board: string[] = [];
  const echo = new Writable({
    write(chunk, _encoding, done) {
      if (!muted) stdout.write(chunk);
      done();
    },
  });
  // No history: the up arrow would bring back the other player's word.
  const readline = createInterface({ input: stdin, output: echo, terminal: true, historySize: 0 });
  const nextLine = lineReader(readline);
  readline.on("close", () => {
    open = false;
  });

  const screen = (code: string): void => void (redraws && stdout.write(code));
  const leave = (): void => screen(LEAVE_SCREEN);
  const stop = (): void => readline.close();
  function show(lines: string[]): void {
    board = lines;
    screen("\x1b[H\x1b[J");
    stdout.write(`\n${lines.map((line) => line && `  ${line}`).join("\n")}\n\n`);
  }

  readline.on("SIGINT", stop);
  readline.on("SIGTSTP", () => {
    leave();
    stdin.setRawMode(false);
    process.kill(process.pid, "SIGTSTP");
    stdin.setRawMode(true);
    screen(ENTER_SCREEN);
    show(board);
    // Readline would show the hidden word with its prompt.
    if (muted) stdout.write(readline.getPrompt());
    else readline.prompt(true);
  });
  process.on("SIGTERM", stop).on("exit", leave);
  screen(ENTER_SCREEN);

  return {
    interactive: true,
    paint: paintFor(stdout),
    show,
    async ask(prompt, options) {
      readline.setPrompt(`  ${prompt} `);
      if (open) readline.prompt(true);
      muted = options?.unseen === true;
      const line = await nextLine();
      muted = false;
      return line;
    },
    close() {
      stop();
      process.off("SIGTERM", stop).off("exit", leave);
      leave();
    },
  };
}

export function openConsole(): Console {
  return process.stdin.isTTY ? terminalConsole() : pipedConsole();
}
