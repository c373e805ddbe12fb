import { Hono } from "hono";
import type { JSX } from "preact";
import { weekOf } from "../../engine/daily.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { gameTitle } from "../../languages/wording.ts";
import { groupsLeftOut } from "../../service/assignments.ts";
import { PRACTICE_WORDS, type PupilRecord, recordOf, sumOf } from "../../service/class-results.ts";
import type { SchoolClass } from "../../service/classes.ts";
import { changePupils, groupsOf, type Pupil, pupilsIn, removePupil, requirePupil } from "../../service/roster.ts";
import { MAX_NAME_LENGTH } from "../../service/seats.ts";
import { replaceCard } from "../../service/sign-in.ts";
import { sentences } from "../../ui/board.ts";
import { DeleteForm, Field, Submit } from "../../ui/forms/fields.tsx";
import { classPath, pupilPath } from "../../ui/links.ts";
import { DataTable, Hidden, Texts } from "../controls.tsx";
import { formOf, orAgain, requireConfirmation } from "../input.ts";
import { type Ctx, type Env, sayOf } from "../request.ts";
import { assignmentTitle, classPage, sheetPage } from "./frame.tsx";
import { percentKnown, standing } from "./grid.tsx";
import { PracticeButtons } from "./practice.tsx";
import { GroupField, LeftOut } from "./roster.tsx";
import { classIn } from "./teacher.ts";

// One pupil's record: for their teacher, and for their parents.

/** So that a page for parents stays one page. */
const IN_REPORT = { words: 12, weeks: 12 };

type Work = PupilRecord["work"][number];

interface RecordProps extends PupilRecord {
  say: Catalogue;
}

/** Refreshers are left out, as in the grid. */
function Overall({ say, work }: RecordProps): JSX.Element {
  const all = sumOf(work.filter(({ kind }) => kind !== "refresher"));
  return (
    <p>
      {sentences(
        all.asked > 0
          ? say.record.overall(all.known, all.asked, say.format.percent(percentKnown(all)))
          : say.stats.nothingYet,
        all.size > all.asked && say.record.untried(all.size - all.asked),
      )}
    </p>
  );
}

function ToLearn({ say, toLearn, learnt }: RecordProps): JSX.Element {
  const { record } = say;
  return (
    <>
      {toLearn.length > 0 ? (
        <DataTable
          label={record.toLearn}
          headings={[say.results.headings.word, say.progress.wrote]}
          rows={toLearn.slice(0, PRACTICE_WORDS).map(({ word, typed }) => [<bdi>{word}</bdi>, <Texts>{typed}</Texts>])}
        />
      ) : (
        <p>{record.noneToLearn}</p>
      )}
      {toLearn.length > PRACTICE_WORDS && (
        <p>
          {record.earlier} <Texts>{toLearn.slice(PRACTICE_WORDS).map(({ word }) => word)}</Texts>
        </p>
      )}
      {learnt.length > 0 && (
        <p>
          {record.learnt} <Texts>{learnt}</Texts>
        </p>
      )}
    </>
  );
}

function Misses({ say, results }: { say: Catalogue; results: Work["results"] }): JSX.Element[] {
  return results
    .filter(({ outcome }) => outcome !== "known")
    .map(({ word, typed, outcome }) => (
      <p>
        <b dir="auto">{word}</b> <Texts>{typed}</Texts> <small class="soft">{say.progress.outcomes[outcome]}</small>
      </p>
    ));
}

function Weeks({ say, work, withMisses }: RecordProps & { withMisses?: boolean }): JSX.Element {
  const { record, results } = say;
  return (
    <DataTable
      label={say.progress.byWeek}
      headings={[record.week, say.rooms.words, results.headings.result, ...(withMisses ? [record.misses] : [])]}
      rows={work
        .toReversed()
        .map((each) => [
          say.format.shortDate(weekOf(each.from)),
          <Texts>{[assignmentTitle(say, each), gameTitle(say, each.game)]}</Texts>,
          each.asked === 0 && each.results.length > 0 ? say.progress.outcomes.unfinished : standing(say, each),
          ...(withMisses ? [<Misses say={say} results={each.results} />] : []),
        ])}
    />
  );
}

async function pupilIn(c: Ctx): Promise<[SchoolClass, Pupil]> {
  const schoolClass = await classIn(c);
  return [schoolClass, await requirePupil(c.env.service, schoolClass, c.req.param("pupil") ?? "")];
}

async function pupilPage(c: Ctx, typed: Record<string, string> = {}, fault?: string): Promise<Response> {
  const [{ service }, say, [schoolClass, pupil]] = [c.env, sayOf(c), await pupilIn(c)];
  const { record: text, roster } = say;
  const record = { say, ...(await recordOf(service, schoolClass, pupil)) };
  const path = pupilPath(schoolClass.id, pupil.id);
  const content = (
    <>
      <LeftOut say={say} groups={await groupsLeftOut(service, schoolClass, groupsOf([pupil]))} />
      <div class="links">
        <Overall {...record} />
        <a href={`${path}/report`}>{text.forParents}</a>
      </div>
      {record.work.length > 0 && (
        <>
          <section class="card">
            <h2>{text.toLearn}</h2>
            <ToLearn {...record} />
            {record.toLearn.length > 0 && <PracticeButtons say={say} id={schoolClass.id} pupil={pupil.id} />}
          </section>
          <section class="card weeks">
            <h2>{say.progress.byWeek}</h2>
            <Weeks {...record} withMisses />
          </section>
        </>
      )}
      <div class="cards">
        <form class="card stack" method="post" action={path}>
          <Field label={roster.name}>
            <input type="text" name="name" value={typed.name ?? pupil.name} required maxLength={MAX_NAME_LENGTH} />
          </Field>
          <GroupField
            say={say}
            label={roster.group}
            pupils={await pupilsIn(service, schoolClass)}
            value={typed.group ?? pupil.group}
          />
          <Submit plain>{say.classes.save}</Submit>
        </form>
        <form class="card stack" method="post" action={`${path}/card`}>
          <h2>{roster.card}</h2>
          <a href={classPath(schoolClass.id, `/cards?pupil=${pupil.id}`)}>{roster.printCard}</a>
          <p class="soft">{roster.newCardHelp}</p>
          <Hidden fields={{ code: pupil.code }} />
          <Submit plain>{roster.newCard}</Submit>
        </form>
        <DeleteForm action={`${path}/delete`} sure={roster.sure(pupil.name)} submit={roster.delete}>
          <h2>{say.forms.delete}</h2>
        </DeleteForm>
      </div>
    </>
  );
  return classPage(c, schoolClass, { tab: "pupils", title: pupil.name, fault }, content);
}

export const pupilPages = new Hono<Env>()
  .get("/classes/:id/pupils/:pupil", (c) => pupilPage(c))
  .post("/classes/:id/pupils/:pupil", async (c) => {
    const [[schoolClass, pupil], typed] = [await pupilIn(c), await formOf(c)];
    async function save(): Promise<Response> {
      await changePupils(c.env.service, schoolClass, [pupil.id], {
        name: typed.name,
        group: typed.group ?? pupil.group,
      });
      return c.redirect(`${pupilPath(schoolClass.id, pupil.id)}?saved`, 303);
    }
    return orAgain(c, save, (fault) => pupilPage(c, typed, fault));
  })
  .post("/classes/:id/pupils/:pupil/card", async (c) => {
    const [[schoolClass, pupil], { code }] = [await pupilIn(c), await formOf(c)];
    // Sent again from an old page, the form must not end a card that has just been printed.
    if ((code ?? pupil.code) === pupil.code) await replaceCard(c.env.service, schoolClass, pupil);
    return c.redirect(classPath(schoolClass.id, `/cards?pupil=${pupil.id}`), 303);
  })
  .post("/classes/:id/pupils/:pupil/delete", async (c) => {
    const [schoolClass, pupil] = await pupilIn(c);
    await requireConfirmation(c);
    await removePupil(c.env.service, pupil);
    return c.redirect(classPath(schoolClass.id, "/pupils"), 303);
  })
  .get("/classes/:id/pupils/:pupil/report", async (c) => {
    const [say, [schoolClass, pupil]] = [sayOf(c), await pupilIn(c)];
    const record = { say, ...(await recordOf(c.env.service, schoolClass, pupil)) };
    const title = say.record.reportTitle(pupil.name);
    const sheet = (
      <section class="card">
        <hgroup>
          <h1>{title}</h1>
          <p class="soft">
            <Texts>{[schoolClass.name, say.format.date(schoolClass.today)]}</Texts>
          </p>
        </hgroup>
        <Overall {...record} />
        <h2>{say.ending.toPractise}</h2>
        {record.toLearn.length > 0 && <p>{say.record.advice}</p>}
        <ToLearn
          {...record}
          toLearn={record.toLearn.slice(0, IN_REPORT.words)}
          learnt={record.learnt.slice(-IN_REPORT.words)}
        />
        <h2>{say.record.lately}</h2>
        <Weeks {...record} work={record.work.filter(({ kind }) => kind !== "refresher").slice(-IN_REPORT.weeks)} />
      </section>
    );
    return sheetPage(c, { title, back: pupilPath(schoolClass.id, pupil.id) }, sheet);
  });
