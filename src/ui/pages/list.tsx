import type { JSX } from "preact";
import type { Entry } from "../../engine/game.ts";
import { CHOICES } from "../../games/choices.ts";
import type { GameName } from "../../games/rules.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { GameCard } from "../game-card.tsx";
import { runPath, WHITEBOARD_PATH } from "../links.ts";

function WayLinks({ say, game, list }: { say: Catalogue; game: GameName; list: string }): JSX.Element | undefined {
  const ways = CHOICES[game].ways?.(say);
  return (
    ways && (
      <fieldset class="field">
        <legend>{ways.label}</legend>
        <div class="chips">
          {ways.choices.map(([value, label]) => (
            <a href={runPath(game, { list, [ways.name]: value || undefined })}>{label}</a>
          ))}
        </div>
      </fieldset>
    )
  );
}

interface ListGamesProps {
  say: Catalogue;
  list: { id: string; size: number };
  /** Those that it has the words for. */
  games: GameName[];
}

export function ListGames({ say, list, games }: ListGamesProps): JSX.Element {
  return (
    <>
      <p class="soft">{say.lists.pickGame(list.size)}</p>
      <div class="games">
        {games.map((game) => (
          <GameCard say={say} game={game} href={runPath(game, { list: list.id })} />
        ))}
      </div>
      {games.map((game) => (
        <WayLinks say={say} game={game} list={list.id} />
      ))}
      <p class="links">
        <a href={`${WHITEBOARD_PATH}?list=${list.id}`}>{say.whiteboardSetup.open}</a>
      </p>
    </>
  );
}

export function Words({ entries, language }: { entries: Entry[]; language: string }): JSX.Element {
  return (
    <ul class={entries.some(({ clue }) => clue) ? "entries with-clues" : "entries"}>
      {entries.map(({ word, clue, emoji }) => (
        <li>
          {emoji && `${emoji} `}
          <b lang={language} dir="auto">
            {word}
          </b>{" "}
          {clue && (
            <span class="soft" dir="auto">
              {clue}
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
