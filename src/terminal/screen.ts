import { type Keys, openKeys } from "./keys.ts";
import { CARET, type Paint, paintFor, widthOf, withPaintEnded } from "./style.ts";

/** What is on the screen. `prompt` is a line that is being typed, below the rest. */
export interface Frame {
  lines: string[];
  prompt?: string;
}

/** A real terminal, taken over for a game. */
export interface Screen {
  keys: Keys;
  paint: Paint;
  /** Otherwise it is written in order, and only the prompt can change. */
  redraws: boolean;
  /** Takes a function, so as to lay the frame out again for a new size. */
  show(frame: () => Frame): void;
  /** Text to leave on the usual screen afterwards. */
  leaveBehind(text: string): void;
}

/** `back` is asked for with `:quit` or Esc; `gone` is Ctrl+C, Ctrl+D or the end of input. */
export type Exit = "back" | "gone";

// The alternate screen, and marks around what is pasted.
const TAKE_OVER = "\x1b[?1049h\x1b[?2004h";
const HAND_BACK = "\x1b[?2004l\x1b[?1049l\x1b[?25h";
const HOME = "\x1b[H";
const HIDE_CURSOR = "\x1b[?25l";
const SHOW_CURSOR = "\x1b[?25h";

const indented = (line: string): string => line && `  ${line}`;

/** Where it is too tall, blank lines go first, and then the top: what to do next is at the bottom. */
function fitted(lines: string[]): string[] {
  const { columns, rows } = process.stdout;
  const heightOf = (line: string): number => Math.ceil(widthOf(line) / columns) || 1;
  const kept = [...lines];
  let excess = columns && rows ? lines.reduce((sum, line) => sum + heightOf(line), 0) - rows : 0;
  while (excess > 0 && kept.length > 1) excess -= heightOf(kept.splice(Math.max(0, kept.indexOf("")), 1).join());
  return kept;
}

function redraw({ lines, prompt }: Frame): void {
  const text = fitted(["", ...lines, prompt ?? ""].map(indented)).join("\x1b[K\n");
  // Writing again as far as the caret leaves the cursor there, however wide the terminal draws each letter.
  const cursor = text.includes(CARET) ? HOME + withPaintEnded(text.slice(0, text.indexOf(CARET))) + SHOW_CURSOR : "";
  process.stdout.write(`${HIDE_CURSOR}${HOME}${text.replaceAll(CARET, "")}\x1b[J${cursor}`);
}

/** For a terminal that cannot move its cursor: a board is written when it changes, and the prompt is rubbed out. */
function inOrderWriter(): (frame: Frame) => void {
  let board = "";
  let typed = "";
  return ({ lines, prompt = "" }) => {
    const newBoard = lines.map(indented).join("\n").replaceAll(CARET, "");
    const newTyped = indented(prompt).replaceAll(CARET, "");
    if (newBoard !== board) process.stdout.write(`\n\n${newBoard}\n${newTyped}`);
    else if (newTyped.startsWith(typed)) process.stdout.write(newTyped.slice(typed.length));
    else process.stdout.write(`\r${" ".repeat(widthOf(typed))}\r${newTyped}`);
    [board, typed] = [newBoard, newTyped];
  };
}

/** Runs `use` on the terminal, and leaves the terminal as it was, whatever happens. */
export async function withScreen<T>(use: (screen: Screen) => Promise<T>): Promise<T> {
  const { stdin, stdout } = process;
  const redraws = stdout.isTTY === true && process.env.TERM !== "dumb";
  const write = redraws ? redraw : inOrderWriter();
  const leftBehind: string[] = [];
  let frame = (): Frame => ({ lines: [] });
  const draw = (): void => write(frame());

  function takeOver(): void {
    stdin.setRawMode(true);
    if (redraws) stdout.write(TAKE_OVER);
  }
  function handBack(): void {
    stdout.write(redraws ? HAND_BACK : "\n");
    stdin.setRawMode(false);
  }
  function suspend(): void {
    if (process.platform === "win32") return;
    handBack();
    // The whole job stops, as it would outside raw mode. Otherwise a parent such as npx would keep the shell waiting.
    process.kill(0, "SIGTSTP");
    takeOver();
    draw();
    // A stopped job is not told that the window has changed.
    process.kill(process.pid, "SIGWINCH");
  }

  takeOver();
  const keys = openKeys(suspend);
  stdout.on("resize", draw);
  process.on("exit", handBack);
  try {
    return await use({
      keys,
      paint: paintFor(stdout),
      redraws,
      show(next) {
        frame = next;
        draw();
      },
      leaveBehind: (text) => void leftBehind.push(text),
    });
  } finally {
    keys.close();
    stdout.off("resize", draw);
    process.off("exit", handBack);
    handBack();
    for (const text of leftBehind) stdout.write(`\n${text}\n`);
  }
}
