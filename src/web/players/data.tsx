import { Hono } from "hono";
import {
  createTransferCode,
  exportPlayer,
  forgetPlayer,
  redeemTransferCode,
  TRANSFER_MINUTES,
} from "../../service/players.ts";
import { RAW_TEXT } from "../../ui/controls.tsx";
import { Alert, DeleteForm, Field, Submit } from "../controls.tsx";
import { spend, tryCode } from "../guards.ts";
import { formOf, orAgain, requireConfirmation } from "../input.ts";
import { plainPage } from "../page.tsx";
import { download } from "../replies.ts";
import { type Ctx, type Env, forgetCookies, keepCookie, sayOf } from "../request.ts";
import { enrolledVisitor, visitor } from "../visitor.ts";

function dataPage(c: Ctx, { code, fault }: { code?: string; fault?: string } = {}): Response {
  const say = sayOf(c);
  const content = (
    <>
      {c.req.query("deleted") !== undefined && (
        <p class="alert good" role="status">
          {say.data.deleted}
        </p>
      )}
      <Alert>{fault}</Alert>
      <p>{say.data.noAccount}</p>
      <section class="card">
        <h2>{say.data.move}</h2>
        {code ? (
          <>
            <p class="code">{code}</p>
            <p>{say.data.useCode(TRANSFER_MINUTES)}</p>
          </>
        ) : (
          <form class="stack" method="post" action="/data/code">
            <p>{say.data.onOldDevice}</p>
            <Submit plain>{say.data.getCode}</Submit>
          </form>
        )}
        <form class="stack" method="post" action="/data/move">
          <Field label={say.data.code} help={say.data.codeHelp}>
            <input {...RAW_TEXT} name="code" required maxLength={20} />
          </Field>
          <Submit>{say.data.bring}</Submit>
        </form>
      </section>
      <section class="card">
        <h2>{say.forms.download}</h2>
        <a href="/data/download">{say.data.download}</a>
      </section>
      <DeleteForm action="/data/delete" sure={say.data.sure} submit={say.data.delete}>
        <h2>{say.forms.delete}</h2>
      </DeleteForm>
    </>
  );
  return plainPage(c, say.data.title, content);
}

export const dataPages = new Hono<Env>()
  .get("/data", (c) => dataPage(c))
  // Answered in place: a redirect would put the code in the browser's history.
  .post("/data/code", async (c) =>
    dataPage(c, { code: await createTransferCode(c.env.service, await enrolledVisitor(c)) }),
  )
  .post("/data/move", (c) =>
    orAgain(
      c,
      async () => {
        const { code = "" } = await formOf(c);
        keepCookie(c, "token", await tryCode(c, async () => redeemTransferCode(c.env.service, await visitor(c), code)));
        return c.redirect("/stats", 303);
      },
      (fault) => dataPage(c, { fault }),
    ),
  )
  .get("/data/download", async (c) => {
    spend(c, "heavyWork");
    const everything = await exportPlayer(c.env.service, await visitor(c));
    return download(c, "wordnook data", "json", "application/json", JSON.stringify(everything, null, 2));
  })
  .post("/data/delete", async (c) => {
    await requireConfirmation(c);
    await forgetPlayer(c.env.service, await visitor(c));
    forgetCookies(c);
    return c.redirect("/data?deleted", 303);
  });
