import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import type { Service } from "../service/service.ts";
import type { Site } from "./site.ts";

export interface Env {
  Bindings: HttpBindings & { service: Service; site: Site };
}

export type Ctx = Context<Env>;

export const API_ROOT = "/api/v1";
