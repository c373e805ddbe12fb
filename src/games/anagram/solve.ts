import { wrongCall } from "../../command-error.ts";
import { plural } from "../../languages/en/grammar.ts";
import { answer, loadWords, type SolveFlags, wordsText } from "../../terminal/solving.ts";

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
  const listed = flags.words ? vocabulary.polite(vocabulary.learn(words)) : undefined;

  const lengths = Array.from(
    { length: flags.shorter ? Math.max(1, letters.length - SHORTEST + 1) : 1 },
    (_, fewer) => letters.length - fewer,
  );
  const groups = lengths.map((length) => {
    const known = listed?.filter((word) => word.length === length) ?? vocabulary.dictionary(length);
    return known.filter((word) => canSpell(word, letters)).map((word) => vocabulary.spell(word));
  });
  answer(flags, { words: groups.flat() }, () => {
    const found = groups.flatMap((group, index) =>
      group.length > 0 ? [`${plural(lengths[index] ?? 0, "letter")}:\n${wordsText(group)}`] : [],
    );
    return found.join("\n\n") || `No word uses ${flags.shorter ? "only" : "all"} these letters.`;
  });
}
