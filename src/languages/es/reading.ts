import type { Notes, Skips, Suspect } from "../../codes.ts";
import type { Wording } from "../wording.ts";
import { form, format } from "./grammar.ts";

export const skips: Wording<Skips> = {
  "no-word": "no tiene ninguna palabra",
  "no-letters": "no tiene letras",
  "too-long": ({ most }) => `tiene más de ${most} caracteres`,
  damaged: "tiene un carácter dañado",
  markdown: "es Markdown",
  "not-text": "no es texto",
  "no-field": ({ name }) => `no tiene ningún campo llamado «${name}»`,
  "empty-column": ({ column }) => `no tiene nada en la columna ${column}`,
  duplicate: "está repetida",
  offensive: "puede ofender",
  name: "es un nombre propio",
  possessive: "es un posesivo",
  header: "es el encabezado",
  heading: "es un título",
  comment: "es un comentario",
  sentence: "parece una oración",
  "in-sentence": "es parte de una oración",
  blank: "es un espacio para completar",
  "mail-header": "es un encabezado de correo",
  greeting: "es un saludo",
  signature: "es parte de la firma",
  address: "es una dirección",
};

const SUSPECTS: Record<Suspect, string> = {
  mixed: "sea UTF-8 mezclado con otra codificación",
  "cyrillic-or-greek": "sea cirílico (windows-1251, koi8-r) o griego (windows-1253)",
  turkish: "sea turco (windows-1254), si no es islandés",
  "central-european": "sea centroeuropeo (windows-1250, iso-8859-2)",
  "dos-or-mac": "venga de DOS (cp850) o de un equipo Mac antiguo (macintosh)",
};

const CARD_ENDS = { ";": "punto y coma", "|": "barra vertical", ",": "coma" };

export const notes: Wording<Notes> = {
  "not-utf-8": ({ suspect }) =>
    `El texto no está en UTF-8, así que se leyó como Windows-1252 (Europa occidental).${suspect ? ` Tiene caracteres extraños: puede que ${SUSPECTS[suspect]}.` : ""}`,
  garbled: "Algunas letras se ven mal, como «Ã©». Exporta la lista de nuevo desde el programa en que se escribió.",
  columns: ({ word, clue }) =>
    `Las palabras se tomaron de la columna ${word}${clue ? ` y las pistas, de la columna ${clue}` : ""}.`,
  "every-cell": "Cada celda se leyó como una palabra, porque ninguna columna parece contener pistas.",
  "one-sheet": ({ name, others }) => `Solo se leyó la hoja «${name}». Las demás: ${others}.`,
  "first-language": "Las palabras se tomaron del primer idioma.",
  "json-pairs": "Las claves del objeto JSON se leyeron como palabras y sus valores, como pistas.",
  "json-lists": ({ names }) => `Las palabras se tomaron de estas listas del JSON: ${names}.`,
  cards: ({ end }) => `Se entendió que cada ${CARD_ENDS[end]} marca el final de una tarjeta.`,
  stacked: "Una de cada dos líneas se leyó como la pista de la palabra anterior.",
  sentences: "Se omitieron las líneas que parecen oraciones. Sin separador, cada línea es una entrada.",
  "label-line": "Las líneas del tipo «Etiqueta: uno, dos, tres» se leyeron como un título y sus palabras.",
  "two-items": "Dos elementos en una línea se leyeron como dos palabras, no como palabra y pista.",
  "spaced-words": "Una línea con palabras separadas solo por espacios se leyó como palabras sueltas.",
  "long-clues": ({ most }) => `Se acortaron las pistas de más de ${most} caracteres.`,
  dictionary: ({ count, keptNames }) =>
    `Parece un diccionario: se ${form(count, "omitió", "omitieron")} ${format.number(count)} ${form(count, "entrada", "entradas")} (${keptNames ? "" : "nombres propios, posesivos y "}palabras ofensivas).`,
  language: ({ language }) => `Las palabras parecen estar en ${format.language(language)}.`,
  "bad-language": ({ tag }) => `El idioma del archivo, «${tag}», no es un código de idioma.`,
  "unknown-language": "No se pudo deducir el idioma a partir de las palabras.",
};
