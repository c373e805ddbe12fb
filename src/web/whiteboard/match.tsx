import { Hono } from "hono";
import type { ComponentChildren } from "preact";
import { Problem } from "../../codes.ts";
import { withPreferences } from "../../dealing/preferences.ts";
import type { GameRequest } from "../../dealing/settings.ts";
import { passed, scored } from "../../engine/match.ts";
import { lettersFound, whiteboardOf } from "../../games/whiteboard.ts";
import { gameTitle } from "../../languages/wording.ts";
import { createChallenge, removeChallenge } from "../../service/challenges.ts";
import { resumeGame, startGame, viewGame } from "../../service/games.ts";
import { boardText } from "../../ui/board.ts";
import { Island } from "../../ui/island.tsx";
import { WHITEBOARD_PATH } from "../../ui/links.ts";
import { matchIn, matchPath, pathOfGame, type WhiteboardMatch } from "../../ui/match-path.ts";
import { MatchResult, WordForm } from "../../ui/pages/whiteboard.tsx";
import { Screen } from "../../ui/screen.tsx";
import { MatchBar, wordEnding } from "../../ui/whiteboard.tsx";
import { formOf, orAgain } from "../input.ts";
import { page } from "../page.tsx";
import { afterPost, postMove, screenData } from "../play/game.tsx";
import { type Ctx, type Env, sayOf } from "../request.ts";
import { enrolledVisitor, preferencesOf, visitor } from "../visitor.ts";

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
  return withPreferences(preferencesOf(c), { game, match: id, ...source });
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
  return matchPage(c, match, <WordForm say={sayOf(c)} match={match} fault={fault} />);
}

export const matchPages = new Hono<Env>()
  .basePath(`${WHITEBOARD_PATH}/:match`)
  .get("/", async (c) => {
    const match = matchOf(c);
    if (match.round >= match.rounds) return matchPage(c, match, <MatchResult say={sayOf(c)} match={match} />);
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
