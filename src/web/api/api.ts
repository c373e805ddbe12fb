import { version } from "../../../package.json";
import { API_ROOT } from "../context.ts";
import { router } from "./describe.ts";
import { games } from "./games.ts";
import { lists } from "./lists.ts";
import { players } from "./players.ts";
import { reviews } from "./reviews.ts";
import { rooms } from "./rooms.ts";

export const api = router();

for (const routes of [players, games, reviews, lists, rooms]) api.route("/", routes);

api.openAPIRegistry.registerComponent("securitySchemes", "token", { type: "http", scheme: "bearer" });
api.doc31("/openapi.json", {
  openapi: "3.1.0",
  info: { title: "Wordnook", version, license: { name: "MIT" } },
  servers: [{ url: API_ROOT }],
  security: [{ token: [] }],
});
