import { STATUS_CODES } from "node:http";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { Problem } from "../codes.ts";
import { problemText } from "../languages/wording.ts";
import { databaseProblem } from "../service/service.ts";
import { Trouble } from "../ui/pages/frame.tsx";
import { errorFacts, requestFacts } from "./log.ts";
import { plainPage } from "./page.tsx";
import { type Ctx, sayOf } from "./request.ts";
import { statusOf } from "./statuses.ts";

function asProblem(error: Error, c: Ctx): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof HTTPException && error.status === 415) return new Problem({ code: "unsupported-media-type" });
  if (error instanceof HTTPException && error.status === 400) return new Problem({ code: "invalid-json" });
  const known = databaseProblem(error);
  // A client that left in the middle of its request is no fault of ours.
  if (known?.code !== "not-found" && !c.env.incoming.readableAborted)
    c.env.site.log("error", "request failed", { ...requestFacts(c), ...errorFacts(error) });
  return known ?? new Problem({ code: "internal-error" });
}

/** An RFC 9457 problem for a program, a page for a person. */
export function errorReply(error: Error, c: Ctx): Response {
  const say = sayOf(c);
  const problem = asProblem(error, c);
  const status = statusOf(problem);
  const message = problemText(say, problem);
  c.status(status as ContentfulStatusCode);
  if (status === 503) c.header("retry-after", "2");
  if (status === 401) c.header("www-authenticate", "Bearer");
  if (c.req.path.startsWith("/api/") || c.req.path === "/healthz") {
    const body = { type: "about:blank", title: STATUS_CODES[status], status, code: problem.code, detail: message };
    c.header("content-type", "application/problem+json");
    return c.body(JSON.stringify(body));
  }
  return plainPage(c, status === 404 ? say.site.notFound : say.site.failed, <Trouble say={say}>{message}</Trouble>);
}
