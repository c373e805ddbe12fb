import { Hono } from "hono";
import type { JSX } from "preact";
import { Problem } from "../../codes.ts";
import type { Catalogue } from "../../languages/catalogue.ts";
import { classesOf } from "../../service/classes.ts";
import { typedCode } from "../../service/ids.ts";
import { pupilsIn } from "../../service/roster.ts";
import { classWithDeviceCode, type DeviceClass, signInOnDevice, signInWithCard } from "../../service/sign-in.ts";
import { RAW_TEXT } from "../../ui/controls.tsx";
import { Alert, Check, Field, Submit } from "../../ui/forms/fields.tsx";
import { classPath, HOMEWORK_PATH } from "../../ui/links.ts";
import { byName } from "../classes/frame.tsx";
import { Hidden } from "../controls.tsx";
import { formOf, orAgain } from "../input.ts";
import { plainPage } from "../page.tsx";
import { tryGuess } from "../rate-limits.ts";
import { type Ctx, type Env, forgetCookie, keepKey, keysIn, sayOf } from "../request.ts";
import { callerOrNobody, classesOnThisDevice, welcomedVisitor } from "../visitor.ts";
import { beginSitting, endSitting } from "./sitting.ts";

function CodeForm({ say, code }: { say: Catalogue; code?: string }): JSX.Element {
  return (
    <form class="card stack" method="post" action="/sign-in">
      <Field label={say.homework.code} help={say.homework.codeHelp}>
        <input
          {...RAW_TEXT}
          class="code"
          name="code"
          value={code}
          autocapitalize="characters"
          required
          maxLength={24}
        />
      </Field>
      <Submit>{say.homework.signIn}</Submit>
    </form>
  );
}

async function namesOf(c: Ctx, schoolClass: DeviceClass): Promise<JSX.Element> {
  return (
    <form class="stack" method="post" action="/sign-in">
      <h2 dir="auto">{schoolClass.name}</h2>
      <div class="names">
        {byName(sayOf(c), await pupilsIn(c.env.service, schoolClass)).map(({ id, name }) => (
          <button type="submit" class="button" name="pupil" value={id} dir="auto">
            {name}
          </button>
        ))}
      </div>
    </form>
  );
}

/** A class's own device shows its names, and any other asks for a card. */
export async function signInPage(c: Ctx, code?: string, fault?: string): Promise<Response> {
  const say = sayOf(c);
  const classes = await classesOnThisDevice(c);
  const form = <CodeForm say={say} code={code} />;
  if (classes.length === 0) {
    await welcomedVisitor(c);
    return plainPage(c, say.homework.title, [<Alert>{fault}</Alert>, form], { picture: "school" });
  }
  const content = (
    <>
      <Alert>{fault}</Alert>
      {await Promise.all(classes.map((each) => namesOf(c, each)))}
      <details class="stack" open={code !== undefined}>
        <summary>{say.homework.useCode}</summary>
        {form}
      </details>
      <details class="stack">
        <summary>{say.devices.takeBack}</summary>
        <form class="card stack" method="post" action="/device/back">
          <Field label={say.classes.link} help={say.devices.takeBackHelp}>
            <input {...RAW_TEXT} name="link" required />
          </Field>
          <Submit plain>{say.teacherKey.enter}</Submit>
        </form>
      </details>
    </>
  );
  return plainPage(c, say.homework.tapName, content, { picture: "school", wide: true, quiet: true });
}

/** A teacher's own browser is first told what it will lose. */
async function markPage(c: Ctx, { name }: DeviceClass, code: string): Promise<Response> {
  const { devices } = sayOf(c);
  const own = await classesOf(c.env.service, { ...(await callerOrNobody(c)), classKeys: keysIn(c, "classes") });
  const form = (
    <form class="card stack" method="post" action="/device">
      <p>{devices.willShow(name)}</p>
      <Hidden fields={{ code }} />
      {own.length > 0 && (
        <Check name="sure" required>
          {devices.sure}
        </Check>
      )}
      <Submit>{devices.mark}</Submit>
    </form>
  );
  return plainPage(c, devices.title, form, { picture: "school" });
}

async function admit(c: Ctx, token: string): Promise<Response> {
  await beginSitting(c, token);
  return c.redirect(HOMEWORK_PATH, 303);
}

async function tryCode(c: Ctx, code: string, use: () => Promise<Response>): Promise<Response> {
  const caller = await callerOrNobody(c);
  return orAgain(
    c,
    () => tryGuess(c, "codes", caller, typedCode(code), use),
    (fault) => signInPage(c, code, fault),
  );
}

/** A pupil's code, or the one that makes a device the class's. */
function enter(c: Ctx, code: string): Promise<Response> {
  return tryCode(c, code, async () => {
    const schoolClass = await classWithDeviceCode(c.env.service, code);
    return schoolClass ? markPage(c, schoolClass, code) : admit(c, await signInWithCard(c.env.service, code));
  });
}

export const signInPages = new Hono<Env>()
  .get("/p/:code?", (c) => {
    const code = c.req.param("code");
    return code ? enter(c, code) : c.redirect(HOMEWORK_PATH, 303);
  })
  .post("/sign-in", async (c) => {
    const { code = "", pupil } = await formOf(c);
    return pupil ? admit(c, await signInOnDevice(c.env.service, keysIn(c, "device"), pupil)) : enter(c, code);
  })
  .post("/sign-out", (c) => {
    endSitting(c);
    return c.redirect(HOMEWORK_PATH, 303);
  })
  .post("/device", async (c) => {
    const { code = "" } = await formOf(c);
    return tryCode(c, code, async () => {
      const schoolClass = await classWithDeviceCode(c.env.service, code);
      if (!schoolClass) throw new Problem({ code: "wrong-code/card" });
      keepKey(c, "device", schoolClass.deviceKey);
      for (const name of ["classes", "teacher", "pupil"] as const) forgetCookie(c, name);
      return c.redirect(HOMEWORK_PATH, 303);
    });
  })
  .post("/device/back", async (c) => {
    const key = URL.parse((await formOf(c)).link?.trim() ?? "")?.searchParams.get("key") ?? "";
    async function takeBack(): Promise<Response> {
      const [linked] = await classesOf(c.env.service, { id: "", classKeys: [key] });
      // Any class's link would not do, as a pupil could make one.
      if (!linked || !(await classesOnThisDevice(c)).some(({ id }) => id === linked.id))
        throw new Problem({ code: "wrong-code/link" });
      forgetCookie(c, "device");
      return c.redirect(classPath(linked.id, "", key), 303);
    }
    return orAgain(c, takeBack, (fault) => signInPage(c, undefined, fault));
  });
