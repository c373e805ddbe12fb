import { z } from "@hono/zod-openapi";
import { Hono } from "hono";
import { WHITEBOARD_PATH } from "../../ui/links.ts";
import { formOf, Language, readFields } from "../input.ts";
import { type Env, sayOf } from "../request.ts";
import { preferencesOf, savePreferences } from "../visitor.ts";

const PAGES = ["/", "/stats", "/rooms", WHITEBOARD_PATH] as const;

const Switch = z.object({ words: Language, next: z.enum(PAGES).default("/") });

export const languagePages = new Hono<Env>().post("/language", async (c) => {
  const { words, next } = readFields(Switch, await formOf(c));
  savePreferences(c, { ...preferencesOf(c), words: words === sayOf(c).tag ? undefined : words });
  return c.redirect(next, 303);
});
