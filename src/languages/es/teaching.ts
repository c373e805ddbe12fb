import { form, format, plural } from "./grammar.ts";

// Teachers are «tú» too, as is usual in classroom software, and since anyone may make a list.

export const teacherKey = {
  key: "Clave docente",
  help: "Aquí solo el personal docente puede crear listas y salas. Quien administra este sitio tiene la clave. Este dispositivo la recordará.",
  enter: "Continuar",
};

export const editor = {
  title: "Tus propias palabras",
  paste: "Pega tus palabras",
  pasteHelp: "Una por línea o separadas por comas. Para dar una pista, escribe: nutria - un animal de río",
  file: "o elige un archivo",
  fileHelp: "Texto, CSV, Excel, Quizlet, Anki, KVTML, Hunspell o JSON. Hasta 2 MB y 20.000 palabras.",
  options: "Opciones de lectura",
  overrides: {
    separator: { label: "Separador", help: "Un carácter, o bien tab, comma, semicolon, space o none." },
    column: { label: "Columna de las palabras", help: "Su encabezado o su número." },
    sheet: { label: "Hoja del libro", help: "Su nombre o su número." },
    encoding: { label: "Codificación", help: "Por ejemplo, windows-1251, si las letras se ven mal." },
  },
  keepNames: "Conservar los nombres propios de un diccionario",
  read: "Revisar mis palabras",
  readAgain: "Leer de nuevo",
  saved: "Tus listas",
  size: (words: number) => plural(words, "palabra"),

  check: "Revisa tus palabras",
  changeThis: "Cambiar",
  found: (words: number, language: string) => `${plural(words, "palabra")} en ${language}`,
  suited: (counts: { words: number; game: string }[]) =>
    `${format.list(counts.map(({ words, game }) => `${words} para ${game}`))}.`,
  firstShown: (count: number) => `Se muestran las primeras ${count}.`,
  table: "Las palabras",
  headings: { word: "Palabra", clue: "Pista", games: "Juegos", line: "Línea", text: "Texto", why: "Motivo" },
  allGames: "Todos",
  skipped: (lines: number) => plural(lines, "línea omitida", "líneas omitidas"),
  skippedTable: "Líneas omitidas",
  misread: "¿No se leyó como esperabas?",
  fileNotKept: "El archivo no se guardó, así que elígelo de nuevo.",
  anotherWay: "Leer de otra forma",

  correct: "Corrige y guarda",
  name: "Título",
  nameHelp: "Lo verán quienes jueguen.",
  untitled: "Mis palabras",
  words: "Palabras",
  wordsHelp: "Una por línea. La pista va después de una barra: nutria | un animal de río",
  languageHelp: "Determina el teclado y qué acentos cuentan.",
  exactAccents: "Acentos exactos: é y e son letras distintas",
  showClues: "Mostrar las pistas desde el principio",
  save: "Guardar lista",
  checkAgain: "Revisar de nuevo",
  notSaved: "Aún no se ha guardado: se omitieron algunas líneas. Guarda otra vez para seguir sin ellas.",
};

export const lists = {
  pickGame: (words: number) => `${plural(words, "palabra")}. Elige un juego.`,
  summary: (words: number, language: string) => `${plural(words, "palabra")} en ${language}.`,
  edit: "Editar la lista",
  forPlayers: "Para quienes juegan",
  playLink: "Enlace para jugar",
  playLinkHelp: "No muestra la lista.",
  print: "Imprimir una ficha",
  paper: "Papel",
  papers: { a4: "A4", letter: "Carta" },
  versions: "Versiones distintas",
  versionsHelp: "Las soluciones van en una página aparte.",
  downloadPdf: "Descargar el PDF",
  offlineFile: "Todos los juegos en un archivo sin conexión",
  offlineHelp: "Funciona desde un disco o cualquier espacio web, sin necesidad de red.",
  csv: "La lista en CSV",
  forYou: "Solo para ti",
  editLink: "Enlace privado de edición",
  editLinkHelp: "Funciona en cualquier dispositivo. Guárdalo ahora: no se puede volver a mostrar, solo reemplazar.",
  newEditLink: "Crear otro enlace de edición",
  sure: "Eliminar esta lista. Las partidas en curso se podrán terminar.",
  delete: "Eliminar la lista",
};

export const rooms = {
  title: "Salas para la clase",
  open: "Abrir una sala",
  words: "Palabras",
  makeList: "Crear tu propia lista",
  rounds: "Rondas",
  roundsHelp:
    "Toda la clase juega con las mismas palabras, cada cual en un orden distinto. Una lista corta da para menos rondas.",
  unsuitedIn: (title: string) => `Palabras de «${title}» que no sirven para algún juego`,
  leavesOut: (game: string, words: number, first: string[]) =>
    `${game} deja fuera ${plural(words, "palabra")}: ${first.join(", ")}${words > first.length ? "…" : "."}`,
  openIt: "Abrir la sala",
  earlier: "Tus salas",
  states: { open: "abierta", locked: "bloqueada", ended: "finalizada" },
  size: (players: number) => plural(players, "participante"),
  room: (code: string) => `Sala ${code}`,
  howToJoin: "Cómo entrar",
  goTo: (address: string) => `Ve a ${address} y escribe`,
  onlyThisComputer:
    "Esta dirección solo funciona en este equipo. Para que entren otros dispositivos, inicia Wordnook con --host 0.0.0.0.",
  playerRemoved: "Quitaste a esa persona de la sala.",
  undo: "Deshacer",

  join: "Entrar en una sala",
  summary: (game: string, title: string, rounds: number) => `${game}: ${title}, ${plural(rounds, "ronda")}.`,
  code: "Código de la sala",
  nickname: "Tu apodo",
  nicknameHelp: "Lo verá toda la sala. Basta con tu nombre, sin apellidos.",
  joinIt: "Entrar",
  carryOn: "¿Ya jugaste en este dispositivo?",
  carryOnAs: (name: string) => `Seguir como ${name}`,
  tryAgain: "Reintentar",
  anotherCode: "Escribir otro código",
  nextPlayer: "¿No eres tú? Siguiente persona",
  backToRoom: "Volver a tu sala",
  wellDone: (name: string) => `¡Muy bien, ${name}!`,
  thanks: (name: string) => `¡Gracias por jugar, ${name}!`,
  score: (solved: number, rounds: number, points: number) =>
    `Resolviste ${solved} de ${plural(rounds, "acertijo")} y sumaste ${plural(points, "punto")}.`,
  hasEnded: "La sala ya finalizó.",
  playMore: "Seguir jugando",
};

export const scoreboard = {
  states: { open: "Sala abierta.", locked: "Bloqueada.", ended: "Finalizada." },
  present: (players: number, finished: number) =>
    `${plural(players, "participante")}; ${plural(finished, "terminó", "terminaron")}.`,
  nameless: "Sin nombre",
  reconnecting: "Reconectando…",
  points: (points: number) => form(points, "punto", "puntos"),
  progressOf: (name: string) => `Palabras que terminó ${name}`,
  ready: "En espera",
  progress: (done: number, rounds: number) => `${done} de ${rounds}`,
  finished: "Terminó",
  together: (solved: number, points: number) =>
    solved > 0
      ? `¡En equipo, la clase resolvió ${plural(solved, "acertijo")} y sumó ${plural(points, "punto")}!`
      : "¡Gracias a toda la clase por jugar!",
  podium: "Podio",
  hideScores: "Ocultar puntos",
  showScores: "Ver puntos",
  lock: "Bloquear",
  unlock: "Desbloquear",
  end: "Finalizar",
  endForAll: "Finalizar para toda la sala",
  removePlayer: "Quitar a alguien",
  remove: (name: string) => `Quitar a ${name}`,
  removeForSure: (name: string) => `Sí, quitar a ${name}`,
  refresh: "Actualizar",
  results: "Ver los resultados",
  resultsSoFar: "Resultados (se ven las palabras)",
};

export const results = {
  title: (list: string) => `Resultados: ${list}`,
  back: "Volver al marcador",
  csv: "Descargar en CSV",
  byWord: "Palabras, de más a menos fallos",
  words: "Palabras",
  pupils: "Estudiantes",
  headings: {
    word: "Palabra",
    missed: "Fallos",
    unfinished: "De ellos, sin terminar",
    typed: "Escrito",
    solved: "Aciertos",
    hints: "Ayudas",
    result: "Resultado",
    guesses: "Intentos",
    pupil: "Estudiante",
    points: "Puntos",
  },
  legend: "✓: resuelta, con sus puntos. –: sin empezar. Quien aparece sin nombre eliminó sus datos.",
  withTyped: (outcome: string, typed: string) => `${outcome}: ${typed}`,
  removed: "Fuera de la sala",
  letBack: (name: string) => `Readmitir a ${name}`,
  outcomes: { solved: "resuelta", missed: "fallada", unfinished: "sin terminar", unreached: "sin empezar" },
  kept: (days: number) =>
    `La sala, sus apodos y sus partidas se eliminan ${plural(days, "día")} después de su apertura.`,
  sure: "Eliminarlo todo ahora",
  delete: "Eliminar la sala",
};

export const worksheet = {
  name: "Nombre",
  date: "Fecha",
  version: (number: number) => `Versión ${number}`,
  answerKey: (kind: string) => `Soluciones · ${kind}`,
  page: (number: number, pages: number) => `Página ${number} de ${pages}`,
};

export const offline = {
  allGames: "Todos los juegos",
  needsScript: "Esta página necesita JavaScript. Si la ves en una vista previa, ábrela en un navegador.",
  noNetwork: "Esta página no necesita conexión y no envía nada a ninguna parte.",
  wordsInside: "Las palabras están dentro del archivo, así que cualquiera que lo tenga puede leerlas.",
};
