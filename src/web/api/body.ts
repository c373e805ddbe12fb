import type { z } from "@hono/zod-openapi";
import { problem } from "../../messages/problem.ts";
import { type Ctx, headerOf } from "../context.ts";
import { invalidInput } from "../input.ts";

const utf8 = new TextDecoder();

/** A request's JSON, for the busiest routes: the usual chain of validators costs more than a move does. */
export async function checkedBody<Schema extends z.ZodType>(c: Ctx, schema: Schema): Promise<z.output<Schema>> {
  if (!/^application\/json\b/i.test(headerOf(c, "content-type") ?? "")) throw problem("unsupported-media-type");
  const { incoming } = c.env;
  let body: unknown;
  try {
    // A body that has all come, and that no one has opened as a stream, is simply taken.
    const atHand = incoming.complete && !incoming.readableDidRead;
    body = atHand ? JSON.parse(utf8.decode(incoming.read())) : await c.req.raw.json();
  } catch {
    throw problem("invalid-json");
  }
  const { data, error } = schema.safeParse(body);
  if (error) throw invalidInput(error);
  return data;
}
