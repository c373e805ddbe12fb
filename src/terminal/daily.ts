import { terminalOf } from "../games/terminal.ts";
import { gameTitle } from "../languages/wording.ts";
import { resumeGame } from "../service/games.ts";
import { dailiesLeft, statsOf } from "../service/stats.ts";
import { boardText } from "../ui/board.ts";
import { shareText } from "../ui/result.ts";
import { showPage } from "./page.ts";
import { yesterdayNotes } from "./request.ts";
import { resultPage } from "./result.ts";
import type { Exit, Screen } from "./screen.ts";
import type { Sitting } from "./sitting.ts";
import { playGame, type Round } from "./turns.ts";

/** A date's puzzle, and then whichever others of that date the player has still to finish. */
export async function playDailies(sitting: Sitting, screen: Screen, date: string, first: Round): Promise<Exit> {
  const { say, service, player } = sitting;
  const { keys } = say.terminal;
  let round = first;
  for (;;) {
    const finish = await playGame(sitting, screen, round);
    if (typeof finish === "string") return finish;
    const { view } = finish;
    const { game } = view;
    const share = shareText(terminalOf(game), view, boardText(say, game), date);
    const { streak, bestStreak } = (await statsOf(service, player))[game];
    const streakText = say.terminal.streak(streak, bestStreak);
    // The game's screen goes when the player leaves, and they may want to copy this.
    screen.leaveBehind(`${share}\n\n${streakText}`);

    const [next] = await dailiesLeft(service, player, date, game);
    const page = resultPage(say, screen, finish, {
      below: () => [...share.split("\n"), "", screen.paint("bold", streakText)],
      enter: next ? keys.nextDaily(gameTitle(say, next, date)) : keys.done,
      last: !next,
    });
    const choice = await showPage(sitting, screen, page);
    if (choice === "gone") return choice;
    if (choice === "back" || !next) return "back";
    const request = { game: next, daily: date };
    round = {
      start: await resumeGame(service, player, request),
      notes: await yesterdayNotes(sitting, request),
      previous: view,
    };
  }
}
