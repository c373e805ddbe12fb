import { plural } from "./grammar.ts";

export const site = {
  navigation: "Sitio",
  help: "Cómo jugar",
  stats: "Estadísticas",
  settings: "Ajustes",
  backToGames: "Volver a los juegos",
  notFound: "No encontrado",
  failed: "Algo no funcionó",
};

export const forms = {
  game: "Juego",
  language: "Idioma",
  // In lower case, like the names of languages that it stands among.
  anotherLanguage: "otro idioma",
  shareOrCopy: "Compartir o copiar",
  qrCode: "El mismo enlace en un código QR",
  delete: "Eliminar",
  download: "Descargar",
};

export const cards = {
  play: "Jugar",
  continue: "Seguir",
  result: "Resultado",
};

export const home = {
  title: "Juegos de palabras",
  pitch: "Acertijos nuevos cada día y juegos con tus propias palabras. Sin anuncios, sin cuentas, sin rastreo.",
  today: "Acertijos de hoy",
  pastDates: "Otros días",
  streak: (days: number) => `Racha: ${days}`,
  finishYesterday: (dailyTitle: string) => `Termina lo de ayer: ${dailyTitle}`,
  freePlay: "Juego libre",
  pickGame: "Elige un juego",
  thenWords: "Luego toca un nivel o un tema",
  moreChoices: "Más opciones",
  ownWords: "Convierte las palabras de esta semana en juegos, una ficha o un archivo para jugar sin conexión.",
  makeList: "Crear una lista",
  classroom: "En clase",
  challenge: "Elige tú la palabra, envía el enlace y mira cómo les va.",
  makeChallenge: "Crear un reto",
  promise: "Sin anuncios, sin cuentas, sin rastreo.",
};

export const help = {
  play: (game: string) => `Jugar: ${game}`,
  everyGame: "En todos los juegos",
  hints: "La primera ayuda es una pista. Cada una de las siguientes revela una letra, pero nunca la última.",
  dailies:
    "Cada juego, salvo el dictado, tiene un acertijo al día, igual para todo el mundo. Gana varios días seguidos para lograr una racha.",
  typing: "Puedes escribir con tu propio teclado y usar las teclas Retroceso y Enter.",
};

export const around = {
  challenge: "Un reto para ti",
  preview: (source: string, summary: string) => `${source}. ${summary}`,
  deletedList: "Una lista eliminada",
  nextPuzzle: "Otro acertijo",
  nextWord: "Otra palabra",
  playMore: "Otra partida",
  otherGames: "Otros juegos",
  review: "Análisis",
  challengeBack: "Devolver el reto",
};

export const challenges = {
  title: "Reta a alguien",
  word: "Tu palabra",
  wordHelp: "Cualquier palabra, nombre o frase corta.",
  clue: "Una pista, si quieres",
  clueHelp: "Quien juegue la recibirá como primera ayuda.",
  guessLanguage: "Detectar por la palabra",
  make: "Crear el enlace",
  earlier: "Tus retos",
  made: "Tu reto",
  yourWord: (game: string, word: string) => `Tu palabra para el juego ${game} es ${word}. El enlace no revela nada.`,
  link: "Enlace para enviar",
  results: "Cómo les fue",
  nobodyYet: "Todavía no ha jugado nadie. Vuelve más tarde: encontrarás esta página en «Tus retos».",
  attempt: (player: number, result: string) => `Participante ${player}: ${result}`,
  sure: "Eliminar este reto. Su enlace dejará de funcionar.",
  delete: "Eliminar el reto",
};

export const stats = {
  dailies: "Acertijos diarios",
  practice: "Práctica",
  nothingYet: "Aún no hay partidas.",
  played: "Partidas",
  winRate: "Victorias",
  streak: "Racha",
  bestStreak: "Mejor racha",
  calendar: (dailyTitle: string) => `Calendario: ${dailyTitle}`,
};

export const calendar = {
  statuses: { won: "resuelto", playing: "empezado", lost: "sin resolver" },
  notPlayed: "sin jugar",
  earlier: "Anterior",
  later: "Siguiente",
  explanation:
    "Puedes jugar el acertijo de cualquier día pasado. Solo cuentan para la racha los que empiezas a más tardar en su fecha.",
};

export const settings = {
  saved: "Guardado. Las partidas ya empezadas mantienen sus reglas.",
  everyGame: "Todos los juegos",
  level: "Nivel",
  // Not «Tema», which is a topic.
  theme: "Apariencia",
  asDevice: "Según el dispositivo",
  light: "Clara",
  dark: "Oscura",
  timeZone: "Zona horaria",
  timeZoneHelp:
    "Los acertijos nuevos llegan a la medianoche de esta zona. Sin JavaScript no podemos detectarla, así que elige la tuya.",
  save: "Guardar ajustes",
  toData: "Cambiar de dispositivo, descargar o eliminar tus datos",
};

export const languages = {
  words: "Idioma de las palabras",
  wordsNow: (language: string) => `Idioma de las palabras: ${language}`,
  clues: "Pistas de los temas",
  cluesIn: (language: string) => `En ${language}`,
  pictures: "Solo imágenes",
};

export const languageSettings = {
  interface: "Idioma de las páginas",
  asInterface: "El de las páginas",
  wordsHelp: "Cada idioma tiene sus propios acertijos diarios, rachas y estadísticas.",
  usualKeys: "El de mi idioma",
  alphabetical: "De la A a la Z",
  letters: "Letras",
  capitals: "Mayúsculas",
  lowerCase: "Minúsculas",
};

export const data = {
  title: "Tus datos",
  deleted: "Tus datos se eliminaron.",
  noAccount: "No hay ninguna cuenta. Lo único que te une a tus partidas es una cookie en este dispositivo.",
  move: "Cambiar de dispositivo",
  useCode: (minutes: number) =>
    `En el dispositivo nuevo, abre «Ajustes», luego «Tus datos», y escribe este código en un plazo de ${plural(minutes, "minuto")}. Solo sirve una vez.`,
  onOldDevice: "En el dispositivo anterior, pide un código de un solo uso.",
  getCode: "Pedir un código",
  code: "En el dispositivo nuevo, escribe el código",
  codeHelp: "Los dos dispositivos compartirán todo lo jugado en cualquiera de ellos. Usa solo un código que sea tuyo.",
  bring: "Traer mis partidas",
  download: "Descargar mis datos en JSON",
  sure: "Eliminar mis partidas, mis estadísticas y todo lo que he creado, en todos los dispositivos. Las salas conservan mis resultados, sin mi nombre. No se puede deshacer.",
  delete: "Eliminar mis datos",
};
