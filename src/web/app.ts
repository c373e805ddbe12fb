import { Hono } from "hono";
import { compress } from "hono/compress";
import { RegExpRouter } from "hono/router/reg-exp-router";
import { version } from "../../package.json";
import { Problem } from "../codes.ts";
import { checkDatabase } from "../service/service.ts";
import { assets } from "./assets.ts";
import { classesApi } from "./classes/api.ts";
import { assignmentPages } from "./classes/assignments.tsx";
import { classesPages } from "./classes/create.tsx";
import { practicePages } from "./classes/practice.tsx";
import { progressPages } from "./classes/progress.tsx";
import { pupilPages } from "./classes/pupil.tsx";
import { rosterPages } from "./classes/roster.tsx";
import { classSettings } from "./classes/settings.tsx";
import { termPages } from "./classes/term.tsx";
import { limitBody, refuseCrossSite } from "./guards.ts";
import { homeworkPages } from "./homework/home.tsx";
import { findPupil } from "./homework/pupil-bar.tsx";
import { signInPages } from "./homework/sign-in.tsx";
import { listsApi } from "./lists/api.ts";
import { editorPages } from "./lists/editor.tsx";
import { listFiles } from "./lists/files.tsx";
import { importPages } from "./lists/import.tsx";
import { listPages } from "./lists/pages.tsx";
import { logRequests } from "./log.ts";
import { offlineFiles } from "./offline/files.ts";
import { offlineGames } from "./offline/games.ts";
import { router, tidyJsonType } from "./openapi.ts";
import { playApi } from "./play/api.ts";
import { challengePages } from "./play/challenges.tsx";
import { gamePages } from "./play/game.tsx";
import { helpPage, homePage } from "./play/home.tsx";
import { reviewPage } from "./play/review.tsx";
import { playersApi } from "./players/api.ts";
import { dataPages } from "./players/data.tsx";
import { keepFirstWords, languagePages } from "./players/languages.tsx";
import { settingsPage } from "./players/settings.tsx";
import { calendarPage, statsPage } from "./players/stats.tsx";
import { errorReply } from "./problems.tsx";
import { API_ROOT, cookieOf, type Env } from "./request.ts";
import { roomsApi } from "./rooms/api.ts";
import { roomPages } from "./rooms/host.tsx";
import { joinPages } from "./rooms/join.tsx";
import { roomOpening } from "./rooms/open.tsx";
import { resultPages } from "./rooms/results.tsx";
import { findSeatToReturnTo, seatCheck } from "./rooms/seat-bar.tsx";
import type { Site } from "./server.ts";
import { teacherKeyPage } from "./teacher-key.tsx";
import { teachersPage } from "./teachers.tsx";
import { tokenOf } from "./visitor.ts";
import { matchPages } from "./whiteboard/match.tsx";
import { whiteboardSetup } from "./whiteboard/setup.tsx";

export const api = router();

for (const routes of [playersApi, playApi, listsApi, roomsApi, classesApi]) api.route("/", routes);

api.openAPIRegistry.registerComponent("securitySchemes", "token", { type: "http", scheme: "bearer" });
api.doc31("/openapi.json", {
  openapi: "3.1.0",
  info: { title: "Wordnook", version, license: { name: "MIT" } },
  servers: [{ url: API_ROOT }],
  security: [{ token: [] }],
});

const pages = new Hono<Env>().use(compress(), keepFirstWords, findSeatToReturnTo, findPupil);

for (const routes of [
  [homePage, helpPage, gamePages, reviewPage, challengePages],
  [statsPage, calendarPage, settingsPage, languagePages, dataPages],
  [teachersPage, teacherKeyPage, importPages, editorPages, listPages, listFiles],
  [joinPages, roomOpening, roomPages, resultPages],
  [classesPages, progressPages, practicePages, rosterPages, pupilPages, assignmentPages, termPages, classSettings],
  [homeworkPages, signInPages],
  [whiteboardSetup, matchPages],
].flat())
  pages.route("/", routes);

const IS_UNLIMITED = /^\/(healthz$|assets\/|offline\/(assets|words)\/)/;

export function createApp({ accessLog }: Pick<Site, "accessLog">): Hono<Env> {
  // Named, so that a route which only the slower router can match fails at once instead of slowing them all.
  const app = new Hono<Env>({ strict: false, router: new RegExpRouter() });
  if (accessLog) app.use(logRequests);
  return app
    .use((c, next) => {
      const { path } = c.req;
      if (!IS_UNLIMITED.test(path))
        c.env.site.limits.requests?.spend(c, (cookieOf(c, "pupil") ?? tokenOf(c))?.slice(0, 32));
      refuseCrossSite(c);
      tidyJsonType(c);
      return limitBody(c, next);
    })
    .get("/healthz", async (c) => {
      await checkDatabase(c.env.service);
      return c.json({ status: "ok" });
    })
    .route(API_ROOT, api)
    .route("/", assets)
    .route("/", offlineFiles)
    .route("/", offlineGames)
    .route("/", seatCheck)
    .route("/", pages)
    .notFound((c) =>
      errorReply(new Problem({ code: "not-found", thing: c.req.path.startsWith("/api/") ? "route" : "page" }), c),
    )
    .onError(errorReply);
}
