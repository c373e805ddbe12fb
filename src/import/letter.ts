import { endsSentence, isCapitalised, isSentence, wordCount } from "./cell.ts";
import { speaksOfWords } from "./headings.ts";
import { glanceAt, isWide, type Row, share } from "./table.ts";

// A list that was pasted with its e-mail. Greetings and sentences are also what a language class learns, so a text is
// taken for a letter only on strong evidence.

const startsWith = (words: string): RegExp => new RegExp(`^(?:${words.split(/,\s*/).join("|")})(?!\\p{L})`, "iu");

const GREETING = startsWith(`dear, hi, hello, hey, good (?:morning|afternoon|evening), morning, greetings, bonjour,
  chers?, chères?, hallo, liebe[rs]?, sehr geehrter?, guten tag, ¡?hola, (?:estimad|querid|prezad)[oa]s?, buenos días,
  ciao, car[ie], gentil[ei], olá, beste, merhaba, sayın, sevgili, здравствуйте, уважаемые, дорогие, αγαπητοί`);
const FAREWELL =
  startsWith(`thanks, thank you, many thanks, (?:(?:best|kind|kindest|warm|with best) )?(?:regards|wishes),
  best, cheers, all the best, sincerely, yours, warmly, love, take care, sent from, merci, (?:bien )?cordialement, danke,
  vielen dank, (?:viele|liebe|beste|herzliche|mit freundlichen) grü(?:ß|ss)en?, gracias, (?:un )?saludos?, atentamente,
  grazie, (?:cordiali )?saluti, obrigad[oa], met vriendelijke groet, groet(?:en|jes), teşekkürler, спасибо, с уважением`);
const MAIL_FIELD = /^(From|To|Cc|Bcc|Sent|Date|Subject|Reply-To|De|À|Objet|Von|An|Betreff|Gesendet|Para|Asunto) ?:/;
const TITLED_NAME = /^(Mrs?|Ms|Miss|Dr|Mme|Frau|Herr|Sra?)\.? \p{Lu}/u;

const opens = (pattern: RegExp, text: string): boolean =>
  isCapitalised(text) && pattern.test(text) && wordCount(text) <= 6 && !/[,:=]./.test(text);

/** A sentence about the list or its test. */
export const isInstruction = (text: string): boolean =>
  isCapitalised(text) && isSentence(text) && (speaksOfWords(text) || /\b(test|learn|practi[cs]e|homework)/i.test(text));

/** If the rows are a letter's, tells those of the letter itself from those of its list. */
export function letterFilter(sample: Row[]): ((row: Row) => boolean) | undefined {
  const lines = sample.map((row) => (row.kind === "item" ? "" : glanceAt(row)));
  const greeting = lines.slice(0, 8).find((text) => opens(GREETING, text));
  const greets = greeting && (/[,:]$/.test(greeting) || lines.some(isInstruction));
  const isMail = lines.filter((text) => MAIL_FIELD.test(text)).length > 1 && !sample.every(isWide);
  const end = lines.findIndex(
    (text, at) => at > 1 && at > lines.length - 9 && opens(FAREWELL, text) && /\W|[a-z]s$/.test(text),
  );
  const [farewell = "", name = ""] = end < 0 ? lines.slice(-2) : lines.slice(end);
  const isSigned = TITLED_NAME.test(name) ? end > 0 || /[,!]$/.test(farewell) : end > 0 && /,$/.test(farewell) && name;
  // “Hello,” and “Thanks,” are entries where nearly every line has that form.
  if (!(greets || isMail || isSigned) || share(lines, (text) => text.endsWith(",")) > 0.6) return undefined;

  const signature = sample[end < 0 && isSigned ? lines.length - 1 : end]?.line ?? Number.POSITIVE_INFINITY;
  const hasClues = lines.filter((text, at) => isWide(sample[at] as Row) && !MAIL_FIELD.test(text)).length > 1;
  return (row) => {
    const text = glanceAt(row);
    const start = isWide(row) && (hasClues || !isCapitalised(text)) ? (row.cells[0] ?? "") : text;
    const isProse = isSentence(start) || (isCapitalised(start) && endsSentence(start));
    return isProse || text === greeting || MAIL_FIELD.test(text) || row.line >= signature;
  };
}
