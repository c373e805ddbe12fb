import type { GameName, View, ViewOf } from "../games/rules.ts";
import { gameTitle, resultText } from "./play.ts";

const MARKS: Record<string, string> = { c: "🟦", m: "🟠", w: "➖" };

const PICTURES: { [Name in GameName]?: (view: ViewOf<Name>) => string[] } = {
  wordguess: ({ rows }) => rows.map(({ marks }) => marks.replace(/./g, (mark) => MARKS[mark] ?? "")),
  hangman: ({ lives, livesLeft }) => ["💙".repeat(livesLeft) + "➖".repeat(lives - livesLeft)],
};

/** How a game went, without a letter of it. */
export function shareText(view: View, daily?: string, url?: string): string {
  const picture = (PICTURES[view.game] as ((view: View) => string[]) | undefined)?.(view) ?? [];
  const title = ["Wordnook", gameTitle(view.game, daily), daily].filter(Boolean).join(" ");
  return [title, resultText(view), ...picture, url].filter(Boolean).join("\n");
}
