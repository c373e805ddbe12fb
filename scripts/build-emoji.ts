import { readdirSync, readFileSync } from "node:fs";
import { DEFAULT_LANGUAGE } from "../src/engine/alphabet.ts";
import { entriesIn, pairsIn } from "../src/engine/pack.ts";

export const EMOJI_NAMES = "cldr-annotations-full";
export const TOPIC_PICTURES = `src/languages/${DEFAULT_LANGUAGE}/words/pictures.txt`;

/** One character, from before the block that older tablets lack. Skin tones are no pictures. */
const WIDELY_SHOWN = /^(?![\u{1fa70}-\u{1faff}\p{EMod}©®™‼⁉])\p{ExtPict}$/u;
/** In a longer name, no one word says what the picture is. */
const LONGEST_NAME = 2;

type Annotations = Record<string, { default?: string[]; tts?: string[] }>;

function topicPairs(language: string): [word: string, emoji: string][] {
  const pictures = pairsIn(readFileSync(TOPIC_PICTURES, "utf8"));
  const wordsOf = (tag: string, file: string): string[] =>
    entriesIn(readFileSync(`src/languages/${tag}/words/topics/${file}`, "utf8")).map(({ word }) => word);
  return readdirSync(`src/languages/${language}/words/topics`).flatMap((file) => {
    const own = wordsOf(language, file);
    return wordsOf(DEFAULT_LANGUAGE, file).flatMap((word, row): [string, string][] => {
      const emoji = pictures.get(`${file.replace(".txt", "")}/${word}`);
      return emoji ? [[own[row] ?? "", emoji]] : [];
    });
  });
}

/** A word and its emoji a line: the topics' own pictures, then Unicode's names, then the key word of a short name. */
export function emojiFile(language: string): string {
  const source = readFileSync(`node_modules/${EMOJI_NAMES}/annotations/${language}/annotations.json`, "utf8");
  const named = Object.entries(JSON.parse(source).annotations.annotations as Annotations)
    .filter(([sign]) => WIDELY_SHOWN.test(sign))
    .map(([sign, { default: keywords = [], tts: [name = ""] = [] }]) => ({
      emoji: /\p{EPres}/u.test(sign) ? sign : `${sign}\ufe0f`,
      name,
      keywords,
    }));
  const byKeyword = named.flatMap(({ emoji, name, keywords }) => {
    const words = name.split(" ");
    const inName =
      words.length > LONGEST_NAME ? [] : keywords.filter((word) => word.length > 2 && words.includes(word));
    return inName.map((word) => [word, emoji]);
  });
  const chosen = new Map<string, string>();
  for (const [word = "", emoji = ""] of [
    ...topicPairs(language),
    ...named.map(({ name, emoji }) => [name, emoji]),
    ...byKeyword,
  ])
    if (!chosen.has(word.toLowerCase())) chosen.set(word.toLowerCase(), emoji);
  return Array.from(chosen, (pair) => pair.join(" ")).join("\n");
}
