import { Hono } from "hono";
import type { JSX } from "preact";
import { addDays } from "../../engine/daily.ts";
import { DRILL_GAME } from "../../games/rules.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { gameTitle, listTitle } from "../../languages/wording.ts";
import {
  assignmentsIn,
  BUILT_IN_WORDS,
  type ListedAssignment,
  removeAssignments,
  requireAssignment,
  reschedule,
  setAssignments,
} from "../../service/assignments.ts";
import type { SchoolClass } from "../../service/classes.ts";
import { ownLists } from "../../service/lists.ts";
import { hostedRooms } from "../../service/rooms.ts";
import { groupsOf, type Pupil, pupilsIn } from "../../service/roster.ts";
import type { Choice } from "../../ui/choices.ts";
import { WordChips } from "../../ui/ending.tsx";
import { Chips, GameChips, WayChips } from "../../ui/forms/chips.tsx";
import { Check, DeleteForm, Field, Select, Submit } from "../../ui/forms/fields.tsx";
import { classPath, pupilPath, roomPath } from "../../ui/links.ts";
import { DataTable, Texts } from "../controls.tsx";
import { formOf, orAgain, readFields, requireConfirmation } from "../input.ts";
import { spendOn } from "../rate-limits.ts";
import { type Ctx, type Env, sayOf } from "../request.ts";
import { visitor, withBuiltInLists } from "../visitor.ts";
import { AssignmentSchema } from "./api.ts";
import { assignmentTitle, byName, classPage, tickedPupils } from "./frame.tsx";
import { standing } from "./grid.tsx";
import { classIn } from "./teacher.ts";

type Typed = Record<string, string>;

/** A form that is sent twice sets its homework once. */
export const FORM_TICKET = "form";

function Dates({ say, from, due }: { say: Catalogue; from: string; due?: string }): JSX.Element {
  return (
    <div class="columns">
      <Field label={say.assignments.from}>
        <input type="date" name="from" value={from} required />
      </Field>
      <Field label={say.assignments.due}>
        <input type="date" name="due" value={due ?? addDays(from, 6)} required />
      </Field>
    </div>
  );
}

async function setForm(c: Ctx, { id, today }: SchoolClass, pupils: Pupil[], typed: Typed): Promise<JSX.Element> {
  const [{ service }, say] = [c.env, sayOf(c)];
  const { assignments: text } = say;
  const lists = withBuiltInLists(c, await ownLists(service, await visitor(c)));
  const groups = groupsOf(pupils).map((group): Choice => [group, group]);
  return (
    <form class="card stack" id="set" method="post" action={classPath(id, "/assignments")}>
      <h2>{text.setOne}</h2>
      <Select
        label={say.rooms.words}
        name="list"
        choices={lists.map((list) => [list.id, listTitle(say, list)])}
        chosen={typed.list}
        help={text.wordsHelp(BUILT_IN_WORDS)}
      />
      <a href="/lists">{say.rooms.makeList}</a>
      <GameChips say={say} chosen={typed.game ?? DRILL_GAME} />
      <WayChips say={say} chosen={typed} />
      <Chips label={text.who} name="group" choices={[["", text.everyone], ...groups]} chosen={typed.group} />
      <details class="stack" open={tickedPupils(typed).length > 0}>
        <summary>{text.onlyThese}</summary>
        <div class="columns">
          {byName(say, pupils).map((pupil) => (
            <Check name={`pupil-${pupil.id}`} checked={`pupil-${pupil.id}` in typed}>
              {pupil.name}
            </Check>
          ))}
        </div>
      </details>
      <Dates say={say} from={typed.from ?? today} due={typed.due} />
      <Submit>{text.setIt}</Submit>
    </form>
  );
}

function audience(say: Catalogue, assignment: ListedAssignment, pupils: Pupil[]): string[] {
  const { kind, group } = assignment;
  if (kind === "pupils") return pupils.filter(({ id }) => assignment.shares.has(id)).map(({ name }) => name);
  return [kind === "room" ? say.assignments.inRoom : group || say.assignments.everyone];
}

async function assignmentsPage(c: Ctx, schoolClass: SchoolClass, typed: Typed = {}, fault?: string): Promise<Response> {
  const [{ service }, say] = [c.env, sayOf(c)];
  const { assignments: text, format } = say;
  const { id, today } = schoolClass;
  const [all, pupils] = [await assignmentsIn(service, schoolClass), await pupilsIn(service, schoolClass)];
  const coming = all.filter(({ from }) => from > today);
  const rooms = new Map(
    (await hostedRooms(service, await visitor(c))).map(({ assignment, code }) => [assignment, code]),
  );
  function forWhom(assignment: ListedAssignment): JSX.Element {
    const code = rooms.get(assignment.id);
    return code ? (
      <a href={roomPath(code)}>{say.rooms.room(code)}</a>
    ) : (
      <Texts>{audience(say, assignment, pupils)}</Texts>
    );
  }
  const table = (title: string, some: ListedAssignment[]): JSX.Element | false =>
    some.length > 0 && (
      <section class="card weeks">
        <h2>{title}</h2>
        <DataTable
          label={title}
          headings={[say.rooms.words, text.who, text.from, text.due, say.forms.game, text.done]}
          rows={some.map((each) => [
            <>
              <a href={classPath(id, `/assignments/${each.id}`)}>{assignmentTitle(say, each)}</a>{" "}
              <small class="soft">{say.editor.size(each.size)}</small>{" "}
              {each.leavesOut && <small class="notice">{text.someLeftOut}</small>}
            </>,
            forWhom(each),
            format.shortDate(each.from),
            format.shortDate(each.due),
            gameTitle(say, each.game),
            say.scoreboard.progress(
              [...each.shares.values()].filter(({ asked, size }) => asked === size).length,
              each.shares.size,
            ),
          ])}
        />
      </section>
    );
  const form = await setForm(c, schoolClass, pupils, typed);
  const content = (
    <>
      <p class="buttons">
        <a class="button primary" href={classPath(id, "/term")}>
          {say.term.title}
        </a>
        <a class="button" href="#set">
          {text.setOne}
        </a>
        <a class="button" href={`/rooms?class=${id}`}>
          {say.classes.openRoom}
        </a>
      </p>
      {table(
        text.now,
        all.filter(({ from, due }) => from <= today && due >= today),
      )}
      {table(text.coming, coming)}
      {form}
      {table(text.past, all.filter(({ due }) => due < today).reverse())}
      {coming.length > 0 && (
        <DeleteForm
          action={classPath(id, "/term/delete")}
          sure={text.sureOfComing(coming.length)}
          submit={say.forms.delete}
        >
          <h2>{text.deleteComing}</h2>
        </DeleteForm>
      )}
    </>
  );
  const count = Number.parseInt(c.req.query("set") ?? "", 10);
  return classPage(
    c,
    schoolClass,
    { tab: "assignments", fault, done: count > 0 ? text.wasSet(count) : undefined },
    content,
  );
}

async function assignmentPage(c: Ctx, typed: Typed = {}, fault?: string): Promise<Response> {
  const [say, schoolClass] = [sayOf(c), await classIn(c)];
  const assignment = await requireAssignment(c.env.service, schoolClass, c.req.param("assignment") ?? "");
  const { id, game, language, words, leftOut, from, due } = assignment;
  const path = classPath(schoolClass.id, `/assignments/${id}`);
  const { shares } = (await assignmentsIn(c.env.service, schoolClass)).find((each) => each.id === id) ?? {};
  const standings = byName(say, await pupilsIn(c.env.service, schoolClass)).flatMap((pupil) => {
    const counts = shares?.get(pupil.id);
    return counts ? [[<a href={pupilPath(schoolClass.id, pupil.id)}>{pupil.name}</a>, standing(say, counts)]] : [];
  });
  const { headings } = say.results;
  const content = (
    <>
      <section class="card">
        <p>{say.assignments.kept(gameTitle(say, game), words.length)}</p>
        <WordChips say={say} words={words} language={language} />
        {leftOut.length > 0 && (
          <p class="notice">{say.rooms.leavesOut(gameTitle(say, game), leftOut.length, leftOut)}</p>
        )}
        {standings.length > 0 && (
          <DataTable label={say.classes.tabs.pupils} headings={[headings.pupil, headings.result]} rows={standings} />
        )}
      </section>
      <div class="cards">
        <form class="card stack" method="post" action={path}>
          <Dates say={say} from={typed.from ?? from} due={typed.due ?? due} />
          <Submit plain>{say.classes.save}</Submit>
        </form>
        <DeleteForm action={`${path}/delete`} sure={say.assignments.sure} submit={say.forms.delete}>
          <h2>{say.forms.delete}</h2>
        </DeleteForm>
      </div>
    </>
  );
  return classPage(c, schoolClass, { tab: "assignments", title: assignmentTitle(say, assignment), fault }, content);
}

export const assignmentPages = new Hono<Env>()
  .get("/classes/:id/assignments", async (c) =>
    assignmentsPage(c, await classIn(c), { list: c.req.query("list") ?? "" }),
  )
  .post("/classes/:id/assignments", async (c) => {
    const [schoolClass, typed, teacher] = [await classIn(c), await formOf(c), await visitor(c)];
    async function set(): Promise<Response> {
      spendOn(c, "uploads", teacher);
      const ticked = tickedPupils(typed);
      const request = {
        ...readFields(AssignmentSchema, typed),
        group: typed.group,
        pupils: ticked.length > 0 ? ticked : undefined,
      };
      await setAssignments(c.env.service, teacher, schoolClass, [request], { ticket: FORM_TICKET });
      return c.redirect(classPath(schoolClass.id, "/assignments?set=1"), 303);
    }
    return orAgain(c, set, (fault) => assignmentsPage(c, schoolClass, typed, fault));
  })
  .get("/classes/:id/assignments/:assignment", (c) => assignmentPage(c))
  .post("/classes/:id/assignments/:assignment", async (c) => {
    const [{ service }, schoolClass, typed] = [c.env, await classIn(c), await formOf(c)];
    const assignment = await requireAssignment(service, schoolClass, c.req.param("assignment"));
    async function save(): Promise<Response> {
      await reschedule(service, schoolClass, assignment, { from: typed.from ?? assignment.from, due: typed.due });
      return c.redirect(classPath(schoolClass.id, "/assignments"), 303);
    }
    return orAgain(c, save, (fault) => assignmentPage(c, typed, fault));
  })
  .post("/classes/:id/assignments/:assignment/delete", async (c) => {
    const [{ service }, schoolClass] = [c.env, await classIn(c)];
    const assignment = await requireAssignment(service, schoolClass, c.req.param("assignment"));
    await requireConfirmation(c);
    await removeAssignments(service, schoolClass, [assignment]);
    return c.redirect(classPath(schoolClass.id, "/assignments"), 303);
  })
  .post("/classes/:id/term/delete", async (c) => {
    const [{ service }, schoolClass] = [c.env, await classIn(c)];
    await requireConfirmation(c);
    const coming = (await assignmentsIn(service, schoolClass)).filter(({ from }) => from > schoolClass.today);
    await removeAssignments(service, schoolClass, coming);
    return c.redirect(classPath(schoolClass.id, "/assignments"), 303);
  });
