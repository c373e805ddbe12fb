import { z } from "@hono/zod-openapi";
import { Hono } from "hono";
import type { JSX } from "preact";
import { requireDate } from "../../dealing/dailies.ts";
import { weekOf } from "../../engine/daily.ts";
import { DRILL_GAME } from "../../games/rules.ts";
import type { PackedList } from "../../jobs/packed-list.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { PAPERS } from "../../print/options.ts";
import { hardestWords, practiceList, recordOf } from "../../service/class-results.ts";
import { newSecret } from "../../service/ids.ts";
import { createLists } from "../../service/lists.ts";
import { requirePupil } from "../../service/roster.ts";
import { classPath, editPath } from "../../ui/links.ts";
import { Hidden } from "../controls.tsx";
import { formOf, readFields } from "../input.ts";
import { jobOwner, spendOn } from "../rate-limits.ts";
import { download } from "../replies.ts";
import { type Ctx, type Env, sayOf } from "../request.ts";
import { requireTeacher } from "../teacher-key.tsx";
import { enrolledVisitor, visitor } from "../visitor.ts";
import { classIn } from "./teacher.ts";

// A list or a worksheet, made from one pupil's missed words or from the class's hardest.

const Whose = z.object({
  pupil: z.string().optional(),
  week: z.string().optional(),
  ticket: z.string().optional(),
  paper: z.enum(PAPERS).default("a4"),
});

export function PracticeButtons({
  say,
  id,
  ...whose
}: { say: Catalogue; id: string } & Pick<z.output<typeof Whose>, "pupil" | "week">): JSX.Element {
  return (
    <div class="buttons">
      <form method="post" action={classPath(id, "/practice")}>
        <Hidden fields={{ ...whose, ticket: newSecret() }} />
        <button type="submit" class="button small">
          {say.progress.makeList}
        </button>
      </form>
      <form class="buttons" action={classPath(id, "/practice.pdf")}>
        <Hidden fields={whose} />
        {PAPERS.map((paper) => (
          <button type="submit" class="button small" name="paper" value={paper}>
            {say.progress.worksheet(say.lists.papers[paper])}
          </button>
        ))}
      </form>
    </div>
  );
}

/** Its title names no pupil, as a list may be passed on, and outlasts them. */
async function listFor(c: Ctx, { pupil, week }: z.output<typeof Whose>): Promise<PackedList> {
  const [{ service }, say, schoolClass] = [c.env, sayOf(c), await classIn(c)];
  const misses = pupil
    ? (await recordOf(service, schoolClass, await requirePupil(service, schoolClass, pupil))).toLearn
    : await hardestWords(service, schoolClass, week && weekOf(requireDate(week)));
  return practiceList(service, schoolClass, misses, say.progress.practiceTitle(say.format.date(schoolClass.today)));
}

export const practicePages = new Hono<Env>()
  .post("/classes/:id/practice", async (c) => {
    const fields = readFields(Whose, await formOf(c));
    const list = await listFor(c, fields);
    await requireTeacher(c);
    const teacher = await enrolledVisitor(c);
    spendOn(c, "uploads", teacher);
    const [{ id = "", key } = {}] = await createLists(c.env.service, teacher, [list], fields.ticket);
    return c.redirect(editPath(id, key), 303);
  })
  .get("/classes/:id/practice.pdf", async (c) => {
    const fields = readFields(Whose, c.req.query());
    const [list, teacher] = [await listFor(c, fields), await visitor(c)];
    spendOn(c, "downloads", teacher);
    const options = { game: DRILL_GAME, paper: fields.paper, versions: 1 } as const;
    const pdf = await c.env.service.jobs.run(jobOwner(c, teacher), "makeWorksheet", sayOf(c).tag, list, options);
    return download(c, list.title, "pdf", "application/pdf", pdf);
  });
