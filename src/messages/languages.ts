import { languagesWithLayouts } from "../engine/alphabet.ts";

/** Made on first use, as it is slow to load. */
let names: Intl.DisplayNames | undefined;

export function languageName(tag: string): string {
  names ??= new Intl.DisplayNames("en", { type: "language" });
  return tag === "und" ? "Another language" : (names.of(tag) ?? tag);
}

/** The languages that have a keyboard, by name, with `also` among them. */
export function languageChoices(also = "en"): (readonly [tag: string, name: string])[] {
  const tags = [...new Set([...languagesWithLayouts(), also])].filter((tag) => tag !== "und");
  const sorted = tags.map((tag) => [tag, languageName(tag)] as const).sort(([, a], [, b]) => a.localeCompare(b, "en"));
  return [...sorted, ["und", languageName("und")]];
}
