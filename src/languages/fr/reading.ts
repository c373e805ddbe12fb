import type { Notes, Skips, Suspect } from "../../codes.ts";
import type { Wording } from "../wording.ts";
import { format } from "./grammar.ts";

export const skips: Wording<Skips> = {
  "no-word": "ne contient aucun mot",
  "no-letters": "ne contient aucune lettre",
  "too-long": ({ most }) => `dépasse ${most} caractères`,
  damaged: "contient un caractère endommagé",
  markdown: "est du Markdown",
  "not-text": "n’est pas du texte",
  "no-field": ({ name }) => `n’a pas de champ « ${name} »`,
  "empty-column": ({ column }) => `n’a rien dans la colonne ${column}`,
  duplicate: "est un doublon",
  offensive: "risque de choquer",
  name: "est un nom propre",
  possessive: "est une forme possessive",
  header: "est l’en-tête",
  heading: "est un titre",
  comment: "est un commentaire",
  sentence: "ressemble à une phrase",
  "in-sentence": "fait partie d’une phrase",
  blank: "est un blanc à remplir",
  "mail-header": "est un en-tête d’e-mail",
  greeting: "est une formule de politesse",
  signature: "fait partie de la signature",
  address: "est une adresse",
};

const SUSPECTS: Record<Suspect, string> = {
  mixed: "d’UTF-8 mêlé à un autre encodage",
  "cyrillic-or-greek": "de cyrillique (windows-1251, koi8-r) ou de grec (windows-1253)",
  turkish: "de turc (windows-1254), à moins que ce ne soit de l’islandais",
  "central-european": "d’une langue d’Europe centrale (windows-1250, iso-8859-2)",
  "dos-or-mac": "d’un texte venu de DOS (cp850) ou d’un ancien Mac (macintosh)",
};

const CARD_ENDS = { ";": "Le point-virgule", "|": "La barre", ",": "La virgule" };

export const notes: Wording<Notes> = {
  "not-utf-8": ({ suspect }) =>
    `Le texte n’est pas en UTF-8 : il a été lu en Windows-1252 (Europe occidentale).${suspect ? ` Il semble déformé ; il s’agit peut-être ${SUSPECTS[suspect]}.` : ""}`,
  garbled:
    "Certaines lettres semblent déformées, comme dans « Ã© ». Exportez à nouveau la liste depuis son logiciel d’origine.",
  columns: ({ word, clue }) =>
    `Les mots viennent de la colonne ${word}${clue ? ` et les définitions de la colonne ${clue}` : ""}.`,
  "every-cell": "Chaque cellule a été lue comme un mot, car aucune colonne ne semble contenir de définitions.",
  "one-sheet": ({ name, others }) => `Seule la feuille « ${name} » a été lue. Les autres : ${others}.`,
  "first-language": "Les mots viennent de la première langue.",
  "json-pairs": "Les clés de l’objet JSON ont été lues comme des mots, et leurs valeurs comme des définitions.",
  "json-lists": ({ names }) => `Les mots viennent des listes JSON suivantes : ${names}.`,
  cards: ({ end }) => `${CARD_ENDS[end]} a servi à repérer la fin de chaque carte.`,
  stacked: "Une ligne sur deux a été lue comme la définition du mot qui la précède.",
  sentences: "Les lignes qui ressemblent à des phrases ont été ignorées. Sans séparateur, chaque ligne est une entrée.",
  "label-line": "Une ligne comme « Titre : un, deux, trois » a été lue comme un titre suivi de ses mots.",
  "two-items": "Deux éléments sur une ligne ont été lus comme deux mots, et non comme un mot et sa définition.",
  "spaced-words": "Une ligne de mots séparés par de simples espaces a été lue comme des mots distincts.",
  "long-clues": ({ most }) => `Les définitions de plus de ${most} caractères ont été raccourcies.`,
  dictionary: ({ count, keptNames }) =>
    `Cela ressemble à un dictionnaire. ${keptNames ? "Mots" : "Noms propres, formes possessives et mots"} choquants ignorés : ${format.number(count)}.`,
  language: ({ language }) => `Les mots semblent être en ${format.language(language)}.`,
  "bad-language": ({ tag }) => `La langue du fichier, « ${tag} », n’est pas un code de langue.`,
  "unknown-language": "Les mots n’ont pas permis de reconnaître la langue.",
};
