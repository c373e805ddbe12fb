import { Hono } from "hono";
import { RegExpRouter } from "hono/router/reg-exp-router";
import { problem } from "../messages/problem.ts";
import { checkDatabase } from "../service/service.ts";
import { api } from "./api/api.ts";
import { assets } from "./assets.ts";
import { limitBody } from "./body-limit.ts";
import { API_ROOT, type Env } from "./context.ts";
import { errorReply } from "./errors.tsx";
import { logRequests } from "./log.ts";
import { pages } from "./pages/pages.ts";
import { spend } from "./rate-limits.ts";
import { refuseCrossSite } from "./security.ts";
import type { Site } from "./site.ts";

export function createApp({ accessLog }: Pick<Site, "accessLog">): Hono<Env> {
  // Named, so that a route which only the slower router can match fails at once instead of slowing them all.
  const app = new Hono<Env>({ strict: false, router: new RegExpRouter() });
  if (accessLog) app.use(logRequests);
  return app
    .use((c, next) => {
      const { path } = c.req;
      if (path !== "/healthz" && !path.startsWith("/assets/")) spend(c, "requests");
      refuseCrossSite(c);
      return limitBody(c, next);
    })
    .get("/healthz", async (c) => {
      await checkDatabase(c.env.service);
      return c.json({ status: "ok" });
    })
    .route(API_ROOT, api)
    .route("/", assets)
    .route("/", pages)
    .notFound((c) => errorReply(problem("not-found", c.req.path.startsWith("/api/") ? "route" : "page"), c))
    .onError(errorReply);
}
