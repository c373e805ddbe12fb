import { Hono } from "hono";
import type { ComponentChildren } from "preact";
import { Problem } from "../../codes.ts";
import { MAX_WORD_LENGTH } from "../../engine/lists.ts";
import { leaders, passed, scored } from "../../engine/match.ts";
import { lettersFound, whiteboardOf } from "../../games/whiteboard.ts";
import { gameTitle } from "../../languages/wording.ts";
import { createChallenge, removeChallenge } from "../../service/challenges.ts";
import { type GameRequest, type GameView, resumeGame, startGame, viewGame } from "../../service/games.ts";
import { boardText } from "../../ui/board.ts";
import { RAW_TEXT } from "../../ui/controls.tsx";
import { Island } from "../../ui/island.tsx";
import { matchIn, matchPath, WHITEBOARD_PATH, type WhiteboardMatch } from "../../ui/match-path.ts";
import { Screen } from "../../ui/screen.tsx";
import { MatchBar, Teams, wordEnding } from "../../ui/whiteboard.tsx";
import { Alert } from "../controls.tsx";
import { formOf, orAgain } from "../input.ts";
import { page } from "../page.tsx";
import { afterPost, postMove, screenData } from "../play/game.tsx";
import { type Ctx, type Env, sayOf } from "../request.ts";
import { enrolledVisitor, preferredOptions, visitor } from "../visitor.ts";

function matchOf(c: Ctx): WhiteboardMatch {
  const match = matchIn(c.req.param("match") ?? "");
  if (!match) throw new Problem({ code: "not-found", thing: "page" });
  return match;
}

function requestFor(
  c: Ctx,
  { game, id }: WhiteboardMatch,
  source: { list: string } | { challenge: string },
): GameRequest {
  const request = { game, match: id, ...source };
  return { ...preferredOptions(c, request), ...request };
}

/** A head start is nobody's points, and a short list ends the match early. */
function pathOfGame(match: WhiteboardMatch, view: GameView): string {
  const rounds = Math.min(match.rounds, view.tally?.total ?? match.rounds);
  return matchPath({ ...match, rounds, turn: view.turn, found: lettersFound(view) }, view.id);
}

/** Returns where the word is played. Asking twice deals once. */
export async function dealFromList(c: Ctx, match: WhiteboardMatch): Promise<string> {
  const request = requestFor(c, match, { list: match.list });
  return pathOfGame(match, await resumeGame(c.env.service, await enrolledVisitor(c), request));
}

/** A game holds its own word, so the challenge that carried it is not kept. */
async function dealTyped(c: Ctx, match: WhiteboardMatch, word: string): Promise<string> {
  const [{ service }, teacher] = [c.env, await enrolledVisitor(c)];
  const challenge = await createChallenge(service, teacher, { game: match.game, word, language: teacher.language });
  const { view } = await startGame(service, teacher, requestFor(c, match, { challenge }));
  await removeChallenge(service, teacher, challenge);
  return pathOfGame(match, view);
}

function matchPage(c: Ctx, { game }: WhiteboardMatch, content: ComponentChildren): Response {
  const say = sayOf(c);
  const title = `${say.whiteboardSetup.title}: ${gameTitle(say, game)}`;
  return page(c, title, <main class="whiteboard">{content}</main>, { game, screen: true, script: "whiteboard" });
}

function wordForm(c: Ctx, match: WhiteboardMatch, fault?: string): Response {
  const say = sayOf(c);
  const text = say.whiteboardSetup;
  return matchPage(c, match, [
    <MatchBar say={say.whiteboard} match={match} />,
    <form class="interval" method="post" action={matchPath(match)}>
      <h1>
        <label for="word">{text.typeWord}</label>
      </h1>
      <Alert>{fault}</Alert>
      <input {...RAW_TEXT} type="password" id="word" name="word" maxLength={MAX_WORD_LENGTH} required autofocus />
      <button type="submit" class="button primary">
        {text.start}
      </button>
    </form>,
  ]);
}

function resultPage(c: Ctx, match: WhiteboardMatch): Response {
  const say = sayOf(c);
  const text = say.whiteboardSetup;
  const { game, list, scores, seconds, rounds } = match;
  const winners = leaders(match);
  const heading =
    scores.length === 1 ? say.play.wellDone : winners.length > 1 ? text.draw : text.wins((winners[0] ?? 0) + 1);
  const again = new URLSearchParams({
    game,
    list,
    teams: `${scores.length}`,
    seconds: `${seconds}`,
    rounds: `${rounds}`,
  });
  return matchPage(
    c,
    match,
    <section class="interval finale">
      <h1>{heading}</h1>
      <Teams say={say.whiteboard} match={match} marked={winners} />
      <div class="buttons">
        <a class="button primary" href={`${WHITEBOARD_PATH}?${again}`}>
          {say.ending.playAgain}
        </a>
        <a class="button" href="/">
          {say.site.backToGames}
        </a>
      </div>
    </section>,
  );
}

export const matchPages = new Hono<Env>()
  .basePath(`${WHITEBOARD_PATH}/:match`)
  .get("/", async (c) => {
    const match = matchOf(c);
    if (match.round >= match.rounds) return resultPage(c, match);
    return match.list ? c.redirect(await dealFromList(c, match), 303) : wordForm(c, match);
  })
  .post("/", async (c) => {
    const [match, { word = "" }] = [matchOf(c), await formOf(c)];
    const deal = async (): Promise<Response> => c.redirect(await dealTyped(c, match, word), 303);
    return orAgain(c, deal, (fault) => wordForm(c, match, fault));
  })
  .get("/:id", async (c) => {
    const say = sayOf(c);
    const [asked, view] = [matchOf(c), await viewGame(c.env.service, await visitor(c), c.req.param("id"))];
    if (view.game !== asked.game) throw new Problem({ code: "not-found", thing: "game" });
    const match = scored(asked, view, lettersFound(view));
    const shown = { ...(await screenData(c, view)), ...(await afterPost(c, view)) };
    const screen = {
      ...shown,
      path: matchPath(match, view.id),
      counts: undefined,
      source: match.list ? shown.source : "",
    };
    const ofMatch = { say: say.whiteboard, match };
    const ending = view.status === "playing" ? undefined : wordEnding(ofMatch, view, screen.cluesIn);
    const content = [
      <MatchBar {...ofMatch}>
        {!ending && match.scores.length > 1 && (
          <a class="button" href={matchPath(passed(match), view.id)}>
            {say.whiteboard.pass}
          </a>
        )}
      </MatchBar>,
      <Screen {...screen} parts={whiteboardOf(match.game)} say={boardText(say, match.game)} ending={ending} />,
    ];
    return matchPage(
      c,
      match,
      ending ? (
        content
      ) : (
        <Island name="whiteboard" data={{ match, screen }}>
          {content}
        </Island>
      ),
    );
  })
  .post("/:id/moves", (c) =>
    postMove(c, c.req.param("id"), matchPath(matchOf(c), encodeURIComponent(c.req.param("id")))),
  );
