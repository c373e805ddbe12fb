import { deflateRawSync, inflateRawSync } from "node:zlib";
import { escapeText } from "entities/escape";
import { Problem } from "../codes.ts";
import type { Draft } from "./draft.ts";

/** Five for each row on a page, and one for each list's title. */
const MAX_FIELDS = 1400;
/** Longer than any cell. */
const MAX_FIELD_LENGTH = 4000;
/** The fields that may hold a whole list. */
const LONG_FIELDS = ["text", "more", "source", "draft"];
/** Room for a list that was stored before lists had a limit, so that it can be made smaller. */
const MAX_UNPACKED_BYTES = 32 * 2 ** 20;

/** Text that is ready to stand in a page. Escaping megabytes would keep the server. */
export type Escaped = { __html: string };

/** A form that carries a list. */
export interface ListForm {
  fields: Record<string, string>;
  /** What was in its text area. */
  typed: Escaped;
  file?: { name: string; bytes: Uint8Array };
}

/** Its other buttons ask only for the table again. */
export const asksToSave = (fields: ListForm["fields"]): boolean =>
  !["update", "swap", "pictures"].includes(fields.do ?? "") && !("check" in fields);

const damaged = (): Problem => new Problem({ code: "invalid-request/damaged-form" });

export async function readListForm(body: Uint8Array<ArrayBuffer>, type: string): Promise<ListForm> {
  const isForm = /^(multipart\/form-data|application\/x-www-form-urlencoded)/i.test(type);
  const form = !isForm
    ? new FormData()
    : await new Response(body, { headers: { "content-type": type } }).formData().catch(() => {
        throw damaged();
      });
  const { file, ...others } = Object.fromEntries([...form].slice(0, MAX_FIELDS));
  const fields = Object.fromEntries(
    Object.entries(others).map(([name, value]) => [
      name,
      String(value).slice(0, LONG_FIELDS.includes(name) ? undefined : MAX_FIELD_LENGTH),
    ]),
  );
  return {
    fields,
    typed: { __html: escapeText(fields.text ?? fields.more ?? "") },
    ...(file instanceof File &&
      file.name && {
        file: { name: file.name.slice(-MAX_FIELD_LENGTH), bytes: new Uint8Array(await file.arrayBuffer()) },
      }),
  };
}

/** For a hidden field, which can hold neither bytes nor line ends. */
export const stowed = (content: Uint8Array | string): string => deflateRawSync(content).toString("base64url");

export function unstowed(field: string): Buffer {
  try {
    return inflateRawSync(Buffer.from(field, "base64url"), { maxOutputLength: MAX_UNPACKED_BYTES });
  } catch {
    throw damaged();
  }
}

export const stowedDraft = (draft: Draft): string => stowed(JSON.stringify(draft));

export function unstowedDraft(field: string): Draft {
  try {
    return Object.fromEntries(
      Object.entries(JSON.parse(String(unstowed(field)))).map(([key, text]) => [key, `${text}`]),
    );
  } catch {
    throw damaged();
  }
}
