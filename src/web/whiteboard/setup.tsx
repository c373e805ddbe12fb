import { z } from "@hono/zod-openapi";
import { Hono } from "hono";
import { MAX_TEAMS, SOLVING_BONUS } from "../../engine/match.ts";
import { WHITEBOARD_GAMES } from "../../games/whiteboard.ts";
import { listTitle } from "../../languages/wording.ts";
import { randomId } from "../../service/ids.ts";
import { listSummary, listWithClues, ownLists } from "../../service/lists.ts";
import { MAX_ROUNDS, USUAL_ROUNDS } from "../../service/rooms.ts";
import { matchPath, WHITEBOARD_PATH } from "../../ui/match-path.ts";
import { Alert, Chips, Field, GameChips, Select, Submit } from "../controls.tsx";
import type { Choice } from "../game-parts.ts";
import { formOf, orAgain, readFields } from "../input.ts";
import { plainPage } from "../page.tsx";
import { ClueChips, WordLanguages } from "../players/languages.tsx";
import { type Ctx, type Env, sayOf } from "../request.ts";
import { welcomedVisitor, wordLanguageOf } from "../visitor.ts";
import { dealFromList } from "./match.tsx";

const TIMERS = [10, 20, 30, 60];
const USUAL_TEAMS = 2;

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
  const lists = [
    ...(await ownLists(service, await welcomedVisitor(c))),
    ...service.packs.orUsual(wordLanguageOf(c)).lists(),
  ];
  if (linked && !lists.some(({ id }) => id === linked.id)) lists.unshift(linked);
  const words = [...lists.map((list): Choice => [list.id, listTitle(say, list)]), ["", text.typeEach] as const];
  const teams = Array.from({ length: MAX_TEAMS }, (_, index): Choice => [index + 1, `${index + 1}`]);
  const timers = [[0, text.noTimer] as const, ...TIMERS.map((seconds): Choice => [seconds, text.seconds(seconds)])];
  const content = (
    <>
      <Alert>{fault}</Alert>
      <WordLanguages c={c} page={WHITEBOARD_PATH} />
      <form class="card stack" method="post" action={WHITEBOARD_PATH}>
        <GameChips say={say} games={WHITEBOARD_GAMES} chosen={typed.game} />
        <Select label={say.rooms.words} name="list" choices={words} chosen={typed.list ?? lists[0]?.id} />
        <ClueChips c={c} chosen={typed.clues} />
        <Chips
          label={text.teams}
          name="teams"
          choices={teams}
          chosen={typed.teams ?? USUAL_TEAMS}
          help={text.scoring(SOLVING_BONUS)}
        />
        <Chips label={text.timer} name="seconds" choices={timers} chosen={typed.seconds ?? 0} help={text.timerHelp} />
        <Field label={say.rooms.rounds}>
          <input type="number" name="rounds" value={typed.rounds ?? USUAL_ROUNDS} min={1} max={MAX_ROUNDS} />
        </Field>
        <Submit>{text.start}</Submit>
      </form>
    </>
  );
  return plainPage(c, text.title, content, { picture: "classroom" });
}

export const whiteboardSetup = new Hono<Env>()
  .get(WHITEBOARD_PATH, (c) => setupPage(c, c.req.query()))
  .post(WHITEBOARD_PATH, async (c) => {
    const typed = await formOf(c);
    async function start(): Promise<Response> {
      const { teams, ...chosen } = readFields(Setup, typed, ["teams", "seconds", "rounds"]);
      const list = listWithClues(c.env.service, chosen.list, typed.clues);
      const match = {
        ...chosen,
        list,
        id: randomId(),
        scores: Array(teams).fill(0),
        team: 0,
        round: 0,
        turn: 0,
        found: 0,
      };
      return c.redirect(list ? await dealFromList(c, match) : matchPath(match), 303);
    }
    return orAgain(c, start, (fault) => setupPage(c, typed, fault));
  });
