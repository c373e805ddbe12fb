import type { Notes, Skips, Suspect } from "../../codes.ts";
import type { Wording } from "../wording.ts";
import { format } from "./grammar.ts";

export const skips: Wording<Skips> = {
  "no-word": "non contiene parole",
  "no-letters": "non contiene lettere",
  "too-long": ({ most }) => `ha più di ${most} caratteri`,
  damaged: "contiene un carattere danneggiato",
  markdown: "è Markdown",
  "not-text": "non è testo",
  "no-field": ({ name }) => `non ha un campo «${name}»`,
  "empty-column": ({ column }) => `non ha niente nella colonna ${column}`,
  duplicate: "è un doppione",
  offensive: "potrebbe offendere",
  name: "è un nome proprio",
  possessive: "è una forma possessiva",
  header: "è l’intestazione",
  heading: "è un titolo",
  comment: "è un commento",
  sentence: "sembra una frase",
  "in-sentence": "fa parte di una frase",
  blank: "è uno spazio da riempire",
  "mail-header": "è l’intestazione di un’e-mail",
  greeting: "è un saluto",
  signature: "fa parte della firma",
  address: "è un indirizzo",
};

const SUSPECTS: Record<Suspect, string> = {
  mixed: "essere UTF-8 misto a un’altra codifica",
  "cyrillic-or-greek": "essere in cirillico (windows-1251, koi8-r) o in greco (windows-1253)",
  turkish: "essere in turco (windows-1254), a meno che non sia islandese",
  "central-european": "essere in una lingua dell’Europa centrale (windows-1250, iso-8859-2)",
  "dos-or-mac": "venire dal DOS (cp850) o da un vecchio Mac (macintosh)",
};

const CARD_ENDS = {
  ";": "Il punto e virgola è stato letto",
  "|": "La barra è stata letta",
  ",": "La virgola è stata letta",
};

export const notes: Wording<Notes> = {
  "not-utf-8": ({ suspect }) =>
    `Il testo non è in UTF-8, quindi è stato letto come Windows-1252 (Europa occidentale).${suspect ? ` Sembra alterato: potrebbe ${SUSPECTS[suspect]}.` : ""}`,
  garbled:
    "Alcune lettere sembrano alterate, come in «Ã¨». Esporta di nuovo la lista dal programma in cui è stata scritta.",
  columns: ({ word, clue }) =>
    `Le parole sono state prese dalla colonna ${word}${clue ? ` e gli indizi dalla colonna ${clue}` : ""}.`,
  "every-cell": "Ogni cella è stata letta come una parola, perché nessuna colonna sembra contenere indizi.",
  "one-sheet": ({ name, others }) => `È stato letto solo il foglio «${name}». Gli altri: ${others}.`,
  "first-language": "Le parole sono state prese dalla prima lingua.",
  "json-pairs": "Le chiavi dell’oggetto JSON sono state lette come parole, e i loro valori come indizi.",
  "json-lists": ({ names }) => `Le parole sono state prese da queste liste JSON: ${names}.`,
  cards: ({ end }) => `${CARD_ENDS[end]} come fine di ogni carta.`,
  stacked: "Una riga ogni due è stata letta come indizio della parola che la precede.",
  sentences: "Le righe che sembrano frasi sono state ignorate. Senza separatore, ogni riga è una voce.",
  "label-line": "Una riga come «Titolo: uno, due, tre» è stata letta come un titolo seguito dalle sue parole.",
  "two-items": "Due elementi su una riga sono stati letti come due parole, non come parola e indizio.",
  "spaced-words": "Una riga di parole divise solo da spazi è stata letta come parole separate.",
  "long-clues": ({ most }) => `Gli indizi con più di ${most} caratteri sono stati accorciati.`,
  dictionary: ({ count, keptNames }) =>
    `Sembra un dizionario. Voci ignorate: ${format.number(count)} (${keptNames ? "" : "nomi propri, forme possessive e "}parole offensive).`,
  language: ({ language }) => `Le parole sembrano essere in ${format.language(language)}.`,
  "bad-language": ({ tag }) => `La lingua del file, «${tag}», non è un codice di lingua.`,
  "unknown-language": "Dalle parole non è stato possibile riconoscere la lingua.",
};
