import type { GameView } from "../dealing/records.ts";
import { capitals, lettersOf } from "../engine/alphabet.ts";
import { arranged } from "../engine/keyboards.ts";
import { terminalOf } from "../games/terminal.ts";
import { Draft } from "./draft.ts";
import { EnterHabit } from "./enter-habit.ts";
import { clueLines, headingLine, placeText, statusLines } from "./game-lines.ts";
import { isEnter, type Key } from "./keys.ts";
import { askLine } from "./line.ts";
import { isQuit, isReview, sendLine } from "./moves.ts";
import { keyLines, noticeLines, reviewOf, showPage } from "./page.ts";
import type { Exit, Frame, Screen } from "./screen.ts";
import { countResult, type Sitting } from "./sitting.ts";
import { CARET } from "./style.ts";

export interface Round {
  start: GameView;
  /** To say until the first move. */
  notes?: readonly string[];
  /** For the heading, instead of the place in the run. */
  standing?: string;
  /** The game before, which `:review` is about. */
  previous?: GameView;
}

export interface Finish {
  view: GameView;
  /** Where a letter is a guess by itself. */
  habit?: EnterHabit;
}

/** Two letters at once are only quick fingers. */
const SHORTEST_BURST = 3;

/** One game in a real terminal, key by key. */
class Turns {
  readonly #sitting: Sitting;
  readonly #screen: Screen;
  readonly #round: Round;
  readonly #habit = new EnterHabit();
  #view: GameView;
  #draft: Draft;
  #shuffles = 0;
  #notice: string | undefined;

  constructor(sitting: Sitting, screen: Screen, round: Round) {
    this.#sitting = sitting;
    this.#screen = screen;
    this.#round = round;
    this.#view = round.start;
    this.#draft = new Draft(round.start);
    this.#notice = round.notes?.join("\n");
  }

  async play(): Promise<Finish | Exit> {
    const { letterByLetter } = terminalOf(this.#view.game);
    while (this.#view.status === "playing") {
      this.#screen.show(() => this.#frame());
      const key = await this.#screen.keys.next();
      const text = key && (await this.#read(key));
      if (text === undefined) return "gone";
      if (isQuit(text)) return "back";
      if (isReview(text)) {
        if ((await this.#showReview()) === "gone") return "gone";
      } else if (text) await this.#send(text);
    }
    return { view: this.#view, habit: letterByLetter && this.#habit };
  }

  #lines(caret = "", typing = false): string[] {
    const { say } = this.#sitting;
    const { keys } = say.terminal;
    const { paint, redraws } = this.#screen;
    const view = this.#view;
    const parts = terminalOf(view.game);
    const live = { draft: redraws ? this.#draft.placed : [], shuffles: this.#shuffles, caret, typing };
    const own = parts.letterByLetter
      ? [keys.letter, keys.solve]
      : [keys.word, parts.canShuffle?.(view) && keys.shuffle];
    return [
      headingLine(say, view, paint, this.#round.standing ?? placeText(say, view)),
      "",
      ...parts.lines({ ...view, keys: arranged(view.keys, say.tag) }, say, paint, live),
      "",
      ...clueLines(say, view),
      ...(this.#notice ? noticeLines(this.#notice, paint) : statusLines(say, view, paint)),
      ...keyLines([...own, keys.hint, keys.giveUp, keys.quit], paint),
    ];
  }

  #frame(): Frame {
    if (terminalOf(this.#view.game).freeText) return { lines: this.#lines(), prompt: `> ${CARET}` };
    if (this.#screen.redraws) return { lines: this.#lines(CARET) };
    return { lines: this.#lines(), prompt: `> ${capitals(this.#draft.typed.join(""), this.#view.language)}` };
  }

  /** The guess or the command that a key leads to: empty for none, and nothing if the player has left. */
  async #read(key: Key): Promise<string | undefined> {
    if (key.text === ":") return this.#ask(key);
    if (key.text === "?" && !key.pasted) return ":hint";
    const { freeText, letterByLetter } = terminalOf(this.#view.game);
    if (freeText) return key.text.trim() && this.#ask(key, ">");
    return letterByLetter ? this.#readLetter(key) : this.#readIntoBoard(key);
  }

  async #readLetter(key: Key): Promise<string | undefined> {
    const text = key.text.trim();
    if (key.name === "tab" || (text && this.#beginsWord(key))) {
      return this.#ask(key, this.#sitting.say.terminal.solvePrompt);
    }
    if (text) this.#habit.noteLetter(key);
    else if (isEnter(key)) this.#habit.noteIdleEnter();
    return text;
  }

  /** Where a terminal does not mark a paste, a whole word's worth of letters at once is taken for one. */
  #beginsWord(key: Key): boolean {
    const view = this.#view;
    const [burst = ""] = this.#screen.keys.burstFrom(key).split(":");
    const { length } = lettersOf(burst, view.alphabet);
    return key.pasted ? length > 1 : length >= Math.max(SHORTEST_BURST, terminalOf(view.game).wordLength?.(view) ?? 0);
  }

  #readIntoBoard(key: Key): string {
    if (isEnter(key)) return this.#draft.typed.length > 0 ? this.#draft.placed.join("") : "";
    if (key.name === "tab") this.#shuffles++;
    else this.#draft.take(key);
    return "";
  }

  #ask(openedBy: Key, label?: string): Promise<string | undefined> {
    this.#habit.noteLine();
    return askLine(this.#screen, { lines: () => this.#lines("", true), label, openedBy });
  }

  async #send(text: string): Promise<void> {
    const { view, notice } = await sendLine(this.#sitting, this.#view, text);
    if (view.turn === this.#view.turn) this.#draft.markRefused();
    else this.#draft = new Draft(view);
    this.#view = view;
    this.#notice = notice;
    // Two players have a score of their own.
    if (!view.settings.challenge) countResult(this.#sitting, view);
  }

  async #showReview(): Promise<string> {
    const lines = await reviewOf(this.#sitting, this.#round.previous ?? this.#view, this.#screen.paint);
    return showPage(this.#sitting, this.#screen, { lines, enter: this.#sitting.say.terminal.keys.back, last: true });
  }
}

/** Plays a game to its end, unless the player leaves first. */
export function playGame(sitting: Sitting, screen: Screen, round: Round): Promise<Finish | Exit> {
  return new Turns(sitting, screen, round).play();
}
