import { Hono } from "hono";
import type { JSX } from "preact";
import { requireDate } from "../../dealing/dailies.ts";
import { weekOf } from "../../engine/daily.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { gridOf, type HardWord, hardestWords } from "../../service/class-results.ts";
import { type Pupil, pupilsIn } from "../../service/roster.ts";
import { classPath } from "../../ui/links.ts";
import { DataTable, Texts } from "../controls.tsx";
import { API_ROOT, type Env, sayOf } from "../request.ts";
import { byName, classPage } from "./frame.tsx";
import { ProgressGrid } from "./grid.tsx";
import { PracticeButtons } from "./practice.tsx";
import { classIn } from "./teacher.ts";

interface HardestProps {
  say: Catalogue;
  id: string;
  /** Without one, they are of all weeks. */
  week?: string;
  words: HardWord[];
  pupils: Pupil[];
}

function Hardest({ say, id, week, words, pupils }: HardestProps): JSX.Element {
  const { progress, results } = say;
  const title = week ? progress.hardestOfWeek(say.format.date(week)) : progress.hardest;
  const sorted = byName(say, pupils);
  return (
    <section class="card">
      <h2>{title}</h2>
      {words.length === 0 ? (
        <p class="soft">{progress.noMisses}</p>
      ) : (
        <>
          <DataTable
            label={title}
            headings={[results.headings.word, progress.notKnown, progress.wrote, say.classes.tabs.pupils]}
            rows={words.map((hard) => [
              <bdi>{hard.word}</bdi>,
              say.scoreboard.progress(hard.missed, hard.asked),
              <Texts>{hard.typed}</Texts>,
              <Texts>{sorted.filter((pupil) => hard.pupils.includes(pupil.id)).map(({ name }) => name)}</Texts>,
            ])}
          />
          <PracticeButtons say={say} id={id} week={week} />
        </>
      )}
    </section>
  );
}

function FirstSteps({ say, id, pupils }: { say: Catalogue; id: string; pupils: number }): JSX.Element {
  return (
    <section class="card">
      <h2>{say.progress.nothingYet}</h2>
      <ul>
        <li>
          <a href={classPath(id, "/pupils")}>{say.progress.checkPupils(pupils)}</a>
        </li>
        <li>
          <a href={classPath(id, "/cards")}>{say.roster.printCards}</a>
        </li>
        <li>
          <a href={classPath(id, "/term")}>{say.term.title}</a>
        </li>
        <li>
          <a href={classPath(id, "/assignments")}>{say.assignments.setOne}</a>
        </li>
      </ul>
    </section>
  );
}

export const progressPages = new Hono<Env>()
  .get("/classes/:id", async (c) => {
    const [{ service }, say, schoolClass] = [c.env, sayOf(c), await classIn(c)];
    const { id } = schoolClass;
    const grid = await gridOf(service, schoolClass);
    const pupils = grid.rows.map(({ pupil }) => pupil);
    // On a Monday nobody has played this week's yet.
    const week = grid.weeks.find((_, column) => grid.rows.some(({ cells }) => cells[column]?.asked));
    const words = week ? await hardestWords(service, schoolClass, week) : [];
    const content = (
      <>
        {grid.weeks.length > 0 ? (
          <ProgressGrid say={say} id={id} {...grid} />
        ) : (
          <FirstSteps say={say} id={id} pupils={pupils.length} />
        )}
        {week && <Hardest say={say} id={id} week={week} words={words} pupils={pupils} />}
        <p class="links">
          <a href={`/rooms?class=${id}`}>{say.classes.openRoom}</a>
          <a href={API_ROOT + classPath(id, "/results.csv")}>{say.results.csv}</a>
        </p>
        <p class="soft">{say.classes.expires(say.format.date(schoolClass.expires))}</p>
      </>
    );
    return classPage(c, schoolClass, { tab: "progress" }, content);
  })
  .get("/classes/:id/words", async (c) => {
    const [{ service }, say, schoolClass] = [c.env, sayOf(c), await classIn(c)];
    const date = c.req.query("week");
    const week = date && weekOf(requireDate(date));
    const [words, pupils] = [await hardestWords(service, schoolClass, week), await pupilsIn(service, schoolClass)];
    const content = <Hardest say={say} id={schoolClass.id} week={week} words={words} pupils={pupils} />;
    return classPage(c, schoolClass, { tab: "words" }, content);
  });
