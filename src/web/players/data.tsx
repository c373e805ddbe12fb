import { Hono } from "hono";
import {
  createTransferCode,
  exportPlayer,
  forgetPlayer,
  redeemTransferCode,
  TRANSFER_MINUTES,
} from "../../service/own-data.ts";
import { RAW_TEXT } from "../../ui/controls.tsx";
import { Alert, Check, Field, Submit } from "../controls.tsx";
import { formOf, orAgain, requireConfirmation } from "../input.ts";
import { plainPage } from "../page.tsx";
import { spend, tryCode } from "../rate-limits.ts";
import { download } from "../replies.ts";
import type { Ctx, Env } from "../request.ts";
import { forgetCookies, keepCookie } from "../request.ts";
import { enrolledVisitor, visitor } from "../visitor.ts";

function dataPage(c: Ctx, { code, fault }: { code?: string; fault?: string } = {}): Response {
  const content = (
    <>
      {c.req.query("deleted") !== undefined && (
        <p class="alert good" role="status">
          Your data has been deleted.
        </p>
      )}
      <Alert>{fault}</Alert>
      <p>There is no account. A cookie on this device is all that ties you to your games.</p>
      <section class="card">
        <h2>Move to a new device</h2>
        {code ? (
          <>
            <p class="code">{code}</p>
            <p>
              On the new device, open Settings, then Your data, and enter this code within {TRANSFER_MINUTES} minutes.
              It works once.
            </p>
          </>
        ) : (
          <form class="stack" method="post" action="/data/code">
            <p>On the old device, get a one-time code.</p>
            <Submit plain>Get a code</Submit>
          </form>
        )}
        <form class="stack" method="post" action="/data/move">
          <Field
            label="On the new device, enter the code"
            help="Both devices then share everything played on either. Only enter a code of your own."
          >
            <input {...RAW_TEXT} name="code" required maxLength={20} />
          </Field>
          <Submit>Bring my games here</Submit>
        </form>
      </section>
      <section class="card">
        <h2>Download</h2>
        <a href="/data/download">Download my data, as JSON</a>
      </section>
      <form class="card stack" method="post" action="/data/delete">
        <h2>Delete</h2>
        <Check name="sure" required>
          Delete my games, statistics and everything I have made, on every device. This cannot be undone.
        </Check>
        <Submit plain>Delete my data</Submit>
      </form>
    </>
  );
  return plainPage(c, "Your data", content);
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
