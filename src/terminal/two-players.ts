import { Problem } from "../codes.ts";
import type { GameView } from "../dealing/records.ts";
import { gameTitle, problemText } from "../languages/wording.ts";
import { askLine } from "./line.ts";
import { isCommand, isQuit } from "./moves.ts";
import { keyLines, noticeLines, showPage } from "./page.ts";
import { dealTyped, type PlayRequest } from "./request.ts";
import { resultPage } from "./result.ts";
import type { Exit, Screen } from "./screen.ts";
import type { Sitting } from "./sitting.ts";
import { wrap } from "./style.ts";
import { playGame } from "./turns.ts";

type Side = 1 | 2;

interface Pair {
  chooser: Side;
  guesser: Side;
  /** One for each word solved. */
  points: Record<Side, number>;
}

async function askForWord(
  sitting: Sitting,
  screen: Screen,
  request: PlayRequest,
  { chooser, guesser, points }: Pair,
): Promise<GameView | Exit> {
  const { say } = sitting;
  const { twoPlayers: text, terminal } = say;
  const { paint } = screen;
  let notice: string | undefined;
  const above = (question: string) => (): string[] => [
    `${paint("bold", gameTitle(say, request.game))}   ${paint("dim", text.score(points[1], points[2]))}`,
    "",
    ...wrap(question),
    ...noticeLines(notice, paint),
    ...keyLines([terminal.keys.word, terminal.keys.quit], paint),
    "",
  ];
  for (;;) {
    const lines = above(text.chooseWord(chooser, guesser));
    const word = await askLine(screen, { lines, label: text.wordPrompt, unseen: true });
    if (word === undefined) return "gone";
    if (isQuit(word)) return "back";
    if (!word || isCommand(word)) continue;
    notice = undefined;
    const clue = await askLine(screen, { lines: above(text.chooseClue(guesser)), label: text.cluePrompt });
    if (clue === undefined) return "gone";
    if (isQuit(clue)) return "back";
    try {
      return await dealTyped(sitting, request, { word, clue });
    } catch (error) {
      const mendable =
        error instanceof Problem &&
        (error.code === "no-playable-word" || error.fault.code === "invalid-request/long-clue");
      if (!mendable) throw error;
      notice = problemText(say, error);
    }
  }
}

async function playRounds(sitting: Sitting, screen: Screen, request: PlayRequest, pair: Pair): Promise<Exit> {
  const { say } = sitting;
  const { twoPlayers: text } = say;
  const { points } = pair;
  let previous: GameView | undefined;
  for (;;) {
    const { chooser, guesser } = pair;
    const start = await askForWord(sitting, screen, request, pair);
    if (typeof start === "string") return start;
    const standing = text.guessing(guesser, points[1], points[2]);
    const finish = await playGame(sitting, screen, { start, standing, previous });
    if (typeof finish === "string") return finish;
    const won = finish.view.status === "won";
    if (won) points[guesser]++;

    const score = text.score(points[1], points[2]);
    const page = resultPage(say, screen, finish, {
      standing: "",
      below: () => [won ? text.point(guesser) : text.noPoint, screen.paint("bold", score)],
      enter: say.terminal.keys.swap,
    });
    const choice = await showPage(sitting, screen, page);
    if (choice === "back" || choice === "gone") return choice;
    [pair.chooser, pair.guesser] = [guesser, chooser];
    previous = finish.view;
  }
}

/** Two players at one keyboard take turns to choose the word. */
export async function playPair(sitting: Sitting, screen: Screen, request: PlayRequest): Promise<Exit> {
  const pair: Pair = { chooser: 1, guesser: 2, points: { 1: 0, 2: 0 } };
  const exit = await playRounds(sitting, screen, request, pair);
  screen.leaveBehind(sitting.say.twoPlayers.score(pair.points[1], pair.points[2]));
  return exit;
}
