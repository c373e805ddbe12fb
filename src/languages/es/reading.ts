import type { Notes, Skips } from "../../codes.ts";
import type { Wording } from "../wording.ts";
import { form, format } from "./grammar.ts";

export const skips: Wording<Skips> = {
  "no-word": "no tiene ninguna palabra",
  "no-letters": "no tiene letras",
  "too-long": ({ most }) => `tiene más de ${most} caracteres`,
  damaged: "tiene un carácter dañado",
  "empty-column": ({ column }) => `no tiene nada en la columna ${column}`,
  duplicate: "está repetida",
  offensive: "puede ofender",
  name: "es un nombre propio",
  possessive: "es un posesivo",
  header: "es el encabezado",
  heading: "es un título",
  comment: "es un comentario",
  sentence: "habla de la lista",
  blank: "es un espacio para completar",
  letter: "es parte del correo",
  address: "es una dirección",
};

export const notes: Wording<Notes> = {
  "not-utf-8":
    "El texto no está en UTF-8, así que se leyó como Windows-1252 (Europa occidental). Si hay letras extrañas, tiene otra codificación.",
  columns: ({ word, clue }) =>
    `Las palabras se tomaron de la columna ${word}${clue ? ` y las pistas, de la columna ${clue}` : ""}.`,
  "every-cell": "Cada celda se leyó como una palabra, porque ninguna columna parece contener pistas.",
  "one-sheet": ({ name, others }) => `Solo se leyó la hoja «${name}». Las demás: ${others}.`,
  "json-pairs": "Las claves del objeto JSON se leyeron como palabras y sus valores, como pistas.",
  stacked: "Una de cada dos líneas se leyó como la pista de la palabra anterior.",
  doubtful: ({ count, first }) =>
    `Se conserva, aunque no se parece a las demás entradas: ${first.map((text) => `«${text}»`).join(", ")}${count > first.length ? "…" : "."}`,
  "several-lists": ({ count }) => `Los títulos dividen las palabras en ${count} listas. Se leyeron como una sola.`,
  divided: "Algunas líneas se dividieron en varias palabras.",
  "long-clues": ({ most }) => `Se acortaron las pistas de más de ${most} caracteres.`,
  dictionary: ({ count, keptNames }) =>
    `Parece un diccionario: se ${form(count, "omitió", "omitieron")} ${format.number(count)} ${form(count, "entrada", "entradas")} (${keptNames ? "" : "nombres propios, posesivos y "}palabras ofensivas).`,
  language: ({ language }) => `Las palabras parecen estar en ${format.language(language)}.`,
  "other-language": ({ declared }) =>
    `El archivo dice estar en ${format.language(declared)}, pero sus palabras no lo parecen.`,
  "bad-language": ({ tag }) => `El idioma del archivo, «${tag}», no es un código de idioma.`,
  "unknown-language": "No se pudo deducir el idioma a partir de las palabras.",
};
