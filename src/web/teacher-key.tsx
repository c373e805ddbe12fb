import { z } from "@hono/zod-openapi";
import { Hono } from "hono";
import type { JSX } from "preact";
import { Problem } from "../codes.ts";
import type { Catalogue } from "../languages/catalogue.ts";
import { hashSecret } from "../service/ids.ts";
import { Alert, Field, Submit } from "../ui/forms/fields.tsx";
import { formOf, orAgain, readFields } from "./input.ts";
import { plainPage } from "./page.tsx";
import { tryGuess } from "./rate-limits.ts";
import { type Ctx, cookieOf, type Env, keepCookie, sayOf } from "./request.ts";
import { refusePupils, visitor } from "./visitor.ts";

export const TEACHER_HEADER = z.object({
  "x-teacher-key": z.string().optional().describe("Needed where the server was started with `--teacher-key`."),
});

/** What a browser keeps in place of the key. */
const passFor = (c: Ctx, key: string): string => hashSecret(`${c.env.site.installation} ${key.trim()}`);

async function checkPass(c: Ctx, pass: string | undefined): Promise<void> {
  const { teacherKey } = c.env.site;
  if (teacherKey === undefined) return;
  const refusal = new Problem({ code: "teacher-key-needed" });
  if (pass === undefined) throw refusal;
  await tryGuess(c, "keys", await visitor(c), pass, async () => {
    // Hashed, so that a guess which is nearly right takes no longer.
    if (hashSecret(pass) !== hashSecret(passFor(c, teacherKey))) throw refusal;
  });
}

/** Refuses a pupil and, on a server that has a teacher key, a caller who has not shown it. */
export async function requireTeacher(c: Ctx): Promise<void> {
  await refusePupils(c);
  const key = c.req.header("x-teacher-key");
  return checkPass(c, key === undefined ? cookieOf(c, "teacher") : passFor(c, key));
}

/** A pupil is refused outright, as the key would not help them. */
export async function isTeacher(c: Ctx): Promise<boolean> {
  await refusePupils(c);
  return requireTeacher(c).then(
    () => true,
    () => false,
  );
}

const KeyFields = z.object({
  key: z.string().default(""),
  next: z.enum(["/lists", "/rooms", "/classes"]).default("/lists"),
});

/** Stands in for a form that needs the key. `next` is the page to go back to. */
export function TeacherKeyForm({
  say,
  next,
}: {
  say: Catalogue;
  next: z.output<typeof KeyFields>["next"];
}): JSX.Element {
  return (
    <form class="card stack" method="post" action="/teacher-key">
      <input type="hidden" name="next" value={next} />
      <Field label={say.teacherKey.key} help={say.teacherKey.help}>
        <input type="password" name="key" required autocomplete="current-password" />
      </Field>
      <Submit>{say.teacherKey.enter}</Submit>
    </form>
  );
}

export const teacherKeyPage = new Hono<Env>().post("/teacher-key", async (c) => {
  const say = sayOf(c);
  const { key, next } = readFields(KeyFields, await formOf(c));
  async function admit(): Promise<Response> {
    await checkPass(c, passFor(c, key));
    keepCookie(c, "teacher", passFor(c, key));
    return c.redirect(next, 303);
  }
  return orAgain(c, admit, (fault) =>
    plainPage(c, say.teacherKey.key, [<Alert>{fault}</Alert>, <TeacherKeyForm say={say} next={next} />]),
  );
});
