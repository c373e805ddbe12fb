import { wrongCall } from "../../command-error.ts";
import { plural } from "../../languages/en/grammar.ts";
import { answer, loadWords, type SolveFlags, withheldText, wordsText } from "../../terminal/solving.ts";

const SHORTEST = 3;

function canSpell(word: string, letters: string): boolean {
  let rest = letters;
  for (const letter of word) {
    if (!rest.includes(letter)) return false;
    rest = rest.replace(letter, "");
  }
  return true;
}

export async function solveAnagram(
  typed: string[],
  flags: SolveFlags & { words?: string; shorter?: boolean },
): Promise<void> {
  const { words, vocabulary } = await loadWords(flags.words, flags);
  const letters = vocabulary.encode(typed.join(" "));
  if (!letters) throw wrongCall("Give the letters to arrange, as in “wordnook solve anagram decimal”.");
  const listed = vocabulary.polite(vocabulary.learn(words));

  const lengths = Array.from(
    { length: flags.shorter ? Math.max(1, letters.length - SHORTEST + 1) : 1 },
    (_, fewer) => letters.length - fewer,
  );
  let withheld = 0;
  const groups = lengths.map((length) => {
    const fits = (word: string): boolean => word.length === length && canSpell(word, letters);
    const read = listed.filter(fits);
    const rarer = flags.words ? [] : vocabulary.dictionary(length).filter((word) => fits(word) && !read.includes(word));
    if (!flags.dictionary) withheld += rarer.length;
    const shown = flags.dictionary ? [...read, ...rarer] : read;
    return (flags.words ? shown : shown.sort()).map((word) => vocabulary.spelling(word));
  });
  answer(flags, { words: groups.flat() }, () => {
    const found = groups.flatMap((group, index) =>
      group.length > 0 ? [`${plural(lengths[index] ?? 0, "letter")}:\n${wordsText(group)}`] : [],
    );
    const none = `No ${withheld > 0 ? "everyday " : ""}word uses ${flags.shorter ? "only" : "all"} these letters.`;
    return (found.join("\n\n") || none) + withheldText(withheld);
  });
}
