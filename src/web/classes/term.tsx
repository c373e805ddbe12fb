import { z } from "@hono/zod-openapi";
import { Hono } from "hono";
import type { JSX } from "preact";
import { Problem } from "../../codes.ts";
import { DAY_MS } from "../../engine/daily.ts";
import { DRILL_GAME } from "../../games/rules.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { assignmentsIn, type ListedAssignment, setAssignments } from "../../service/assignments.ts";
import type { SchoolClass } from "../../service/classes.ts";
import { groupsOf, pupilsIn } from "../../service/roster.ts";
import { changesFor, datesToOffer, isMeantFor, requestsFor, type Term, termsOf } from "../../service/terms.ts";
import { sentences } from "../../ui/board.ts";
import type { Choice } from "../../ui/choices.ts";
import { GameChips, WayChips } from "../../ui/forms/chips.tsx";
import { Field, Select, Submit } from "../../ui/forms/fields.tsx";
import { classPath } from "../../ui/links.ts";
import { Hidden } from "../controls.tsx";
import { formOf, GameNameSchema, orAgain, readFields, Ways } from "../input.ts";
import { spendOn } from "../rate-limits.ts";
import { type Ctx, type Env, sayOf } from "../request.ts";
import { visitor } from "../visitor.ts";
import { FORM_TICKET } from "./assignments.tsx";
import { classPage } from "./frame.tsx";
import { classIn } from "./teacher.ts";

const TermFields = z.object({ game: GameNameSchema, days: z.int().min(0).max(60).default(6), ...Ways.shape });

const strandField = (group: string): string => `for ${group}`;

interface TermFormProps {
  say: Catalogue;
  schoolClass: SchoolClass;
  term: Term;
  dates: (string | undefined)[];
  groups: string[];
  hasUngrouped: boolean;
  typed: Record<string, string>;
}

/** With one list a week, or no groups, the whole class gets the first strand. Otherwise a group gets its namesake. */
function StrandSelects({ say, term: { strands }, groups, hasUngrouped, typed }: TermFormProps): JSX.Element {
  const choices = strands.map((strand, at): Choice => [at, strand || say.term.theseLists]);
  const namesakes = groups.map((group) => strands.findIndex((strand) => isMeantFor(strand, group)));
  const isForAll = groups.length === 0 || (strands.length === 1 && !namesakes.includes(0));
  return (
    <fieldset class="field">
      <legend>{say.term.who}</legend>
      <div class="columns">
        {[...groups, ""].map((group, at) => (
          <Select
            label={group || say.assignments.everyone}
            name={strandField(group)}
            choices={[["", say.term.nothing], ...choices]}
            chosen={typed[strandField(group)] ?? (group ? namesakes[at] : isForAll ? 0 : "")}
          />
        ))}
      </div>
      {groups.length > 0 && hasUngrouped && <p class="notice">{say.roster.ungrouped}</p>}
    </fieldset>
  );
}

function TermForm(props: TermFormProps): JSX.Element {
  const { say, schoolClass, term, dates, typed } = props;
  return (
    <form class="card stack" method="post" action={classPath(schoolClass.id, "/term")}>
      <Hidden fields={{ lists: term.id }} />
      <StrandSelects {...props} />
      <GameChips say={say} chosen={typed.game ?? DRILL_GAME} />
      <WayChips say={say} chosen={typed} />
      <fieldset class="field">
        <legend>{say.term.dates}</legend>
        <small>{sentences(say.term.datesHelp, say.term.again)}</small>
        <div class="columns">
          {term.weeks.map(({ title }, at) => (
            <Field label={title || say.assignments.from}>
              <input type="date" name={`week-${at}`} value={typed[`week-${at}`] ?? dates[at]} required={!at} />
            </Field>
          ))}
        </div>
      </fieldset>
      <Field label={say.term.days} help={say.term.daysHelp}>
        <input type="number" name="days" value={typed.days ?? 6} min={0} max={60} required />
      </Field>
      <Submit>{say.term.setIt(term.weeks.length)}</Submit>
    </form>
  );
}

/** The form as it was sent, for a term that has weeks still to come. */
function fieldsAsSet({ weeks }: Term, assignments: ListedAssignment[], today: string): Record<string, string> {
  return Object.assign(
    {},
    ...assignments.flatMap(({ list, group, game, options, from, due }) => {
      const strand = weeks.map(({ lists }) => lists.indexOf(list.id)).find((at) => at >= 0);
      if (strand === undefined || from <= today) return [];
      const days = (Date.parse(due) - Date.parse(from)) / DAY_MS;
      return { game, ...options, days: String(days), [strandField(group)]: String(strand) };
    }),
  );
}

async function termsFor(
  c: Ctx,
  schoolClass: SchoolClass,
): Promise<{ terms: Term[] } & Pick<TermFormProps, "groups" | "hasUngrouped">> {
  const pupils = await pupilsIn(c.env.service, schoolClass);
  const groups = groupsOf(pupils);
  return {
    groups,
    hasUngrouped: pupils.some(({ group }) => !group),
    terms: await termsOf(c.env.service, await visitor(c), groups),
  };
}

async function termPage(
  c: Ctx,
  schoolClass: SchoolClass,
  typed: Record<string, string>,
  fault?: string,
): Promise<Response> {
  const say = sayOf(c);
  const { terms, ...grouping } = await termsFor(c, schoolClass);
  const term = terms.find(({ id }) => id === typed.lists) ?? terms[0];
  const assignments = await assignmentsIn(c.env.service, schoolClass);
  const dates = term ? datesToOffer(c.env.service, term, assignments, schoolClass.today) : [];
  const shown = term && !fault ? fieldsAsSet(term, assignments, schoolClass.today) : typed;
  const content = (
    <>
      <p>
        {say.term.howTo} <a href="/lists">{say.term.importLists}</a>
      </p>
      {terms.length > 1 && (
        <nav class="chips" aria-label={say.editor.saved}>
          {terms.map(({ id, strands, weeks }) => (
            <a href={classPath(schoolClass.id, `/term?lists=${id}`)} aria-current={id === term?.id || undefined}>
              {say.term.choice([weeks[0]?.title, ...strands].filter(Boolean).join(", "), weeks.length)}
            </a>
          ))}
        </nav>
      )}
      {term && <TermForm say={say} schoolClass={schoolClass} term={term} dates={dates} typed={shown} {...grouping} />}
    </>
  );
  return classPage(c, schoolClass, { tab: "assignments", title: say.term.title, fault }, content);
}

export const termPages = new Hono<Env>()
  .get("/classes/:id/term", async (c) => termPage(c, await classIn(c), { lists: c.req.query("lists") ?? "" }))
  .post("/classes/:id/term", async (c) => {
    const [schoolClass, typed, teacher] = [await classIn(c), await formOf(c), await visitor(c)];
    async function set(): Promise<Response> {
      spendOn(c, "uploads", teacher);
      const { terms, groups } = await termsFor(c, schoolClass);
      const term = terms.find(({ id }) => id === typed.lists);
      if (!term) throw new Problem({ code: "not-found", thing: "list" });
      const { days, ...played } = readFields(TermFields, typed, ["days"]);
      const plan = {
        groups: [...groups, ""]
          .filter((group) => typed[strandField(group)])
          .map((group) => ({ group, strand: Number(typed[strandField(group)]) })),
        dates: term.weeks.map((_, at) => typed[`week-${at}`] || undefined),
        days,
      };
      const requests = requestsFor(term, plan, schoolClass.today).map((request) => ({ ...request, ...played }));
      if (requests.length === 0) throw new Problem({ code: "invalid-request/no-lists" });
      const { fresh, replaced } = changesFor(
        requests,
        await assignmentsIn(c.env.service, schoolClass),
        schoolClass.today,
      );
      await setAssignments(c.env.service, teacher, schoolClass, fresh, { ticket: FORM_TICKET, replaced });
      return c.redirect(classPath(schoolClass.id, `/assignments?set=${fresh.length}`), 303);
    }
    return orAgain(c, set, (fault) => termPage(c, schoolClass, typed, fault));
  });
