import { wrongCall } from "../command-error.ts";
import { builtInId, partsOfId } from "../engine/list-ids.ts";
import type { Pack } from "../engine/pack.ts";
import { parseLanguage } from "../import/language.ts";
import { PACKS } from "../languages/installed.ts";

// The built-in words that a command's flags ask for.

export function builtInPack(tag = PACKS.usual.language): Pack {
  const pack = PACKS.of(parseLanguage(tag));
  if (pack) return pack;
  throw wrongCall(`There are built-in words for ${PACKS.languages.join(", ")}. Give your own with --words FILE.`);
}

/** The list's id. A topic's name may be followed by where its clues come from, as in `animals-pictures`. */
export function topicList(topic: string, language?: string): string {
  const id = builtInId({ ...partsOfId(topic), language });
  if (PACKS.list(id)?.kind === "topic") return id;
  throw wrongCall(`There is no topic “${topic}”. Choose from ${PACKS.usual.topicIds().join(", ")}.`);
}
