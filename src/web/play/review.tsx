import { Hono } from "hono";
import type { JSX } from "preact";
import type { TurnText } from "../../coach/review.ts";
import { capitals, lettersOf } from "../../engine/alphabet.ts";
import { boardOf } from "../../games/boards.ts";
import { hasReviewPage, reviewText } from "../../games/reviews.ts";
import type { View } from "../../games/rules.ts";
import { isForClass } from "../../games/rules.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { gameTitle } from "../../languages/wording.ts";
import { viewGame } from "../../service/games.ts";
import { reviewGame } from "../../service/reviews.ts";
import { boardText } from "../../ui/board.ts";
import { WordChips } from "../../ui/ending.tsx";
import { Bar } from "../../ui/figures.tsx";
import { gamePath } from "../../ui/links.ts";
import { Tile } from "../../ui/tiles.tsx";
import { plainPage } from "../page.tsx";
import { type Env, sayOf } from "../request.ts";
import { visitor } from "../visitor.ts";

function Turn({
  say,
  turn: { guess, marks, verdict, sentences, meters, left },
  view: { language, alphabet, direction },
}: {
  say: Catalogue;
  turn: TurnText;
  view: View;
}): JSX.Element {
  return (
    <section class="card turn">
      <div class="row" dir={direction} role="img" aria-label={capitals(guess, language)}>
        {lettersOf(guess, alphabet).map((letter, place) => (
          <Tile letter={letter} lettering={{ language }} kind={marks?.[place]} />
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
      {left.named.length > 1 && (
        <details class="stack">
          <summary>{say.coach.stillFitting(left.count)}</summary>
          <WordChips say={say} words={left.named} count={left.count} language={language} />
        </details>
      )}
    </section>
  );
}

export const reviewPage = new Hono<Env>().get("/games/:id/review", async (c) => {
  const say = sayOf(c);
  const player = await visitor(c);
  const view = await viewGame(c.env.service, player, c.req.param("id"));
  if (isForClass(view.settings) || !hasReviewPage(view.game)) return c.redirect(gamePath(view.id), 303);
  const { summary, turns, definitions } = reviewText(say, await reviewGame(c.env.service, player, view.id), view);
  const content = (
    <>
      <p>
        <b>{boardOf(view.game).status(view, boardText(say, view.game))}</b> {summary}
      </p>
      {turns.map((turn) => (
        <Turn say={say} turn={turn} view={view} />
      ))}
      {turns.length > 0 && <p class="soft">{definitions.join(" ")}</p>}
      <p>
        <a class="button primary" href={gamePath(view.id)}>
          {say.coach.back}
        </a>
      </p>
    </>
  );
  return plainPage(c, say.coach.title(gameTitle(say, view.game)), content);
});
