import { OpenAPIHono, z } from "@hono/zod-openapi";
import { invalidInput } from "./input.ts";
import type { Ctx, Env } from "./request.ts";

type Json<Schema> = { description: string; content: { "application/json": { schema: Schema } } };

const ProblemBody = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string().describe("Stable: programs may rely on it."),
    detail: z.string().describe("For people."),
  })
  .openapi("Problem");

export const OR_PROBLEM = {
  default: { description: "An RFC 9457 problem.", content: { "application/problem+json": { schema: ProblemBody } } },
};

export const BY_ID = z.object({ id: z.string().max(64) });

export function json<Schema extends z.ZodType>(schema: Schema, description: string): Json<Schema> {
  return { description, content: { "application/json": { schema } } };
}

export function text(
  type: string,
  description: string,
): { description: string; content: Record<string, { schema: z.ZodString }> } {
  return { description, content: { [type]: { schema: z.string() } } };
}

/** Without `required`, a missing body would skip validation. */
export function jsonBody<Schema extends z.ZodType>(schema: Schema): Json<Schema> & { required: true } {
  return { ...json(schema, "The request."), required: true };
}

/** The validators would refuse some ways of naming JSON that HTTP allows, such as `application/json ; charset=utf-8`. */
export function tidyJsonType(c: Ctx): void {
  const type = c.req.header("content-type");
  if (type && /^application\/json\b./i.test(type)) c.req.raw.headers.set("content-type", "application/json");
}

export function router(): OpenAPIHono<Env> {
  return new OpenAPIHono<Env>({
    defaultHook(result) {
      if (!result.success) throw invalidInput(result.error);
    },
  });
}
