import type { ComponentChildren, JSX } from "preact";
import type { Status } from "../engine/game.ts";
import { boardOf } from "../games/boards.ts";
import type { GameName } from "../games/rules.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { aboutGame, gameTitle } from "../languages/wording.ts";
import { Tile } from "./tiles.tsx";

type CardText = Pick<Catalogue, "tag" | "games" | "cards">;

/** A few tiles that show at a glance what a game is like. */
export function Emblem({ say, game }: { say: CardText; game: GameName }): JSX.Element {
  const kinds = boardOf(game).emblem;
  return (
    <span class="row emblem" aria-hidden="true">
      {[...aboutGame(say, game).emblem].map((letter, place) => (
        <Tile letter={letter.trim()} language={say.tag} kind={kinds[place]} />
      ))}
    </span>
  );
}

interface GameCardProps {
  say: CardText;
  game: GameName;
  href: string;
  daily?: boolean;
  /** Of the game that it leads to, once that has been begun. */
  status?: Status;
  children?: ComponentChildren;
}

export function GameCard({ say, game, href, daily, status, children }: GameCardProps): JSX.Element {
  const over = status && status !== "playing";
  return (
    <a class={`card game ${status ?? ""}`} href={href}>
      <Emblem say={say} game={game} />
      <h2>{gameTitle(say, game, daily)}</h2>
      <p>{children ?? aboutGame(say, game).summary}</p>
      <span class={over ? "button" : "button primary"}>
        {over ? say.cards.result : status ? say.cards.continue : say.cards.play}
      </span>
    </a>
  );
}
