import { Hono } from "hono";
import type { JSX } from "preact";
import { capitals, lettersOf } from "../../engine/alphabet.ts";
import { gameTitle, statusText } from "../../messages/play.ts";
import { reviewText, type TurnText } from "../../messages/review.ts";
import { viewGame } from "../../service/games.ts";
import { reviewGame } from "../../service/reviews.ts";
import { gamePath } from "../../ui/links.ts";
import { Tile } from "../../ui/tiles.tsx";
import { Bar } from "../controls.tsx";
import { plainPage } from "../page.tsx";
import type { Env } from "../request.ts";
import { visitor } from "../visitor.ts";

function Turn({
  turn: { guess, marks, verdict, sentences, meters },
  language,
}: {
  turn: TurnText;
  language: string;
}): JSX.Element {
  return (
    <section class="card turn">
      <div class="row emblem" role="img" aria-label={capitals(guess, language)}>
        {lettersOf(guess, language).map((letter, place) => (
          <Tile letter={letter} language={language} kind={marks?.[place]} />
        ))}
      </div>
      <h2>{verdict}</h2>
      <p>{sentences.join(" ")}</p>
      <table class="chart">
        <tbody>
          {meters.map(({ name, value, text }) => (
            <Bar name={name} percent={value} text={text} />
          ))}
        </tbody>
      </table>
    </section>
  );
}

export const reviewPage = new Hono<Env>().get("/games/:id/review", async (c) => {
  const player = await visitor(c);
  const view = await viewGame(c.env.service, player, c.req.param("id"));
  const { summary, turns, definitions } = reviewText(await reviewGame(c.env.service, player, view.id), view.language);
  const content = (
    <>
      <p>
        <b>{statusText(view)}</b> {summary}
      </p>
      {turns.map((turn) => (
        <Turn turn={turn} language={view.language} />
      ))}
      {turns.length > 0 && <p class="soft">{definitions.join(" ")}</p>}
      <p>
        <a class="button primary" href={gamePath(view.id)}>
          Back to the game
        </a>
      </p>
    </>
  );
  return plainPage(c, `Your ${gameTitle(view.game)} review`, content);
});
