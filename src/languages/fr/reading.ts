import type { Notes, Skips } from "../../codes.ts";
import type { Wording } from "../wording.ts";
import { format } from "./grammar.ts";

export const skips: Wording<Skips> = {
  "no-word": "ne contient aucun mot",
  "no-letters": "ne contient aucune lettre",
  "too-long": ({ most }) => `dépasse ${most} caractères`,
  damaged: "contient un caractère endommagé",
  "empty-column": ({ column }) => `n’a rien dans la colonne ${column}`,
  duplicate: "est un doublon",
  offensive: "risque de choquer",
  name: "est un nom propre",
  possessive: "est une forme possessive",
  header: "est l’en-tête",
  heading: "est un titre",
  comment: "est un commentaire",
  sentence: "parle de la liste",
  blank: "est un blanc à remplir",
  letter: "fait partie du courriel",
  address: "est une adresse",
};

export const notes: Wording<Notes> = {
  "not-utf-8":
    "Le texte n’est pas en UTF-8 : il a été lu en Windows-1252 (Europe occidentale). Si des lettres sont fausses, il a un autre encodage.",
  columns: ({ word, clue }) =>
    `Les mots viennent de la colonne ${word}${clue ? ` et les définitions de la colonne ${clue}` : ""}.`,
  "every-cell": "Chaque cellule a été lue comme un mot, car aucune colonne ne semble contenir de définitions.",
  "one-sheet": ({ name, others }) => `Seule la feuille « ${name} » a été lue. Les autres : ${others}.`,
  "json-pairs": "Les clés de l’objet JSON ont été lues comme des mots, et leurs valeurs comme des définitions.",
  stacked: "Une ligne sur deux a été lue comme la définition du mot qui la précède.",
  doubtful: ({ count, first }) =>
    `Gardé, bien que différent des autres entrées : ${first.map((text) => `« ${text} »`).join(", ")}${count > first.length ? "…" : "."}`,
  "several-lists": ({ count }) =>
    `Les titres répartissent les mots en ${count} listes. Elles ont été lues comme une seule.`,
  divided: "Certaines lignes ont été divisées en plusieurs mots.",
  "long-clues": ({ most }) => `Les définitions de plus de ${most} caractères ont été raccourcies.`,
  dictionary: ({ count, keptNames }) =>
    `Cela ressemble à un dictionnaire. ${keptNames ? "Mots" : "Noms propres, formes possessives et mots"} choquants ignorés : ${format.number(count)}.`,
  language: ({ language }) => `Les mots semblent être en ${format.language(language)}.`,
  "other-language": ({ declared }) =>
    `Le fichier se dit en ${format.language(declared)}, mais ses mots n’en ont pas l’air.`,
  "bad-language": ({ tag }) => `La langue du fichier, « ${tag} », n’est pas un code de langue.`,
  "unknown-language": "Les mots n’ont pas permis de reconnaître la langue.",
};
