import { Readable } from "node:stream";
import { ReadableStream } from "node:stream/web";
import { Hono } from "hono";
import { classesOf } from "../../service/classes.ts";
import { typedCode } from "../../service/ids.ts";
import { exportPlayer, forgetPlayer } from "../../service/player-data.ts";
import { redeemTransferCode, transferCode } from "../../service/transfers.ts";
import { RAW_TEXT } from "../../ui/controls.tsx";
import { Alert, DeleteForm, Done, Field, Submit } from "../../ui/forms/fields.tsx";
import { Texts } from "../controls.tsx";
import { formOf, orAgain, requireConfirmation } from "../input.ts";
import { plainPage } from "../page.tsx";
import { spendOn, tryGuess } from "../rate-limits.ts";
import { download } from "../replies.ts";
import { type Ctx, type Env, forgetCookies, keepCookie, sayOf } from "../request.ts";
import { enrolledVisitor, refusePupils, tokenOf, visitor } from "../visitor.ts";

async function dataPage(
  c: Ctx,
  { code, minutes = 0, fault }: { code?: string; minutes?: number; fault?: string } = {},
): Promise<Response> {
  const say = sayOf(c);
  const classes = await classesOf(c.env.service, await visitor(c));
  const content = (
    <>
      {c.req.query("deleted") !== undefined && <Done>{say.data.deleted}</Done>}
      <Alert>{fault}</Alert>
      <p>{say.data.noAccount}</p>
      <section class="card">
        <h2>{say.data.move}</h2>
        {code ? (
          <>
            <p class="code">{code}</p>
            <p>{say.data.useCode(minutes)}</p>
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
        {classes.length > 0 && (
          <p class="notice">
            {say.classes.goWithData} <Texts>{classes.map(({ name }) => name)}</Texts>
          </p>
        )}
      </DeleteForm>
    </>
  );
  return plainPage(c, say.data.title, content);
}

export const dataPages = new Hono<Env>()
  .use("/data/*", (c, next) => refusePupils(c).then(next))
  .get("/data", (c) => dataPage(c))
  // Answered in place: a redirect would put the code in the browser's history.
  .post("/data/code", async (c) => {
    const player = await enrolledVisitor(c);
    return dataPage(c, await transferCode(c.env.service, player, player.token));
  })
  .post("/data/move", (c) =>
    orAgain(
      c,
      async () => {
        const { code = "" } = await formOf(c);
        const here = await visitor(c);
        const redeem = (): Promise<string> => redeemTransferCode(c.env.service, here, code);
        keepCookie(c, "token", await tryGuess(c, "codes", here, typedCode(code), redeem));
        return c.redirect("/stats", 303);
      },
      (fault) => dataPage(c, { fault }),
    ),
  )
  .get("/data/download", async (c) => {
    const player = await visitor(c);
    spendOn(c, "downloads", player);
    // Node's compression takes all that it is offered, and would hold the whole file for a slow reader.
    c.header("cache-control", "no-store, no-transform");
    const bytes = Readable.from(await exportPlayer(c.env.service, player), { objectMode: false });
    return download(c, "wordnook data", "json", "application/json", ReadableStream.from(bytes));
  })
  .post("/data/delete", async (c) => {
    await requireConfirmation(c);
    const player = await visitor(c);
    await forgetPlayer(c.env.service, player);
    forgetCookies(c, player.id && tokenOf(c));
    // What was kept for offline play goes too.
    c.header("clear-site-data", '"storage"');
    return c.redirect("/data?deleted", 303);
  });
