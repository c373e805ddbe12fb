import type { MiddlewareHandler } from "hono";
import { matchedRoutes } from "hono/route";
import type { Ctx, Env } from "./request.ts";

export type Log = (level: "info" | "error", event: string, facts?: object) => void;

/** One JSON object a line, on standard error. */
export const logToStderr: Log = (level, event, facts) =>
  console.error(JSON.stringify({ time: new Date(), level, event, ...facts }));

/** The route's pattern, never its address: ids, keys, codes and guesses all travel there. */
export function requestFacts(c: Ctx): object {
  return { method: c.req.method, route: matchedRoutes(c).findLast(({ method }) => method !== "ALL")?.path };
}

/** Without the message, which may quote a row or a word. */
export function errorFacts(error: unknown): object {
  const { name, code, stack = "" } = error as NodeJS.ErrnoException;
  return { error: name, code, stack: stack.match(/(?<=^ {4}at ).*/gm)?.slice(0, 6) };
}

export const logRequests: MiddlewareHandler<Env> = async (c, next) => {
  const start = performance.now();
  await next();
  c.env.site.log("info", "request", {
    ...requestFacts(c),
    status: c.res.status,
    ms: Math.round(performance.now() - start),
  });
};
