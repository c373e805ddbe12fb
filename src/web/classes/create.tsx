import { Hono } from "hono";
import type { JSX } from "preact";
import { MAX_TITLE_LENGTH } from "../../engine/lists.ts";
import { readRoster } from "../../import/roster.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { newSecret } from "../../service/ids.ts";
import { createClass } from "../../service/roster.ts";
import { Alert, Field, Submit } from "../../ui/forms/fields.tsx";
import { classPath } from "../../ui/links.ts";
import { Hidden } from "../controls.tsx";
import { formOf, orAgain } from "../input.ts";
import { plainPage } from "../page.tsx";
import { spendOn } from "../rate-limits.ts";
import { type Ctx, type Env, keepKey, sayOf } from "../request.ts";
import { isTeacher, requireTeacher, TeacherKeyForm } from "../teacher-key.tsx";
import { enrolledVisitor, welcomedVisitor, zoneOf } from "../visitor.ts";

export function NamesField({ say, typed, rows }: { say: Catalogue; typed?: string; rows: number }): JSX.Element {
  return (
    <Field label={say.roster.names} help={say.roster.namesHelp}>
      <textarea name="pupils" rows={rows} spellcheck={false} autocomplete="off" required>
        {typed}
      </textarea>
    </Field>
  );
}

async function classesPage(c: Ctx, typed: Record<string, string> = {}, fault?: string): Promise<Response> {
  const say = sayOf(c);
  const mayMake = await isTeacher(c);
  await welcomedVisitor(c);
  const content = (
    <>
      <Alert>{fault}</Alert>
      {mayMake ? (
        <form class="card stack" method="post" action="/classes">
          <p>{say.classes.pitch}</p>
          <Hidden fields={{ ticket: typed.ticket || newSecret() }} />
          <Field label={say.classes.name}>
            <input
              type="text"
              name="name"
              value={typed.name}
              autocomplete="off"
              required
              maxLength={MAX_TITLE_LENGTH}
            />
          </Field>
          <NamesField say={say} typed={typed.pupils} rows={10} />
          <Submit>{say.classes.makeIt}</Submit>
        </form>
      ) : (
        <TeacherKeyForm say={say} next="/classes" />
      )}
    </>
  );
  return plainPage(c, say.classes.make, content, { picture: "school" });
}

export const classesPages = new Hono<Env>()
  .get("/classes", (c) => classesPage(c))
  .post("/classes", async (c) => {
    const typed = await formOf(c);
    async function make(): Promise<Response> {
      await requireTeacher(c);
      const teacher = await enrolledVisitor(c);
      spendOn(c, "uploads", teacher);
      const request = { name: typed.name ?? "", pupils: readRoster(typed.pupils ?? ""), timeZone: zoneOf(c) };
      const { id, key } = await createClass(c.env.service, teacher, request, typed.ticket || undefined);
      keepKey(c, "classes", key);
      return c.redirect(classPath(id, "", key), 303);
    }
    return orAgain(c, make, (fault) => classesPage(c, typed, fault));
  });
