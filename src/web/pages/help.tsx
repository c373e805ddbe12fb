import { Hono } from "hono";
import { GAME_NAMES } from "../../engine/games.ts";
import { HELP, HINT_HELP } from "../../messages/help.ts";
import { gameTitle } from "../../messages/play.ts";
import { partsOf } from "../../ui/boards.ts";
import { Emblem } from "../../ui/game-card.tsx";
import { runPath } from "../../ui/links.ts";
import type { Env } from "../context.ts";
import { plainPage } from "./layout.tsx";

export const help = new Hono<Env>().get("/help", (c) =>
  plainPage(
    c,
    "How to play",
    <>
      {GAME_NAMES.map((game) => (
        <section class="card" id={game}>
          <div class="headline">
            <h2>{gameTitle(game)}</h2>
            <Emblem game={game} />
          </div>
          <ul>
            {HELP[game].rules.map((rule) => (
              <li>{rule}</li>
            ))}
          </ul>
          {partsOf(game).Legend?.()}
          <a href={runPath(game)}>Play {gameTitle(game)}</a>
        </section>
      ))}
      <section class="card">
        <h2>In every game</h2>
        <ul>
          <li>{HINT_HELP}</li>
          <li>Each game has one puzzle a day, the same for everyone. Win on days in a row to build a streak.</li>
          <li>You can type on your own keyboard, with Backspace and Enter.</li>
        </ul>
      </section>
    </>,
  ),
);
