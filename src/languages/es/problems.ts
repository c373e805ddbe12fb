import type { Faults, OtherFile, Skips, Thing } from "../../codes.ts";
import type { WordChoice } from "../../engine/lists.ts";
import type { GameName } from "../../games/rules.ts";
import { listTitle, type Wording, worded } from "../wording.ts";
import { form, format, plural } from "./grammar.ts";
import { games, listTitles } from "./names.ts";
import { play } from "./play.ts";
import { skips } from "./reading.ts";

const THINGS: Record<Thing, string> = {
  game: "esa partida",
  review: "un análisis de esta partida",
  list: "esa lista",
  challenge: "ese reto",
  room: "esa sala",
  player: "ese jugador",
  class: "esa clase",
  pupil: "ese estudiante",
  assignment: "esa tarea",
  calendar: "ese calendario",
  page: "esa página",
  route: "esa ruta",
  item: "ese elemento",
};

const KEPT: Record<Faults["too-many"]["things"], [things: string, one: string]> = {
  lists: ["listas", "una"],
  rooms: ["salas", "una"],
  challenges: ["retos", "uno"],
  classes: ["clases", "una"],
};

const LEVELS = { easy: "de nivel fácil", medium: "de nivel medio", hard: "de nivel difícil" };

const COPY = "Copia las palabras y pégalas, o guárdalas como texto sin formato.";
const SAVE = "Guarda o exporta el archivo como .xlsx o CSV.";

const OTHER_FILES: Record<OtherFile, [kind: string, advice: string]> = {
  pdf: ["un PDF", COPY],
  rtf: ["un documento RTF", COPY],
  picture: ["una imagen", "Escribe las palabras o cópialas con el reconocimiento de texto de tu teléfono."],
  "old-office": [
    "un archivo de Office antiguo (.xls, .doc) o protegido con contraseña",
    "Guárdalo como .xlsx, CSV o texto sin formato, sin contraseña.",
  ],
  affix: [
    "el archivo de reglas de un diccionario Hunspell (.aff)",
    "Las palabras están en el archivo .dic que lo acompaña.",
  ],
  powerpoint: ["una presentación de PowerPoint", COPY],
  xlsb: ["un libro binario (.xlsb)", SAVE],
  ods: ["una hoja de cálculo de OpenDocument (.ods)", SAVE],
  opendocument: ["un archivo de OpenDocument", COPY],
  apkg: ["un paquete de Anki", "En Anki, elige Archivo, Exportar, «Notas en texto plano»."],
  iwork: ["un documento de Numbers o Pages", "Expórtalo como .xlsx, CSV o texto sin formato."],
  zip: ["un archivo zip o un libro dañado", "Descomprímelo o guárdalo de nuevo como .xlsx o CSV."],
  markup: ["una página web o un documento XML distinto de KVTML", COPY],
  binary: [
    "un archivo binario, o UTF-16 sin marca de orden de bytes",
    "Guarda las palabras como texto UTF-8, CSV o .xlsx, o indica la codificación.",
  ],
};

const TROUBLES = {
  missing: "no existe ese archivo o carpeta",
  folder: "es una carpeta",
  forbidden: "permiso denegado",
};

const size = (bytes: number) =>
  bytes < 2 ** 20 ? `${format.number(bytes / 2 ** 10)} kB` : `${format.number(bytes / 2 ** 20)} MB`;

function limit({ measure, most }: Faults["list-too-large"]): string {
  const count = format.number(most);
  return {
    bytes: size(most),
    unpackedBytes: `${size(most)} una vez descomprimida`,
    entries: `${count} entradas`,
    sheetRows: `${count} filas por hoja`,
    cells: `${count} celdas`,
    parts: `${count} partes por archivo`,
    stored: `${size(most)} de palabras y pistas`,
    offline: `${count} palabras por archivo sin conexión`,
  }[measure];
}

function noWordFor({ game, level, length }: WordChoice & { game: GameName }): string {
  const wanted = ["palabra", length && `de ${plural(length, "letra")}`, level && LEVELS[level]];
  return `ninguna ${wanted.filter(Boolean).join(" ")} que sirva para ${games[game].board.title}`;
}

const damagedWorkbook = (cause: string) => `El libro está dañado (${cause}). Vuelve a guardarlo o expórtalo a CSV.`;

export const problems: Wording<Omit<Faults, "refused">> = {
  "stale-turn": ({ turn }) => `La partida va por el turno ${turn}. Vuelve a mirarla antes de jugar.`,
  "stale-list":
    "Esta lista cambió después de que la abrieras. Tu versión está abajo, sin guardar. Guárdala como lista nueva o reemplaza las palabras más recientes.",
  "too-many-moves": ({ most }) => `Una partida admite como máximo ${most} jugadas. Ríndete para ver la palabra.`,
  "future-date": ({ date }) => `El día ${date} aún no ha empezado en ningún lugar.`,
  "game-not-over": "El análisis estará disponible cuando termine la partida.",
  "coach-busy": "El entrenador está ocupado. Inténtalo de nuevo en un momento.",
  "not-found": ({ thing }) => `No existe ${THINGS[thing]}.`,
  "too-many": ({ things, most }) =>
    `Puedes tener como máximo ${most} ${KEPT[things][0]}. Primero elimina ${KEPT[things][1]}.`,
  "storage-full/lists": ({ most }) =>
    `Tus listas pueden ocupar como máximo ${size(most)} en total. Primero elimina o acorta una.`,
  "storage-full/games": ({ most }) =>
    `Tus partidas llegaron al límite de ${size(most)} por persona. Descarga tus datos y elimínalos para seguir jugando.`,
  "wrong-code": "Ese código es incorrecto, ya se usó o caducó. Pide uno nuevo en el otro dispositivo.",

  "no-playable-word/none-missed": "No quedan palabras falladas que repetir.",
  "no-playable-word/no-clues": "Para jugar así hacen falta pistas, y estas palabras no tienen ninguna.",
  "no-playable-word/no-letters": "La palabra no tiene letras.",
  "no-playable-word/too-long": ({ most }) => `La palabra tiene más de ${most} caracteres.`,
  "no-playable-word/in-grid": ({ most }) => `Una sopa de letras necesita una palabra de 2 a ${most} letras.`,
  "no-playable-word/unsuited": ({ game }) => games[game].about.needs,
  "no-playable-word/in-levels": ({ lengths: [least, most], ...choice }) =>
    `La lista de Wordnook no tiene ${noWordFor(choice)}. Sus palabras tienen de ${least} a ${most} letras.`,
  "no-playable-word/in-list": ({ list, ...choice }) =>
    `La lista «${listTitle({ listTitles }, list)}» no tiene ${noWordFor(choice)}.`,

  "room-locked": "Esta sala está bloqueada. Pide a quien la dirige que la desbloquee.",
  "removed-from-room": "Quien dirige esta sala te quitó de ella.",
  "room-ended": "Esta sala ya finalizó.",
  "room-full": ({ most }) => `Esta sala está llena: admite ${most} participantes.`,
  "name-taken": "Alguien de esta sala ya tiene ese apodo. Prueba con otro.",
  "invalid-name/length": ({ most }) =>
    `El apodo debe tener al menos una letra o un número, y como máximo ${most} caracteres.`,
  "invalid-name/offensive": "Elige otro apodo, por favor.",

  "too-many/in-class": ({ things, most }) =>
    ({
      pupils: `Una clase puede tener como máximo ${most} estudiantes.`,
      groups: `Una clase puede tener como máximo ${most} grupos. Lo que sigue a un nombre en su línea se toma como su grupo.`,
      assignments: `Una clase puede guardar como máximo ${most} tareas. Primero elimina una antigua.`,
    })[things],
  "wrong-code/card": "Ese código no funciona. Revisa cada letra o pregunta a tu profe.",
  "wrong-code/link": "Ese no es el enlace privado de una clase de este dispositivo.",
  "invalid-name/in-class": ({ name, most }) =>
    `«${name}» no sirve: un nombre necesita una letra o una cifra, y ${most} caracteres como máximo.`,
  "name-taken/in-class": ({ name }) =>
    `Habría dos estudiantes con el nombre «${name}». Añade una inicial para que cada cual encuentre el suyo.`,
  "invalid-request/no-pupils": "No has indicado a nadie. Escribe o elige al menos un nombre.",
  "invalid-request/week-order": ({ week }) =>
    `«${week}» debe empezar después de la semana anterior. Cambia su fecha o bórrala.`,
  "invalid-request/no-lists": "Elige las listas de al menos un grupo.",
  "unreadable-list/groups":
    "La segunda columna no parece de grupos: casi cada estudiante tendría el suyo. Pega solo los nombres, o pon una línea como «Rojo:» encima de cada grupo.",
  "invalid-request/due": ({ from, due }) =>
    `No puede entregarse el ${format.date(due)}, antes de empezar el ${format.date(from)}.`,
  "invalid-request/assignment-game": ({ game }) => `Esta tarea es para el juego ${games[game].board.title}.`,
  "list-too-large/assignment": ({ title, most }) =>
    `Una tarea admite como máximo ${most} palabras, y «${title}» tiene más.`,
  "assignment-done": "Esta tarea ya está terminada.",
  "not-for-pupils":
    "Hay una sesión de estudiante abierta, y esto no es para estudiantes. Sus resultados los guarda su docente.",
  "class-device":
    "Este dispositivo es de una clase. Si eres estudiante, toca primero tu nombre. Si eres docente, recupera el dispositivo con la opción que hay bajo los nombres.",

  "invalid-request/field": ({ field }) => `Falta «${field}», o no puede tener ese valor.`,
  "invalid-request/type": ({ field, expected, orElse }) =>
    `«${field}» debe ser ${expected === "number" ? "un número entero" : "texto"}${orElse ? `, o bien ${orElse}` : ""}.`,
  "invalid-request/too-big": ({ field, most }) => `«${field}» puede ser como máximo ${most}.`,
  "invalid-request/too-small": ({ field, least }) => `«${field}» debe ser como mínimo ${least}.`,
  "invalid-request/too-long": ({ field, most }) => `«${field}» puede tener como máximo ${most} caracteres.`,
  "invalid-request/choice": ({ field, choices }) => `«${field}» debe ser ${format.either(choices)}.`,
  "invalid-request/time-zone": ({ field }) => `«${field}» debe ser una zona horaria de la IANA, como America/Bogota.`,
  "invalid-request/body": "La solicitud no tiene los campos que espera esta dirección.",
  "invalid-request/clash": ({ first, second }) =>
    `«${first}» elige la palabra, así que no se puede usar con «${second}».`,
  "invalid-request/option-in-room": ({ option }) =>
    `Toda la sala juega con las mismas reglas, así que no se puede cambiar «${option}».`,
  "invalid-request/foreign-option": ({ game, option }) => `${games[game].board.title} no tiene la opción «${option}».`,
  "invalid-request/no-daily": ({ game }) => `${games[game].board.title} no tiene acertijo diario.`,
  "invalid-request/date": ({ text }) => `«${text}» no es una fecha. Escríbela como AAAA-MM-DD.`,
  "invalid-request/level": ({ list, level }) => `La lista «${list}» no tiene palabras ${LEVELS[level]}.`,
  "invalid-request/challenge-game": ({ game }) => `Este reto es para el juego ${games[game].board.title}.`,
  "invalid-request/room-game": ({ game }) => `Esta sala es para el juego ${games[game].board.title}.`,
  "invalid-request/long-clue": ({ most }) => `La pista tiene más de ${most} caracteres.`,
  "invalid-request/language": ({ tag }) => `«${tag}» no es un código de idioma. Usa uno como es, en o pt-BR.`,
  "invalid-request/damaged-form": "El formulario llegó dañado. Envíalo de nuevo.",
  "invalid-request/retry":
    "Las palabras falladas se repiten en el mismo juego y con la misma lista en que se fallaron.",
  "invalid-request/unconfirmed": "No se eliminó nada: primero marca la casilla.",
  "invalid-request/unknown-language": "La ortografía no permite saber el idioma. Elígelo, por favor.",
  "invalid-request/rows-left-out":
    "Aún no se ha guardado: se omitió una fila que escribiste o marcaste. Corrígela, o guarda otra vez para seguir sin ella.",
  "invalid-request/column": ({ name, headings, most }) =>
    `No existe la columna «${name}». Elige ${headings ? `${headings}, o bien ` : ""}un número ${most ? `del 1 al ${most}` : "a partir del 1"}.`,
  "invalid-request/encoding": ({ name }) => `No existe la codificación «${name}». Usa una como utf-8 o windows-1251.`,
  "invalid-request/separator": ({ name }) =>
    `«${name}» no es un separador. Usa un carácter, o bien tab, comma, semicolon, space o none.`,
  "invalid-request/sheet": ({ name, sheets }) => `No existe la hoja «${name}». Elige una de estas: ${sheets}.`,
  "invalid-request/versions": ({ most }) => `La cantidad de versiones debe ser un número entero del 1 al ${most}.`,

  "list-too-large": (over) => `La lista supera el límite de ${limit(over)}. Divídela en listas más pequeñas.`,
  "unreadable-list/empty": ({ first }) =>
    `La lista no tiene palabras.${first ? ` La línea ${first.line}, «${first.text}», ${worded<Skips>(skips, first)}.` : ""}`,
  "unreadable-list/other-file": ({ kind }) =>
    `Esto es ${OTHER_FILES[kind][0]}, no un archivo de texto ni un libro de Excel que se pueda leer. ${OTHER_FILES[kind][1]}`,
  "unreadable-list/path": ({ path, trouble, cause }) =>
    `No se puede leer ${path}: ${trouble ? TROUBLES[trouble] : cause}.`,
  "unreadable-list/json": ({ cause }) => `Parece JSON, pero no es válido: ${cause}.`,
  "unreadable-list/kvtml": ({ cause, line }) => `No se puede leer este archivo KVTML: ${cause} en la línea ${line}.`,
  "unreadable-list/kvtml-depth": ({ line }) =>
    `No se puede leer este archivo KVTML: hay demasiadas etiquetas anidadas en la línea ${line}.`,
  "unreadable-list/workbook": ({ cause }) => damagedWorkbook(cause),
  "unreadable-list/document": ({ cause }) =>
    `El documento de Word está dañado (${cause}). Vuelve a guardarlo o pega sus palabras.`,
  "unreadable-list/cell-address": damagedWorkbook("una celda no tiene una referencia válida"),

  "worksheet-too-large/words": ({ most, count }) =>
    `Una ficha admite como máximo ${most} palabras, y esta lista tiene ${format.number(count)}.`,
  "worksheet-too-large/versions": ({ most }) =>
    `De una lista tan larga se ${form(most, "puede imprimir solo una versión", `pueden imprimir como máximo ${most} versiones`)}.`,
  "unprintable-text": ({ part, text, character, codePoint, backwards }) => {
    const where = { word: "la palabra", clue: "la pista de", title: "el título" }[part];
    const named = `«${character}» (${codePoint})`;
    const cause = backwards
      ? `${named} se escribe de derecha a izquierda, y las fichas no lo permiten`
      : `la fuente de la ficha no tiene ${named}`;
    return `No se puede imprimir ${where} «${text}»: ${cause}.`;
  },

  "invalid-json": "El cuerpo de la solicitud no es JSON válido.",
  "unsupported-media-type": "Envía el cuerpo con «Content-Type: application/json».",
  "body-too-large": ({ bytes }) => `La solicitud supera el límite de ${size(bytes)}.`,
  unauthorized: "Envía un token de jugador como «Authorization: Bearer TOKEN». POST /api/v1/players crea uno.",
  "cookies-needed": play.cookiesNeeded,
  "cross-site": "Esta solicitud vino de otro sitio, así que no se procesó.",
  "rate-limited": ({ seconds }) => `Demasiados intentos. Espera ${plural(seconds, "segundo")}.`,
  "too-many-streams": "Hay demasiados marcadores en vivo abiertos. Primero cierra uno.",
  "teacher-key-needed":
    "Para crear listas, salas y clases aquí se necesita la clave docente, que falta o es incorrecta.",
  "too-costly/time":
    "La operación tardaba demasiado y se detuvo. Prueba con una lista más corta o guarda el archivo como texto sin formato o CSV.",
  "too-costly/memory":
    "La operación necesitaba demasiada memoria y se detuvo. Prueba con una lista más corta o guarda el archivo como texto sin formato o CSV.",
  busy: "El servidor tiene demasiado trabajo pendiente. Inténtalo de nuevo en un momento.",
  unavailable: "La base de datos no está disponible ahora. Inténtalo de nuevo en un momento.",
  "internal-error": "Algo salió mal en el servidor.",
};
