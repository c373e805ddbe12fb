import { Problem } from "../codes.ts";
import type { Action } from "../engine/game.ts";
import { tidy } from "../engine/lists.ts";
import { terminalOf } from "../games/terminal.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { gameTitle, problemText } from "../languages/wording.ts";
import { createChallenge } from "../service/challenges.ts";
import { todayRange } from "../service/daily.ts";
import { type GameRequest, type GameView, makeMove, resumeGame, startGame, viewGame } from "../service/games.ts";
import { leftFromYesterday } from "../service/stats.ts";
import { boardText } from "../ui/board.ts";
import { type Console, openConsole } from "./console.ts";
import type { Sitting } from "./sitting.ts";
import { wrap } from "./style.ts";

export interface PlayRequest extends GameRequest {
  twoPlayer?: boolean;
  /** The language of a word that a second player types. */
  language?: string;
}

/** `back` is asked for with `:quit`; `gone` is Ctrl+C, Ctrl+D or the end of input. */
export type Exit = "back" | "gone";

const COMMANDS: Record<string, Action> = { ":hint": { type: "hint" }, ":give-up": { type: "give-up" } };

const isQuit = (line: string): boolean => line.trim().toLowerCase() === ":quit";

const isReview = (line: string): boolean => line.trim().toLowerCase() === ":review";

async function showReview(sitting: Sitting, console: Console, view: GameView): Promise<void> {
  // The coach comes with it, and most games end without a review.
  const { linesReviewing } = await import("./review.ts");
  console.show(await linesReviewing(sitting, view, console.paint));
}

function show(say: Catalogue, { paint, ...console }: Console, view: GameView, notice?: string): void {
  if (notice && !console.interactive) {
    console.show([notice]);
    return;
  }
  const parts = terminalOf(view.game);
  const { daily } = view.settings;
  const about = [daily ?? (view.tally && String(view.tally.total)), parts.about?.(view.settings, say)]
    .filter(Boolean)
    .join(", ");
  const tone = notice ? "bad" : view.status === "won" && "good";
  console.show([
    `${paint("bold", gameTitle(say, view.game, daily))}   ${paint("dim", about)}`.trimEnd(),
    "",
    ...parts.lines(view, say, paint),
    "",
    ...(view.clue ? wrap(say.play.clue(view.clue)) : []),
    ...wrap(notice || parts.status(view, boardText(say, view.game))).map((line) => (tone ? paint(tone, line) : line)),
    ...(console.interactive && view.status === "playing" ? [paint("dim", say.terminal.commands)] : []),
  ]);
}

/** Plays a game to its end, unless the player leaves first. `:review` is about the game before it, if there was one. */
async function playGame(
  sitting: Sitting,
  console: Console,
  start: GameView,
  preface: readonly string[],
  previous?: GameView,
): Promise<GameView | Exit> {
  const { say, service, player, score } = sitting;
  let view = start;
  show(say, console, view);
  if (preface.length > 0) show(say, console, view, preface.join("\n"));
  while (view.status === "playing") {
    const line = await console.ask(">");
    if (line === undefined) return "gone";
    if (isQuit(line)) return "back";
    const text = line.trim();
    let notice: string | undefined;
    try {
      if (isReview(text)) {
        await showReview(sitting, console, previous ?? view);
        continue;
      }
      const action = text.startsWith(":") ? COMMANDS[text.toLowerCase()] : ({ type: "guess", text } as const);
      if (!action) notice = say.terminal.unknownCommand(tidy(text));
      else if (text) view = await makeMove(service, player, view.id, view.turn, action);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      notice = problemText(say, error);
      // The same game may be open in another terminal.
      if (error.code === "stale-turn") view = await viewGame(service, player, view.id);
    }
    if (view.status !== "playing") score[view.status === "won" ? "solved" : "failed"]++;
    if (text || console.interactive) show(say, console, view, notice);
  }
  return view;
}

/** Waits at a finished game, and returns nothing to go on to the next word. */
async function linger(sitting: Sitting, console: Console, view: GameView): Promise<Exit | undefined> {
  const { daily } = view.settings;
  const prompts = sitting.say.terminal;
  // A script's next line is its next guess.
  if (!console.interactive && !daily) return undefined;
  for (;;) {
    const reply = await console.ask(daily ? prompts.leavePrompt : prompts.nextPrompt);
    if (reply === undefined) return "gone";
    const stops = daily || isQuit(reply) || prompts.stopWords.includes(reply.trim().toLowerCase());
    if (!isReview(reply)) return stops ? "back" : undefined;
    await showReview(sitting, console, view);
  }
}

async function askForWord(
  { say, service, player }: Sitting,
  console: Console,
  request: PlayRequest,
): Promise<GameView | Exit> {
  const { game, language } = request;
  let notice = "";
  for (;;) {
    console.show([
      console.paint("bold", gameTitle(say, game)),
      "",
      say.terminal.chooseWord,
      console.paint("bad", notice),
    ]);
    const word = await console.ask(say.terminal.wordPrompt, { unseen: true });
    if (word === undefined) return "gone";
    if (isQuit(word)) return "back";
    let clue: string | undefined;
    if (console.interactive) {
      console.show([console.paint("bold", gameTitle(say, game)), "", say.terminal.chooseClue]);
      clue = await console.ask(say.terminal.cluePrompt);
      if (clue === undefined) return "gone";
    }
    try {
      const challenge = await createChallenge(service, player, { game, word, clue, language });
      return (await startGame(service, player, { ...request, challenge })).view;
    } catch (error) {
      if (!(error instanceof Problem) || error.code !== "no-playable-word") throw error;
      notice = problemText(say, error);
    }
  }
}

async function yesterdayNotes({ say, service, player }: Sitting, { game, daily }: PlayRequest): Promise<string[]> {
  if (!daily || daily !== todayRange(service.now(), player.timeZone).earliest) return [];
  return (await leftFromYesterday(service, player, daily))
    .filter((view) => view.game === game)
    .map(({ settings }) => say.terminal.finishYesterday(`wordnook play ${game} --daily ${settings.daily}`));
}

/** Plays word after word. A daily puzzle is one word. */
export async function playRun(sitting: Sitting, request: PlayRequest, given: readonly string[] = []): Promise<Exit> {
  const { say, service, player } = sitting;
  const notes = [...given, ...(await yesterdayNotes(sitting, request))];
  for (const note of notes) process.stderr.write(`${note}\n`);
  // A script expects a fresh board; a person expects the game that they left.
  const deal = async (): Promise<GameView> =>
    process.stdin.isTTY ? resumeGame(service, player, request) : (await startGame(service, player, request)).view;
  // Dealt before the screen is taken over, so that a refusal is read on the usual one.
  let next = request.twoPlayer ? undefined : await deal();
  const console = openConsole();
  let previous: GameView | undefined;
  try {
    for (;;) {
      const start = next ?? (await askForWord(sitting, console, request));
      // Standard error lies behind the game's screen until the player leaves, so its notes are said again.
      const preface = console.interactive && !previous ? [...notes] : [];
      const kept = next && terminalOf(request.game).keeps?.(request, next.settings, say);
      if (kept) preface.push(kept);
      const end = typeof start === "string" ? start : await playGame(sitting, console, start, preface, previous);
      if (typeof end === "string") return end;
      const exit = await linger(sitting, console, end);
      if (exit) return exit;
      previous = end;
      next = request.twoPlayer ? undefined : await deal();
    }
  } finally {
    console.close();
  }
}
