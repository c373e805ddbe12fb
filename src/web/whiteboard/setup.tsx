import { z } from "@hono/zod-openapi";
import { Hono } from "hono";
import { MAX_ROUNDS, MAX_TEAMS, newMatch, USUAL_ROUNDS, USUAL_TEAMS } from "../../engine/match.ts";
import { WHITEBOARD_GAMES } from "../../games/whiteboard.ts";
import { randomId } from "../../service/ids.ts";
import { listSummary, listWithClues, ownLists } from "../../service/lists.ts";
import { WHITEBOARD_PATH } from "../../ui/links.ts";
import { matchPath } from "../../ui/match-path.ts";
import { MatchSetup } from "../../ui/pages/whiteboard.tsx";
import { formOf, orAgain, readFields } from "../input.ts";
import { plainPage } from "../page.tsx";
import { type Ctx, type Env, sayOf } from "../request.ts";
import { welcomedVisitor, withBuiltInLists, wordsShown } from "../visitor.ts";
import { dealFromList } from "./match.tsx";

const Setup = z.object({
  game: z.enum(WHITEBOARD_GAMES),
  list: z.string().max(64).default(""),
  teams: z.int().min(1).max(MAX_TEAMS).default(USUAL_TEAMS),
  seconds: z.int().min(0).max(600).default(0),
  rounds: z.int().min(1).max(MAX_ROUNDS).default(USUAL_ROUNDS),
});

async function setupPage(c: Ctx, typed: Record<string, string>, fault?: string): Promise<Response> {
  const say = sayOf(c);
  const text = say.whiteboardSetup;
  const { service } = c.env;
  // A colleague's list comes by its play link.
  const linked = typed.list ? await listSummary(service, typed.list) : undefined;
  const lists = withBuiltInLists(c, await ownLists(service, await welcomedVisitor(c)));
  if (linked && !lists.some(({ id }) => id === linked.id)) lists.unshift(linked);
  const content = <MatchSetup say={say} words={wordsShown(c)} lists={lists} typed={typed} fault={fault} />;
  return plainPage(c, text.title, content, { picture: "classroom" });
}

export const whiteboardSetup = new Hono<Env>()
  .get(WHITEBOARD_PATH, (c) => setupPage(c, c.req.query()))
  .post(WHITEBOARD_PATH, async (c) => {
    const typed = await formOf(c);
    async function start(): Promise<Response> {
      const { teams, ...chosen } = readFields(Setup, typed, ["teams", "seconds", "rounds"]);
      const list = listWithClues(c.env.service, chosen.list, typed.clues);
      const match = newMatch({ ...chosen, list, id: randomId() }, teams);
      return c.redirect(list ? await dealFromList(c, match) : matchPath(match), 303);
    }
    return orAgain(c, start, (fault) => setupPage(c, typed, fault));
  });
