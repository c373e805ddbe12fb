import type { JSX } from "preact";
import { boardOf } from "../../games/boards.ts";
import { GAME_NAMES } from "../../games/rules.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { aboutGame, gameTitle } from "../../languages/wording.ts";
import { boardText } from "../board.ts";
import { Picture } from "../game-card.tsx";
import { runPath } from "../links.ts";

export function Help({ say }: { say: Catalogue }): JSX.Element {
  return (
    <>
      {GAME_NAMES.map((game) => (
        <section class="card pictured" id={game}>
          <Picture name={game} />
          <h2>{gameTitle(say, game)}</h2>
          <ul>
            {aboutGame(say, game).rules.map((rule) => (
              <li>{rule}</li>
            ))}
          </ul>
          {boardOf(game).Legend?.({ say: boardText(say, game) })}
          <a href={runPath(game)}>{say.help.play(gameTitle(say, game))}</a>
        </section>
      ))}
      <section class="card">
        <h2>{say.help.everyGame}</h2>
        <ul>
          <li>{say.help.hints}</li>
          <li>{say.help.dailies}</li>
          <li>{say.help.typing}</li>
        </ul>
      </section>
    </>
  );
}
