import { Hono } from "hono";
import { compress } from "hono/compress";
import type { Env } from "../context.ts";
import { calendar } from "./calendar.tsx";
import { challenges } from "./challenges.tsx";
import { data } from "./data.tsx";
import { help } from "./help.tsx";
import { home } from "./home.tsx";
import { join } from "./join.tsx";
import { listEditor } from "./list-editor.tsx";
import { listFiles } from "./list-files.ts";
import { lists } from "./lists.tsx";
import { play } from "./play.ts";
import { review } from "./review.tsx";
import { roomResults } from "./room-results.tsx";
import { rooms } from "./rooms.tsx";
import { settings } from "./settings.tsx";
import { stats } from "./stats.tsx";

export const pages = new Hono<Env>().use(compress());

for (const routes of [
  home,
  play,
  review,
  stats,
  calendar,
  challenges,
  help,
  settings,
  data,
  listEditor,
  lists,
  listFiles,
  join,
  rooms,
  roomResults,
])
  pages.route("/", routes);
