import { emitKeypressEvents, type Interface, type Key as Keypress } from "node:readline";

export interface Key extends Keypress {
  /** The character that it types, with its accents. Empty for a key such as Enter or an arrow. */
  text: string;
  /** The terminal says that it was pasted. Not every terminal does. */
  pasted: boolean;
  /** When it arrived, which may be well before it is read. */
  at: number;
  /** Keys that arrived together share this number. */
  burst: number;
}

/** The keyboard, a key at a time. Keys that come before they are asked for wait their turn. */
export interface Keys {
  /** Nothing, once the player has left. */
  next(): Promise<Key | undefined>;
  /** The text of a key that has just been read, and of those that came with it, up to the first that types nothing. */
  burstFrom(key: Key): string;
  close(): void;
}

/** How long to wait for the rest of an escape sequence before taking it for Esc. */
const ESCAPE_MS = 50;
const LEAVING_SIGNALS = ["SIGINT", "SIGTERM"] as const;

export const isEnter = ({ name }: Key): boolean => name === "return" || name === "enter";

export function openKeys(suspend: () => void): Keys {
  const { stdin } = process;
  const waiting: Key[] = [];
  let wake = (): void => {};
  let open = true;
  let pasted = false;
  let burst = 0;
  let previous: Keypress = {};

  function stop(): void {
    open = false;
    wake();
  }

  function queue(typed: string, keypress: Keypress): void {
    const text = /\p{Cc}/u.test(typed) ? "" : typed;
    const last = waiting.at(-1);
    const arrival = { pasted, burst, at: performance.now() };
    if (last?.text && /^\p{M}/u.test(text)) last.text += text;
    // A pasted line break or tab must not act as its key.
    else if (pasted) waiting.push({ text: text || " ", ...arrival });
    else waiting.push({ ...keypress, text, ...arrival });
    wake();
  }

  function onKeypress(typed: string | undefined, keypress: Keypress): void {
    const { name, ctrl } = keypress;
    const endsCrlf = name === "enter" && previous.name === "return";
    previous = keypress;
    if (!open || endsCrlf) return;
    if (name === "paste-start" || name === "paste-end") pasted = name === "paste-start";
    else if (ctrl && (name === "c" || name === "d")) stop();
    else if (ctrl && name === "z") suspend();
    else queue(typed ?? "", keypress);
  }

  const endBurst = (): void => void burst++;
  emitKeypressEvents(stdin, { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface);
  stdin.on("keypress", onKeypress).on("data", endBurst).on("end", stop).resume();
  for (const signal of LEAVING_SIGNALS) process.on(signal, stop);

  return {
    async next() {
      while (open && waiting.length === 0)
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      return waiting.shift();
    },
    burstFrom(key) {
      const end = waiting.findIndex(({ text, burst }) => !text || burst !== key.burst);
      return [key, ...(end < 0 ? waiting : waiting.slice(0, end))].map(({ text }) => text).join("");
    },
    close() {
      stdin.off("keypress", onKeypress).off("data", endBurst).off("end", stop).pause();
      for (const signal of LEAVING_SIGNALS) process.off(signal, stop);
    },
  };
}
