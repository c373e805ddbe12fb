import type { Notes, Skips } from "../../codes.ts";
import type { Wording } from "../wording.ts";
import { format } from "./grammar.ts";

export const skips: Wording<Skips> = {
  "no-word": "non contiene parole",
  "no-letters": "non contiene lettere",
  "too-long": ({ most }) => `ha più di ${most} caratteri`,
  damaged: "contiene un carattere danneggiato",
  "empty-column": ({ column }) => `non ha niente nella colonna ${column}`,
  duplicate: "è un doppione",
  offensive: "potrebbe offendere",
  name: "è un nome proprio",
  possessive: "è una forma possessiva",
  header: "è l’intestazione",
  heading: "è un titolo",
  comment: "è un commento",
  sentence: "parla della lista",
  blank: "è uno spazio da riempire",
  letter: "fa parte dell’e-mail",
  address: "è un indirizzo",
};

export const notes: Wording<Notes> = {
  "not-utf-8":
    "Il testo non è in UTF-8, quindi è stato letto come Windows-1252 (Europa occidentale). Se alcune lettere sono sbagliate, ha un’altra codifica.",
  columns: ({ word, clue }) =>
    `Le parole sono state prese dalla colonna ${word}${clue ? ` e gli indizi dalla colonna ${clue}` : ""}.`,
  "every-cell": "Ogni cella è stata letta come una parola, perché nessuna colonna sembra contenere indizi.",
  "one-sheet": ({ name, others }) => `È stato letto solo il foglio «${name}». Gli altri: ${others}.`,
  "json-pairs": "Le chiavi dell’oggetto JSON sono state lette come parole, e i loro valori come indizi.",
  stacked: "Una riga ogni due è stata letta come indizio della parola che la precede.",
  doubtful: ({ count, first }) =>
    `Tenuto, anche se diverso dalle altre voci: ${first.map((text) => `«${text}»`).join(", ")}${count > first.length ? "…" : "."}`,
  "several-lists": ({ count }) => `I titoli dividono le parole in ${count} liste. Sono state lette come una sola.`,
  divided: "Alcune righe sono state divise in più parole.",
  "long-clues": ({ most }) => `Gli indizi con più di ${most} caratteri sono stati accorciati.`,
  dictionary: ({ count, keptNames }) =>
    `Sembra un dizionario. Voci ignorate: ${format.number(count)} (${keptNames ? "" : "nomi propri, forme possessive e "}parole offensive).`,
  language: ({ language }) => `Le parole sembrano essere in ${format.language(language)}.`,
  "other-language": ({ declared }) =>
    `Il file dichiara di essere in ${format.language(declared)}, ma le sue parole non lo sembrano.`,
  "bad-language": ({ tag }) => `La lingua del file, «${tag}», non è un codice di lingua.`,
  "unknown-language": "Dalle parole non è stato possibile riconoscere la lingua.",
};
