import { publicSource } from "../dealing/dailies.ts";
import { fold } from "../engine/alphabet.ts";
import { addDays, CYCLE_DAYS, dailyEntries, utcDate } from "../engine/daily.ts";
import { type Entry, LEVELS } from "../engine/game.ts";
import { onceEach } from "../engine/once-each.ts";
import { INDEX_FILE, type Pack, signature } from "../engine/pack.ts";
import type { Packs } from "../engine/packs.ts";
import { DAILY_GAMES, gameNamed } from "../games/rules.ts";
import { EXCERPT_DAYS } from "../standalone/release.ts";

// An excerpt is a pack in miniature: a few words, and all that dealing them asks of the dictionary and the block list.

type Files = Record<string, string>;

const linesOf = (entries: readonly Entry[]): string => entries.map(({ word, clue }) => `${word}:${clue}`).join("\n");

/** Has a bit for each letter, so that most words are told apart at once. */
const lettersIn = (word: string): number => [...word].reduce((bits, letter) => bits | (1 << letter.charCodeAt(0)), 0);

/** Whether a scramble of `word` could hold `part`. */
function canSpell(word: string, part: string): boolean {
  const left = [...word];
  return [...part].every((letter) => left.includes(letter) && left.splice(left.indexOf(letter), 1));
}

/** Returns what makes an excerpt of some of a pack's files, which hold `entries`. */
function excerptsOf(pack: Pack): (files: Files, entries: readonly Entry[]) => Files {
  const folded = ({ word }: Entry): string => fold(word, pack.alphabet);
  const bySignature = new Map<string, string[]>();
  for (const word of pack.withSameLetters(pack.lists().flatMap(({ entries }) => entries.map(folded)))) {
    const key = signature(word);
    bySignature.set(key, [...(bySignature.get(key) ?? []), word]);
  }
  const blocked = [...pack.offensiveWords()].map((word) => ({ word, letters: lettersIn(word) }));

  // The calendars have most words several times.
  const needsOf = onceEach((entry: Entry) => {
    const word = folded(entry);
    const lacked = ~lettersIn(word);
    const within = blocked.filter((part) => (part.letters & lacked) === 0 && canSpell(word, part.word));
    return { anagrams: bySignature.get(signature(word)) ?? [], within: within.map((part) => part.word) };
  });

  return (files, entries) => {
    const needed = (kind: "anagrams" | "within"): string[] =>
      [...new Set(entries.flatMap((entry) => needsOf(entry)[kind]))].sort();
    const shelves: Files = {};
    for (const word of needed("anagrams")) {
      const file = `dictionary/${word.length}.txt`;
      shelves[file] = (shelves[file] ?? "") + word;
    }
    const blockList = needed("within").join("\n");
    return { ...files, ...shelves, "blocked.txt": blockList, [INDEX_FILE]: Object.keys(files).join("\n") };
  };
}

/** Each topic's by its name, and those of the calendars' cycle by their numbers. */
export function* excerpts(packs: Packs, pack: Pack): Generator<[name: string | number, files: Files]> {
  const excerptOf = excerptsOf(pack);
  for (const topic of pack.topicIds()) {
    const { entries = [] } = pack.list(topic) ?? {};
    yield [topic, excerptOf({ [`topics/${topic}.txt`]: linesOf(entries) }, entries)];
  }

  const levelOf = onceEach(({ word }: Entry) => pack.findAnswer(word)?.level);
  for (let number = 0; number < CYCLE_DAYS / EXCERPT_DAYS; number++) {
    const [files, entries]: [Files, Set<Entry>] = [{}, new Set()];
    const dates = Array.from({ length: EXCERPT_DAYS }, (_, day) => addDays(utcDate(0), number * EXCERPT_DAYS + day));
    for (const game of DAILY_GAMES) {
      const source = publicSource(packs, gameNamed(game), pack.language);
      const days = dates.map((date) => [date, dailyEntries(source, date)] as const);
      for (const entry of days.flatMap(([, each]) => each)) entries.add(entry);
      files[`daily/${game}.txt`] = days
        .map(([date, each]) => [date, ...each.map(({ word }) => word)].join(" "))
        .join("\n");
    }
    for (const level of LEVELS)
      files[`answers/${level}.txt`] = linesOf([...entries].filter((entry) => levelOf(entry) === level));
    yield [number, excerptOf(files, [...entries])];
  }
}
