import { readdirSync, readFileSync } from "node:fs";
import { type Entry, LEVELS, type Level } from "../engine/types.ts";
import { packageFile } from "../paths.ts";
import { levelOfList, type WordList } from "./list.ts";

const loaded = new Map<string, WordList>();
let topics: string[] | undefined;
let answers: Map<string, { entry: Entry; level: Level }> | undefined;

/** The lines of a file in `data/`, without comments and blanks. */
export function dataLines(path: string): string[] {
  return readFileSync(packageFile(`data/${path}`), "utf8")
    .split("\n")
    .filter((line) => line.length > 1 && line[0] !== "#");
}

function load(id: string, kind: WordList["kind"], folder: string): WordList {
  let list = loaded.get(id);
  if (!list) {
    const entries = dataLines(`${folder}/${id}.txt`).map((line): Entry => {
      const colon = line.indexOf(":");
      return colon < 0 ? { word: line.trim() } : { word: line.slice(0, colon), clue: line.slice(colon + 1).trim() };
    });
    list = { id, title: id.charAt(0).toUpperCase() + id.slice(1), language: "en", entries, kind };
    loaded.set(id, list);
  }
  return list;
}

export function levelList(level: Level): WordList {
  return load(level, "level", "answers");
}

export function topicIds(): string[] {
  topics ??= readdirSync(packageFile("data/topics"))
    .filter((name) => name.endsWith(".txt"))
    .map((name) => name.slice(0, -4))
    .sort();
  return topics;
}

export function topicLists(): WordList[] {
  return topicIds().map((id) => load(id, "topic", "topics"));
}

export function builtInLists(): WordList[] {
  return [...LEVELS.map(levelList), ...topicLists()];
}

export function builtInList(id: string): WordList | undefined {
  const level = levelOfList(id);
  if (level) return levelList(level);
  return topicIds().includes(id) ? load(id, "topic", "topics") : undefined;
}

export function builtInAnswers(): string[] {
  return LEVELS.flatMap((level) => levelList(level).entries.map(({ word }) => word));
}

/** A word's entry and level, if it is among the answers. */
export function findAnswer(word: string): { entry: Entry; level: Level } | undefined {
  answers ??= new Map(
    LEVELS.flatMap((level) => levelList(level).entries.map((entry) => [entry.word, { entry, level }])),
  );
  return answers.get(word);
}
