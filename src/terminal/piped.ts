import { createInterface } from "node:readline";
import { Problem } from "../codes.ts";
import type { GameView } from "../dealing/records.ts";
import { takesOneWord } from "../engine/game.ts";
import { gameNamed } from "../games/rules.ts";
import { terminalOf } from "../games/terminal.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { gameTitle, problemText } from "../languages/wording.ts";
import { startGame } from "../service/games.ts";
import { clueLines, headingLine, meaningLines, placeText, statusLines } from "./game-lines.ts";
import { askCoach, isQuit, isReview, sendLine } from "./moves.ts";
import { dealTyped, keptNotes, type PlayRequest } from "./request.ts";
import { countResult, type Sitting } from "./sitting.ts";
import { plain } from "./style.ts";

// Play from a pipe: a guess a line in, plain text out. Scripts read it, so what it prints is a promise.

/** Nothing, at `:quit` or the end of input. */
type NextLine = () => Promise<string | undefined>;

const print = (lines: string[]): void => void process.stdout.write(`${lines.join("\n")}\n\n`);

function printBoard(say: Catalogue, view: GameView): void {
  const { game, tally, answers } = view;
  const standing = takesOneWord(gameNamed(game)) ? tally && say.piped.tally(tally) : placeText(say, view);
  print([
    headingLine(say, view, plain, standing),
    "",
    ...terminalOf(game).lines({ ...view, direction: undefined }, say, plain),
    "",
    ...clueLines(say, view),
    ...statusLines(say, view, plain),
    ...(answers ? meaningLines(view, plain) : []),
  ]);
}

async function printReview(sitting: Sitting, view: GameView): Promise<void> {
  print((await askCoach(sitting, view, plain))());
}

/** Plays a game to its end, unless the input ends first. `:review` is about the game before it, if there was one. */
async function playGame(
  sitting: Sitting,
  nextLine: NextLine,
  start: GameView,
  previous?: GameView,
): Promise<GameView | undefined> {
  const { say } = sitting;
  let view = start;
  while (view.status === "playing") {
    const text = (await nextLine())?.trim();
    if (text === undefined) return undefined;
    if (isReview(text)) {
      await printReview(sitting, previous ?? view).catch((error) => {
        if (!(error instanceof Problem)) throw error;
        print([problemText(say, error)]);
      });
    } else if (text) {
      const reply = await sendLine(sitting, view, text);
      view = reply.view;
      countResult(sitting, view);
      if (reply.notice) print([reply.notice]);
      else printBoard(say, view);
    }
  }
  return view;
}

async function askForWord(sitting: Sitting, nextLine: NextLine, request: PlayRequest): Promise<GameView | undefined> {
  const { say } = sitting;
  let notice = "";
  for (;;) {
    print([gameTitle(say, request.game), "", say.piped.chooseWord, notice]);
    const word = await nextLine();
    if (word === undefined) return undefined;
    try {
      return await dealTyped(sitting, request, { word });
    } catch (error) {
      if (!(error instanceof Problem) || error.code !== "no-playable-word") throw error;
      notice = problemText(say, error);
    }
  }
}

async function playGames(sitting: Sitting, nextLine: NextLine, request: PlayRequest): Promise<void> {
  const { say, service, player } = sitting;
  let previous: GameView | undefined;
  do {
    // A script expects a fresh board, and not one that was left unfinished.
    const start = request.twoPlayer
      ? await askForWord(sitting, nextLine, request)
      : (await startGame(service, player, request)).view;
    if (!start) return;
    printBoard(say, start);
    for (const note of keptNotes(sitting, request, start)) print([note]);
    previous = await playGame(sitting, nextLine, start, previous);
  } while (previous && !request.daily);
  while (previous && isReview((await nextLine()) ?? "")) await printReview(sitting, previous);
}

export async function playPiped(sitting: Sitting, request: PlayRequest): Promise<void> {
  const readline = createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY });
  // Iterating, unlike `question`, keeps lines that arrive before they are asked for.
  const lines = readline[Symbol.asyncIterator]();
  async function nextLine(): Promise<string | undefined> {
    const { value } = await lines.next();
    return value === undefined || isQuit(value) ? undefined : value;
  }
  try {
    await playGames(sitting, nextLine, request);
  } finally {
    readline.close();
    process.stdin.destroy();
  }
}
