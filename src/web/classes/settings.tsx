import { Hono } from "hono";
import { MAX_TITLE_LENGTH } from "../../engine/lists.ts";
import { noteLinkKept, renameClass, renewClassKey, type SchoolClass } from "../../service/classes.ts";
import { removeClass } from "../../service/roster.ts";
import { DEVICE_CODE_MINUTES, deviceCode, forgetDevices } from "../../service/sign-in.ts";
import { withPart } from "../../ui/controls.tsx";
import { DeleteForm, Field, Submit } from "../../ui/forms/fields.tsx";
import { LinkToSend, QrCode } from "../../ui/forms/link-to-send.tsx";
import { cardPath, classPath, TEACHERS_PATH } from "../../ui/links.ts";
import { OnlyHere, TypedAddress } from "../controls.tsx";
import { formOf, requireConfirmation } from "../input.ts";
import { absoluteUrl, type Ctx, type Env, keepKey, sayOf } from "../request.ts";
import { classPage, sheetPage } from "./frame.tsx";
import { classIn } from "./teacher.ts";

function settingsPage(c: Ctx, schoolClass: SchoolClass): Response {
  const say = sayOf(c);
  const { classes: text, devices } = say;
  const { id, name, expires } = schoolClass;
  const content = (
    <>
      <div class="cards">
        <section class="card">
          <h2>{text.link}</h2>
          <p>{text.linkHelp}</p>
          <a href={classPath(id, "/link")}>{text.showLink}</a>
        </section>
        <section class="card">
          <h2>{devices.title}</h2>
          <p>{devices.help}</p>
          <form method="post" action={classPath(id, "/devices")}>
            <Submit>{devices.getCode}</Submit>
          </form>
          <form method="post" action={classPath(id, "/devices/forget")}>
            <Submit plain>{devices.forget}</Submit>
          </form>
        </section>
      </div>
      <div class="cards">
        <form class="card stack" method="post" action={classPath(id, "/settings")}>
          <Field label={text.name}>
            <input type="text" name="name" value={name} required maxLength={MAX_TITLE_LENGTH} />
          </Field>
          <Submit plain>{text.save}</Submit>
        </form>
        <DeleteForm action={classPath(id, "/delete")} sure={text.sure} submit={text.delete}>
          <h2>{say.forms.delete}</h2>
          <p>{text.expires(say.format.date(expires))}</p>
        </DeleteForm>
      </div>
    </>
  );
  const done = c.req.query("forgotten") === undefined ? undefined : devices.forgotten;
  return classPage(c, schoolClass, { tab: "settings", done }, content);
}

/** To print or to send to oneself. A browser that does not hold the link can only replace it. */
function linkPage(c: Ctx, { id, name, key, linkKept }: SchoolClass): Response {
  const say = sayOf(c);
  const { classes: text } = say;
  const url = key && absoluteUrl(c, classPath(id, "", key));
  const sheet = (
    <>
      <section class="card">
        <h1>{text.linkTo(name)}</h1>
        <p>{url ? text.linkHelp : text.linkUnknown}</p>
        {url && [<QrCode say={say} url={url} />, <p class="address">{url}</p>]}
      </section>
      <div class="cards on-screen">
        {url && (
          <section class="card">
            <OnlyHere say={say} url={url} />
            <LinkToSend say={say} label={text.link} url={url} help={text.keepHelp} primary />
            {!linkKept && (
              <form method="post" action={classPath(id, "/link/kept")}>
                <Submit plain>{text.haveKept}</Submit>
              </form>
            )}
          </section>
        )}
        <DeleteForm action={classPath(id, "/link")} sure={text.sureOfNewLink} submit={text.newLink}>
          <h2>{text.newLink}</h2>
        </DeleteForm>
      </div>
    </>
  );
  return sheetPage(c, { title: text.linkTo(name), back: classPath(id) }, sheet);
}

export const classSettings = new Hono<Env>()
  .get("/classes/:id/settings", async (c) => settingsPage(c, await classIn(c)))
  .post("/classes/:id/settings", async (c) => {
    const schoolClass = await classIn(c);
    await renameClass(c.env.service, schoolClass, (await formOf(c)).name ?? "");
    return c.redirect(classPath(schoolClass.id, "/settings?saved"), 303);
  })
  .get("/classes/:id/link", async (c) => linkPage(c, await classIn(c)))
  .post("/classes/:id/link", async (c) => {
    const schoolClass = await classIn(c);
    await requireConfirmation(c);
    const key = await renewClassKey(c.env.service, schoolClass);
    keepKey(c, "classes", key);
    return c.redirect(classPath(schoolClass.id, "/link", key), 303);
  })
  .post("/classes/:id/link/kept", async (c) => {
    const schoolClass = await classIn(c);
    await noteLinkKept(c.env.service, schoolClass);
    return c.redirect(classPath(schoolClass.id), 303);
  })
  .post("/classes/:id/devices/forget", async (c) => {
    const schoolClass = await classIn(c);
    await forgetDevices(c.env.service, schoolClass);
    return c.redirect(classPath(schoolClass.id, "/settings?forgotten"), 303);
  })
  // Answered in place: a redirect would put the code in the browser's history.
  .post("/classes/:id/devices", async (c) => {
    const [say, schoolClass] = [sayOf(c), await classIn(c)];
    const code = await deviceCode(c.env.service, schoolClass);
    const content = (
      <section class="card">
        <p>{withPart(say.devices.scanOrType, <TypedAddress url={absoluteUrl(c, cardPath())} />)}</p>
        <p class="code">{code}</p>
        <QrCode say={say} url={absoluteUrl(c, cardPath(code))} />
        <p>{say.devices.lasts(DEVICE_CODE_MINUTES)}</p>
        <a href={cardPath(code)}>{say.devices.useThis}</a>
      </section>
    );
    return classPage(c, schoolClass, { tab: "settings", title: say.devices.title }, content);
  })
  .post("/classes/:id/delete", async (c) => {
    const schoolClass = await classIn(c);
    await requireConfirmation(c);
    await removeClass(c.env.service, schoolClass);
    return c.redirect(TEACHERS_PATH, 303);
  });
