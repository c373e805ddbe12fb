import { Problem, problem } from "../../messages/problem.ts";
import type { Ctx } from "../context.ts";

/** Carries out a form. If what was entered is at fault, `again` shows the form once more with the reason. */
export async function orAgain(
  c: Ctx,
  carryOut: () => Promise<Response>,
  again: (reason: string) => Response | Promise<Response>,
): Promise<Response> {
  try {
    return await carryOut();
  } catch (error) {
    if (!(error instanceof Problem) || error.status >= 500) throw error;
    c.status(error.status as 400);
    return again(error.message);
  }
}

export function bodyOf(c: Ctx): Promise<Record<string, unknown>> {
  return c.req.parseBody().catch(() => {
    throw problem("invalid-request", "The form arrived damaged. Send it again.");
  });
}

/** A form's text fields. */
export async function formOf(c: Ctx): Promise<Record<string, string>> {
  const fields = Object.entries(await bodyOf(c));
  return Object.fromEntries(fields.filter((field): field is [string, string] => typeof field[1] === "string"));
}

/** For a form that deletes something, and has a box to tick first. */
export async function requireConfirmation(c: Ctx): Promise<void> {
  if (!(await formOf(c)).sure) throw problem("invalid-request", "Nothing was deleted: tick the box first.");
}
