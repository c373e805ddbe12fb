import { catalogue } from "../../src/languages/en/catalogue.ts";

const CYRILLIC = "абцдефгхийклмнопщрстувшжыз";

/** English, letter for letter in another alphabet. */
export function madeUpText(text) {
  return text.replace(/[a-z]/gi, (letter) => {
    const other = CYRILLIC[letter.toLowerCase().charCodeAt(0) - 97];
    return letter < "a" ? other.toUpperCase() : other;
  });
}

const hasWordOrColour = (text) => /[a-z]{2}/i.test(text) || text.includes("\x1b");

/** Text that is passed into a sentence stays as it was given, so English cannot hide there and colour codes stay whole. */
function sentenceAround(given, sentence) {
  const kept = given.flat().filter((argument) => typeof argument === "string" && hasWordOrColour(argument));
  if (kept.length === 0) return madeUpText(sentence);
  const escaped = kept.map((text) => text.replace(/[^\w ]/g, "\\$&")).join("|");
  const parts = sentence.split(new RegExp(`((?<![a-zA-Z])(?:${escaped})(?![a-zA-Z]))`));
  return parts.map((part, index) => (index % 2 === 1 ? part : madeUpText(part))).join("");
}

function translated(value) {
  if (typeof value === "string") return madeUpText(value);
  if (typeof value === "function") return (...given) => sentenceAround(given, value(...given));
  if (Array.isArray(value)) return value.map(translated);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, translated(inner)]));
}

/** A whole catalogue with no Latin letter in it. It keeps English's tag, and so its place among the built files. */
export const madeUp = { ...translated(catalogue), tag: catalogue.tag };

/** The runs of Latin letters in some text, other than in the product's name, an address or a code. */
export function englishIn(text) {
  const rest = text.replace(/Wordnook|http:\S+|127\.0\.0\.1\S+|\/join\b|\b[B-DF-HJKMNP-TVWXZ2-9]{3,6}\b/g, "");
  return rest.match(/[A-Za-z]{2,}/g) ?? [];
}
