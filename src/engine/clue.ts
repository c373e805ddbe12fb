import { isLetter } from "./alphabet.ts";
import { singularsAndPlurals } from "./plurals.ts";

/** In a topic's clue for learners, it stands between the translation and its definition. */
export const AFTER_TRANSLATION = " – ";

const BLANK = "___";
/** A shorter word turns up inside others by chance. */
const SHORTEST_PART = 4;

/** Other marks, such as a Hindi vowel or a kana's voicing, make another word. */
const ACCENT_MARKS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u0652]/g;
/** Spaces, hyphens and apostrophes. */
const GAPS = /[\s\-\u00ad\u2010-\u2013'`‘’ʼ]/g;
/** Letters that Unicode does not take apart. */
const RESPELLED: Record<string, string> = { ß: "ss", œ: "oe", æ: "ae", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };

/** What is left of a spelling for a reader to know the word by. It is looser than any language's alphabet. */
function plain(text: string): string {
  const bare = text.normalize("NFKD").toLowerCase().replace(ACCENT_MARKS, "").replace(GAPS, "");
  return bare.replace(/[^ -~]/g, (letter) => RESPELLED[letter] ?? letter);
}

/** A clue with its word blanked out, however it is spelled there, as a teacher's example sentence needs. */
export function withoutAnswer(clue: string, word: string, language: string): string {
  const answer = plain(word);
  const forms = [answer, ...singularsAndPlurals(answer, language)];
  const text = plain(clue);
  if (!answer || !forms.some((form) => text.includes(form))) return clue;

  const places = clue.match(/.\p{M}*/gsu) ?? [];
  const spellings = places.map(plain);
  const isEdge = (place: number): boolean => !isLetter(places[place] ?? "");
  const joined = word.normalize().replace(GAPS, "");
  const mayBePart = joined.length >= SHORTEST_PART;
  const hasGaps = word.search(GAPS) >= 0;

  /** The place after `form`, if the clue spells it from `start`. */
  function endOf(form: string, start: number): number | undefined {
    let end = start;
    for (let matched = 0; matched < form.length; end++) {
      const next = spellings[end];
      if (next === undefined || !form.startsWith(next, matched)) return undefined;
      matched += next.length;
    }
    return end;
  }

  /** The place after the blank that begins at `start`, if one does. */
  function blankFrom(start: number): number | undefined {
    if (!spellings[start]) return undefined;
    const own = endOf(answer, start);
    // Across a gap, the end of one word and the start of the next meet by chance.
    if (own && mayBePart && (hasGaps || !spellings.slice(start, own).includes(""))) return own;
    const whole = isEdge(start - 1) ? forms.map((form) => endOf(form, start)).find((end) => end && isEdge(end)) : 0;
    // An ending that is only added stays, so that the sentence still reads.
    return whole ? Math.min(own ?? whole, whole) : undefined;
  }

  let blanked = "";
  for (let place = 0; place < places.length; ) {
    const end = blankFrom(place);
    blanked += end ? BLANK : places[place];
    place = end ?? place + 1;
  }
  return blanked;
}
