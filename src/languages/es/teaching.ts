import { form, format, plural } from "./grammar.ts";

// Teachers are «tú» too, as is usual in classroom software, and since anyone may make a list.

export const teachers = {
  title: "Para docentes",
  pitch: "Pon tareas para todo el curso y sigue a cada estudiante, o juega con la clase y un marcador en vivo.",
  open: "Abrir la página para docentes",
  rooms: "Toda la clase juega con las mismas palabras en sus dispositivos, con un marcador en vivo para el proyector.",
  startMatch: "Empezar una partida",
};

export const batches = {
  title: "Eliminar listas que se guardaron juntas",
  choice: (first: string, lists: number) => `${first} … (${plural(lists, "lista", "listas")})`,
  sure: "Eliminar todas estas listas. Las tareas ya puestas conservan sus palabras.",
  delete: "Eliminar las listas",
};

export const teacherKey = {
  key: "Clave docente",
  help: "Aquí solo el personal docente puede crear listas, salas y clases. Quien administra este sitio tiene la clave. Este dispositivo la recordará.",
  enter: "Continuar",
};

export const editor = {
  title: "Tus propias palabras",
  paste: "Pega tus palabras",
  pasteHelp: "Una por línea o separadas por comas. Para dar una pista, escribe: nutria - un animal de río",
  file: "o elige un archivo",
  fileHelp: "Word, Excel, CSV o texto, o una exportación de Quizlet o Anki. Hasta 2 MB y 20.000 palabras.",
  read: "Revisar mis palabras",
  saved: "Tus listas",
  size: (words: number) => plural(words, "palabra"),
  savedSeveral: (lists: number) => `${plural(lists, "lista guardada", "listas guardadas")}.`,

  check: "Revisa tus palabras",
  found: (words: number, language: string) => `${plural(words, "palabra")} en ${language}`,
  sheet: "Hoja",
  wordColumn: "Las palabras están en",
  clueColumn: "Las pistas están en",
  column: (number: number, name: string) => `Columna ${number}: ${name}`,
  everyColumn: "Todas las columnas",
  noColumn: "Ninguna columna",
  chooseLanguage: "Elige un idioma",
  languageHelp: "Determina el teclado y qué acentos cuentan.",
  encoding: "Codificación",
  encodingHelp: "Elige la línea en la que las letras se vean bien.",
  noEncoding: "Ninguna de estas",
  asFound: "Como se detectó",
  keepNames: "Conservar los nombres propios de un diccionario",
  misread: "¿No se leyó como esperabas?",
  separator: "Las columnas se separan con",
  separators: {
    tab: "Tabulaciones",
    comma: "Comas",
    semicolon: "Punto y coma",
    pipe: "Barras verticales",
    colon: "Dos puntos",
    space: "Espacios, entre palabras",
    none: "Nada: cada línea entera",
  },
  update: "Actualizar la tabla",
  swap: "Intercambiar palabras y pistas",

  table: "Las palabras",
  firstShown: (count: number) => `Se muestran las primeras ${count}.`,
  several: (lists: number) => `Los encabezados forman ${plural(lists, "lista")}`,
  tableHelp: "Desmarca una fila para omitirla, o escribe en una celda para corregirla.",
  shown: "Filas a la vista",
  flagged: (rows: number) => `Omitidas o dudosas (${format.number(rows)})`,
  headings: { use: "Usar", word: "Palabra", clue: "Pista", spoken: "Se dice así", emoji: "Emoji" },
  titleOf: (number: number, words: number) => `Lista ${number}, con ${plural(words, "palabra")}`,
  useRow: (row: number) => `Usar la fila ${row}`,
  wordIn: (row: number) => `Palabra de la fila ${row}`,
  clueIn: (row: number) => `Pista de la fila ${row}`,
  leftOut: (reason: string) => `Omitida: ${reason}.`,
  doubtful: "¿Es una palabra para jugar?",
  more: "Añade más palabras",
  affix: "El archivo .aff del diccionario",
  affixHelp: "Indica la codificación y el idioma.",

  name: "Título",
  nameHelp: "Lo verán quienes jueguen.",
  nameOfOne: "Se usa si las guardas como una sola lista.",
  untitled: "Mis palabras",
  exactAccents: "Acentos exactos: é y e son letras distintas",
  showClues: "Mostrar las pistas desde el principio",
  save: "Guardar lista",
  saveSeveral: (lists: number) => `Guardar como ${plural(lists, "lista")}`,
  saveOne: "Guardar como una sola lista",
  saveNew: "Guardar como lista nueva",
  replace: "Reemplazar las palabras más recientes",
  homeworkStays: "Las tareas ya puestas conservan sus palabras anteriores hasta que las vuelvas a poner.",
  seeSaved: "Ver la lista guardada, en otra pestaña",
  linkGone:
    "Este enlace de edición se ha reemplazado, o su lista se ha eliminado. Tus palabras están abajo y puedes guardarlas como lista nueva.",
  stillHere: "Lo que escribiste se conserva en esta página.",
  picture: "Imagen",
  pictureIn: (row: number, emoji: string) => `Imagen ${emoji} de la fila ${row}`,
  spokenIn: (row: number) => `Pronunciación de la palabra de la fila ${row}`,
  extrasHelp:
    "Marca una imagen para mostrarla con su palabra, o escribe tu propio emoji junto a ella. Si la voz lee mal una palabra, escríbela como suena: «Méjico» en vez de «México».",
  allPictures: "Marcar todas las imágenes",
  lowerCase: "Mostrar las letras en minúsculas",
  alphabetical: "Ordenar las teclas de la A a la Z",
};

export const lists = {
  pickGame: (words: number) => `${plural(words, "palabra")}. Elige un juego.`,
  summary: (words: number, language: string) => `${plural(words, "palabra")} en ${language}.`,
  edit: "Editar la lista",
  forPlayers: "Para quienes juegan",
  playLink: "Enlace para jugar",
  linksTo: (game: string) => `Enlaces directos a ${game}`,
  playLinkHelp: "No muestra la lista.",
  print: "Imprimir una ficha",
  paper: "Papel",
  papers: { a4: "A4", letter: "Carta" },
  versions: "Versiones distintas",
  versionsHelp: "Las soluciones van en una página aparte.",
  offlineFile: "Todos los juegos en un archivo sin conexión",
  offlineHelp: "Funciona desde un disco o cualquier espacio web, sin necesidad de red.",
  csv: "La lista en CSV",
  forYou: "Solo para ti",
  editLink: "Enlace privado de edición",
  editLinkHelp: "Funciona en cualquier dispositivo. Guárdalo ahora: no se puede volver a mostrar, solo reemplazar.",
  newEditLink: "Crear otro enlace de edición",
  sure: "Eliminar esta lista. Las partidas en curso se podrán terminar.",
  delete: "Eliminar la lista",
  downloadPack: "El cuadernillo de la semana, en un PDF",
  oneSheet: "O una sola ficha",
  searchHelp: "Fácil: en horizontal y en vertical. Medio: también en diagonal. Difícil: también al revés.",
  wordBank: "Poner un banco de palabras encima de los ejercicios",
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

export const whiteboardSetup = {
  title: "Pizarra",
  open: "Jugar en la pizarra",
  typeEach: "Escribiré cada palabra sin que se vea",
  teams: "Equipos",
  scoring: (bonus: number) =>
    `Cada equipo tiene un intento por turno. Cada letra en su lugar vale 1 punto, y completar la palabra, ${bonus} más.`,
  timer: "Tiempo por turno",
  noTimer: "Sin límite",
  seconds: (seconds: number) => `${seconds} s`,
  timerHelp: "Al acabarse el tiempo, pasa el turno. Toca el reloj para pausarlo. Necesita JavaScript.",
  start: "Empezar",
  typeWord: "Escribe la palabra. No se verá.",
  wins: (team: number) => `¡Gana el equipo ${team}!`,
  draw: "¡Empate!",
};

export const whiteboard = {
  team: (number: number) => `Equipo ${number}`,
  score: "Puntos",
  turnOf: (team: number) => `Le toca al equipo ${team}.`,
  round: (place: number, total: number) => `${place} de ${total}`,
  pass: "Pasar",
  pause: "Pausar el tiempo",
  finish: "Terminar",
  next: "Otra palabra",
  result: "Ver el resultado",
  fullScreen: "Pantalla completa",
};

export const worksheet = {
  name: "Nombre",
  date: "Fecha",
  version: (number: number) => `Versión ${number}`,
  answerKey: (kind: string) => `Soluciones · ${kind}`,
  page: (number: number, pages: number) => `Página ${number} de ${pages}`,
  answerKeys: "Soluciones",
  pack: "Cuadernillo semanal",
  list: "Lista para casa",
  learn: "Lee estas palabras y practica unas pocas cada día.",
  playAtHome: "Escanea el código para jugar con estas palabras",
  wordSearch: "Sopa de letras",
  directions: {
    easy: "Rodea las palabras. Están en horizontal y en vertical.",
    medium: "Rodea las palabras. Están en horizontal, en vertical y en diagonal.",
    hard: "Rodea las palabras. Están en todas las direcciones, también al revés.",
  },
  wordsToFind: "Busca estas palabras",
  wordBank: "Banco de palabras",
  leftOut: (kind: string, words: string[]) =>
    `${form(words.length, "Queda", "Quedan")} fuera por no servir para «${kind}»: ${format.list(words)}.`,
  clueless: (kind: string, words: string[]) =>
    `«${kind}» no tiene pista para ${format.list(words)}. Añade pistas o imprime la ficha con un banco de palabras.`,
};

export const offline = {
  allGames: "Todos los juegos",
  needsScript: "Esta página necesita JavaScript. Si la ves en una vista previa, ábrela en un navegador.",
  noNetwork: "Esta página no necesita conexión y no envía nada a ninguna parte.",
  wordsInside: "Las palabras están dentro del archivo, así que cualquiera que lo tenga puede leerlas.",
};
