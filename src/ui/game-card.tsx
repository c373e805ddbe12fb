import type { ComponentChildren, JSX } from "preact";
import type { Status } from "../engine/game.ts";
import type { GameName } from "../games/rules.ts";
import { HELP } from "../messages/help.ts";
import { gameTitle } from "../messages/play.ts";
import { Tile } from "./tiles.tsx";

/** A few tiles that show at a glance what each game is like. */
const EMBLEMS: Partial<Record<GameName, [letters: string, kinds: string[]]>> = {
  wordguess: ["guess", ["c", "w", "m", "w", "c"]],
  hangman: ["ha g ", ["c", "c", "blank", "c", "blank"]],
  anagram: ["dowrs", ["loose", "loose", "loose", "loose", "loose"]],
};

export function Emblem({ game }: { game: GameName }): JSX.Element {
  const [letters = "", kinds = []] = EMBLEMS[game] ?? [];
  return (
    <span class="row emblem" aria-hidden="true">
      {[...letters].map((letter, place) => (
        <Tile letter={letter.trim()} language="en" kind={kinds[place]} />
      ))}
    </span>
  );
}

interface GameCardProps {
  game: GameName;
  href: string;
  daily?: boolean;
  /** Of the game that it leads to, once that has been begun. */
  status?: Status;
  children?: ComponentChildren;
}

export function GameCard({ game, href, daily, status, children }: GameCardProps): JSX.Element {
  const over = status && status !== "playing";
  return (
    <a class={`card game ${status ?? ""}`} href={href}>
      <Emblem game={game} />
      <h2>{gameTitle(game, daily)}</h2>
      <p>{children ?? HELP[game].summary}</p>
      <span class={over ? "button" : "button primary"}>{over ? "Result" : status ? "Continue" : "Play"}</span>
    </a>
  );
}
