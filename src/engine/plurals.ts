import { primaryLanguage } from "./alphabet.ts";

/** A singular's ending and its plural's, without accents. `^` marks a whole word. */
const ENDINGS: Record<string, string> = {
  en:
    ">s s>ses x>xes z>zes z>zzes ch>ches sh>shes o>oes y>ies f>ves fe>ves man>men child>children foot>feet " +
    "tooth>teeth goose>geese mouse>mice ^louse>lice ^ox>oxen person>people sis>ses ^cactus>cacti ^fungus>fungi",
  es: ">s >es z>ces",
  fr: ">s u>ux al>aux ail>aux ^oeil>yeux",
  de: ">s >e >n >en >er s>sse in>innen ^ei>eier",
  it: "o>i a>e e>i io>i co>chi ca>che go>ghi ga>ghe ^uomo>uomini",
  pt: ">s r>res s>ses z>zes ao>oes ao>aes l>is il>is m>ns",
  nl: ">s >en f>ven s>zen",
};

const RULES = /* @__PURE__ */ new Map(/* @__PURE__ */ Object.entries(ENDINGS));
/** With an ending, a shorter word is mostly another word: “hi”, “his”. */
const SHORTEST_SINGULAR = 3;

/** What a lower-case word without accents may be in the other number. It goes by endings, so some are no words. */
export function singularsAndPlurals(word: string, language: string): string[] {
  return (RULES.get(primaryLanguage(language)) ?? ">s").split(" ").flatMap((rule) => {
    const [one = "", many = ""] = rule.replace("^", "").split(">");
    if (rule.startsWith("^")) return word === one ? [many] : word === many ? [one] : [];
    const swap = (from: string, to: string): string[] =>
      word.endsWith(from) ? [word.slice(0, word.length - from.length) + to] : [];
    return [
      ...(word.length >= SHORTEST_SINGULAR ? swap(one, many) : []),
      ...swap(many, one).filter(({ length }) => length >= SHORTEST_SINGULAR),
    ];
  });
}
