import { Hono } from "hono";
import type { JSX } from "preact";
import { Problem } from "../../codes.ts";
import { settingsAfter, withPreferences } from "../../dealing/preferences.ts";
import type { GameView } from "../../dealing/records.ts";
import type { GameRequest } from "../../dealing/settings.ts";
import type { Action } from "../../engine/game.ts";
import { boardOf } from "../../games/boards.ts";
import { counterOf, DAILY_GAMES, GAME_NAMES, isForClass } from "../../games/rules.ts";
import { aboutGame, gameTitle, listTitle, refusalText } from "../../languages/wording.ts";
import { gameOfChallenge } from "../../service/challenges.ts";
import { makeMove, refusalFor, resumeGame, viewGame } from "../../service/games.ts";
import { homeworkHeading } from "../../service/homework.ts";
import { listSummary } from "../../service/lists.ts";
import { playableSeat, requireRoom } from "../../service/rooms.ts";
import { leftFromYesterday } from "../../service/stats.ts";
import { boardText } from "../../ui/board.ts";
import { Island } from "../../ui/island.tsx";
import { dailyPath, gamePath, HOMEWORK_PATH, joinPath } from "../../ui/links.ts";
import { chosenByList, ownSurroundings, type Surroundings, screenFor } from "../../ui/pages/surroundings.ts";
import { puzzleTitle } from "../../ui/result.ts";
import { Screen, type ScreenData } from "../../ui/screen.tsx";
import { assignmentTitle } from "../classes/frame.tsx";
import { mayShowResult, notePlayed } from "../homework/sitting.ts";
import { formOf, PlayOptions, readFields, TYPED_OPTIONS } from "../input.ts";
import { page } from "../page.tsx";
import { type Ctx, type Env, sayOf } from "../request.ts";
import { showSeat } from "../rooms/seat-bar.tsx";
import { statusOf } from "../statuses.ts";
import { enrolledVisitor, preferencesOf, returningVisitor, todayOf, visitor, wordsShown } from "../visitor.ts";
import { MoveSchema } from "./api.ts";
import { endingOf } from "./ending.tsx";

async function surroundings(c: Ctx, view: GameView): Promise<Surroundings> {
  const say = sayOf(c);
  const { room, assignment, challenge, list } = view.settings;
  const counts = counterOf(view.game);
  if (room) {
    await showSeat(c, room);
    const { list, picture } = await requireRoom(c.env.service, room);
    return {
      ...chosenByList(await listSummary(c.env.service, list.id)),
      source: listTitle(say, list),
      counts,
      picture,
    };
  }
  if (assignment) {
    const heading = await homeworkHeading(c.env.service, await visitor(c), assignment);
    return { ...chosenByList(heading.looks), source: assignmentTitle(say, heading), counts };
  }
  if (challenge) return { source: say.around.challenge };
  return ownSurroundings(say, view, list === undefined ? undefined : await listSummary(c.env.service, list));
}

export async function screenData(c: Ctx, view: GameView): Promise<ScreenData> {
  return screenFor(sayOf(c).tag, view, preferencesOf(c), await surroundings(c, view));
}

/** A reload after midnight brings a new board, so that leads back to the one which was left. */
async function yesterdayBar(c: Ctx, { game, turn, language, settings }: GameView): Promise<JSX.Element | undefined> {
  if (turn > 0 || !settings.daily || settings.daily !== todayOf(c).date) return undefined;
  const left = await leftFromYesterday(c.env.service, { ...(await visitor(c)), language }, settings.daily);
  const date = left.find((each) => each.game === game)?.settings.daily;
  const label = sayOf(c).home.finishYesterday(gameTitle(sayOf(c), game, true));
  return date ? (
    <aside class="seat-bar" aria-label={label}>
      <a href={wordsShown(c, language).link(dailyPath(game, date))}>{label}</a>
    </aside>
  ) : undefined;
}

export async function gamePage(c: Ctx, view: GameView, extra: Partial<ScreenData> = {}): Promise<Response> {
  const say = sayOf(c);
  const { game, settings } = view;
  if (isForClass(settings) && view.status === "playing") await notePlayed(c, view.id);
  else if (isForClass(settings) && !(await mayShowResult(c, view.id))) return c.redirect(HOMEWORK_PATH, 303);
  const data = { ...(await screenData(c, view)), ...extra };
  const ending = view.status === "playing" ? undefined : await endingOf(c, view, data.cluesIn);
  const screen = <Screen {...data} parts={boardOf(game)} say={boardText(say, game)} ending={ending} />;
  const bar = await yesterdayBar(c, view);
  const main = (
    <main class="play">
      {ending ? (
        screen
      ) : (
        <Island name="game" data={data}>
          {screen}
        </Island>
      )}
    </main>
  );
  return page(c, puzzleTitle(boardText(say, game), settings.daily), main, {
    game,
    screen: true,
    script: ending ? "app" : game,
    bar,
    dated: settings.daily !== undefined,
    description: say.around.preview(data.source, aboutGame(say, game).summary),
  });
}

async function openGame(c: Ctx, request: GameRequest): Promise<Response> {
  const given = readFields(PlayOptions, c.req.query(), TYPED_OPTIONS);
  const after = c.req.query("after");
  const asked = { ...(after ? settingsAfter(preferencesOf(c), after, given) : given), ...request };
  const view = await resumeGame(c.env.service, await enrolledVisitor(c), withPreferences(preferencesOf(c), asked));
  return gamePage(c, view);
}

export const gamePages = new Hono<Env>();

for (const game of GAME_NAMES) gamePages.get(`/${game}`, (c) => openGame(c, { game }));
for (const game of DAILY_GAMES) {
  gamePages.get(`/daily/${game}/:date?`, (c) => openGame(c, { game, daily: c.req.param("date") ?? todayOf(c).date }));
}

gamePages.get("/c/:id", async (c) => {
  const challenge = c.req.param("id");
  return openGame(c, { game: await gameOfChallenge(c.env.service, challenge), challenge });
});

/** How often loose tiles have been shuffled. Without a script, that travels with each move. */
function orderIn({ order = "" }: Record<string, string>): number {
  return /^\d{1,6}$/.test(order) ? Number(order) : 0;
}

/** A refused move travels in the address and is judged again here, so no message is taken on trust. */
export async function afterPost(c: Ctx, view: GameView): Promise<Partial<ScreenData>> {
  const say = sayOf(c);
  const { turn, type, text = "", stale, add } = c.req.query();
  const order = orderIn(c.req.query());
  if (add) return { draft: text + add };
  // A single letter was a key, and does not belong in the field.
  const draft = text.length > 1 ? text : "";
  if (stale === String(view.turn)) return { notice: say.play.movedElsewhere, draft, order };
  if (turn !== String(view.turn) || view.status !== "playing") return { order };
  const action: Action = type === "hint" ? { type } : { type: "guess", text };
  const refusal = await refusalFor(c.env.service, await visitor(c), view.id, action);
  return { notice: refusal && refusalText(say.refusals, refusal, view.language), draft, order };
}

/** Makes a form's move, and goes back to the game's page at `path`. */
export async function postMove(c: Ctx, id: string, path: string): Promise<Response> {
  const form = await formOf(c);
  const move = readFields(MoveSchema, { type: "guess", ...form }, ["turn"]);
  const order = orderIn(form);
  const player = await returningVisitor(c);
  try {
    await makeMove(c.env.service, player, id, move.turn, move);
    return c.redirect(path + (order ? `?order=${order}` : ""), 303);
  } catch (error) {
    if (!(error instanceof Problem) || ![403, 409, 422].includes(statusOf(error))) throw error;
    const query = new URLSearchParams({ ...move, turn: String(move.turn), ...(order && { order: String(order) }) });
    if (error.code === "stale-turn") query.set("stale", String((await viewGame(c.env.service, player, id)).turn));
    return c.redirect(`${path}?${query}`, 303);
  }
}

gamePages.get("/games/:id", async (c) => {
  const player = await visitor(c);
  const view = await viewGame(c.env.service, player, c.req.param("id"));
  const { room } = view.settings;
  // The room's own page says why play has stopped, and gives the score.
  if (room && view.status === "playing" && !(await playableSeat(c.env.service, player, room)))
    return c.redirect(joinPath(room), 303);
  return gamePage(c, view, await afterPost(c, view));
});

gamePages.post("/games/:id/moves", (c) => postMove(c, c.req.param("id"), gamePath(c.req.param("id"))));
