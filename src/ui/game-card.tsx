import type { ComponentChildren, JSX } from "preact";
import type { Status } from "../engine/game.ts";
import type { GameName } from "../games/rules.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { aboutGame, gameTitle } from "../languages/wording.ts";

/** One of `ui/pictures`, or a game's card. It only decorates. */
export function Picture({ name }: { name: string }): JSX.Element {
  return <span class={`picture picture-${name}`} />;
}

interface GameCardProps {
  say: Pick<Catalogue, "games" | "cards">;
  game: GameName;
  href: string;
  daily?: boolean;
  /** Of the game that it leads to, once that has been begun. */
  status?: Status;
  streak?: { days: number; label: string };
  children?: ComponentChildren;
}

export function GameCard({ say, game, href, daily, status, streak, children }: GameCardProps): JSX.Element {
  const over = status && status !== "playing";
  return (
    <a class={`card game ${status ?? ""}`} href={href}>
      <Picture name={game} />
      <h2>{gameTitle(say, game, daily)}</h2>
      <p>{children ?? aboutGame(say, game).summary}</p>
      {streak && (
        <b class="badge" role="img" aria-label={streak.label} title={streak.label}>
          {streak.days}
        </b>
      )}
      <span class={over ? "button" : "button primary"}>
        {over ? say.cards.result : status ? say.cards.continue : say.cards.play}
      </span>
    </a>
  );
}
