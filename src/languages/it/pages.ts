import { plural } from "./grammar.ts";

export const site = {
  navigation: "Sito",
  help: "Come si gioca",
  stats: "Statistiche",
  settings: "Opzioni",
  backToGames: "Torna ai giochi",
  notFound: "Pagina non trovata",
  failed: "Qualcosa non ha funzionato",
};

export const forms = {
  game: "Gioco",
  language: "Lingua",
  anotherLanguage: "Altra lingua",
  shareOrCopy: "Condividi o copia",
  qrCode: "Lo stesso link come codice QR",
  delete: "Elimina",
  download: "Scarica",
};

export const cards = {
  play: "Gioca",
  continue: "Continua",
  result: "Risultato",
};

export const home = {
  title: "Giochi di parole",
  pitch: "Nuovi enigmi ogni giorno e giochi con le parole che scegli tu. Senza pubblicità, account o tracciamento.",
  today: "Gli enigmi di oggi",
  pastDates: "Giorni passati",
  streak: (days: number) => `Serie: ${days}`,
  finishYesterday: (dailyTitle: string) => `Finisci la partita di ieri: ${dailyTitle}`,
  freePlay: "Gioco libero",
  pickGame: "Scegli un gioco",
  thenWords: "Poi tocca un livello o un argomento",
  moreChoices: "Altre scelte",
  ownWords: "Trasforma le parole della settimana in giochi, in una scheda didattica o in un file offline.",
  makeList: "Crea una lista",
  classroom: "In classe",
  challenge: "Scegli tu la parola, manda il link e scopri com’è andata.",
  makeChallenge: "Crea una sfida",
  promise: "Senza pubblicità, account o tracciamento.",
};

export const help = {
  play: (game: string) => `Gioca: ${game}`,
  everyGame: "In tutti i giochi",
  hints: "Il primo aiuto è un indizio. Ognuno dei successivi svela una lettera, ma mai l’ultima.",
  dailies:
    "Ogni gioco, tranne il dettato, ha un enigma al giorno, uguale per tutti. Vinci più giorni di fila per allungare la tua serie.",
  typing: "Puoi scrivere con la tua tastiera, usando anche Backspace e Invio.",
};

export const around = {
  challenge: "Una sfida per te",
  preview: (source: string, summary: string) => `${source}. ${summary}`,
  deletedList: "Una lista eliminata",
  nextPuzzle: "Prossimo enigma",
  nextWord: "Prossima parola",
  playMore: "Un’altra partita",
  otherGames: "Altri giochi",
  review: "Analisi",
  challengeBack: "Ricambia la sfida",
};

export const challenges = {
  title: "Sfida chi vuoi",
  word: "La tua parola",
  wordHelp: "Una parola, un nome o una breve frase.",
  clue: "Un indizio, se vuoi",
  clueHelp: "Chi gioca lo riceve come primo aiuto.",
  guessLanguage: "In base alla parola",
  make: "Crea il link",
  earlier: "Le tue sfide",
  made: "La tua sfida",
  yourWord: (game: string, word: string) => `${game}: la tua parola è ${word}. Il link non svela nulla.`,
  link: "Link da mandare",
  results: "Com’è andata",
  nobodyYet: "Non ha ancora giocato nessuno. Torna più tardi: trovi questa pagina tra le tue sfide.",
  attempt: (player: number, result: string) => `Giocatore ${player}: ${result}`,
  sure: "Elimina questa sfida. Il link non funzionerà più.",
  delete: "Elimina la sfida",
};

export const stats = {
  dailies: "Enigmi del giorno",
  practice: "Allenamento",
  nothingYet: "Ancora nessuna partita.",
  played: "Partite",
  winRate: "% vinte",
  streak: "Serie",
  bestStreak: "Serie record",
  calendar: (dailyTitle: string) => `Calendario: ${dailyTitle}`,
};

export const calendar = {
  statuses: { won: "risolto", playing: "in corso", lost: "non risolto" },
  notPlayed: "non giocato",
  earlier: "Precedente",
  later: "Successivo",
  explanation:
    "Puoi giocare gli enigmi di tutti i giorni passati. Per la serie contano solo quelli iniziati il giorno stesso.",
};

export const settings = {
  saved: "Opzioni salvate. Le partite già iniziate mantengono le loro regole.",
  everyGame: "Tutti i giochi",
  level: "Livello",
  theme: "Tema",
  asDevice: "Come il dispositivo",
  light: "Chiaro",
  dark: "Scuro",
  timeZone: "Fuso orario",
  timeZoneHelp:
    "I nuovi enigmi arrivano a mezzanotte in questo fuso. Senza JavaScript il dispositivo non può indicarlo, quindi scegli il tuo.",
  save: "Salva le opzioni",
  toData: "Cambia dispositivo, scarica o elimina i tuoi dati",
};

export const languages = {
  words: "Lingua delle parole",
  wordsNow: (language: string) => `Lingua delle parole: ${language}`,
  clues: "Indizi degli argomenti",
  cluesIn: (language: string) => `In ${language}`,
  pictures: "Solo figure",
};

export const languageSettings = {
  interface: "Lingua delle pagine",
  asInterface: "Quella delle pagine",
  wordsHelp: "Ogni lingua ha i suoi enigmi del giorno, le sue serie e le sue statistiche.",
  usualKeys: "Quella della mia lingua",
  alphabetical: "Dalla A alla Z",
  letters: "Lettere",
  capitals: "Maiuscole",
  lowerCase: "Minuscole",
};

export const data = {
  title: "I tuoi dati",
  deleted: "I tuoi dati sono stati eliminati.",
  noAccount: "Non c’è nessun account. Solo un cookie su questo dispositivo ti collega alle tue partite.",
  move: "Cambia dispositivo",
  useCode: (minutes: number) =>
    `Sul nuovo dispositivo apri «Opzioni», poi «I tuoi dati», e inserisci questo codice entro ${plural(minutes, "minuto", "minuti")}. Vale una volta sola.`,
  onOldDevice: "Sul vecchio dispositivo, richiedi un codice monouso.",
  getCode: "Richiedi un codice",
  code: "Sul nuovo dispositivo, inserisci il codice",
  codeHelp: "I due dispositivi condivideranno tutte le partite. Inserisci solo un codice tuo.",
  bring: "Porta qui le mie partite",
  download: "Scarica i miei dati (JSON)",
  sure: "Elimina le mie partite, le statistiche e tutto ciò che ho creato, su ogni dispositivo. Le stanze conservano i miei risultati, senza il mio nome. Non si può annullare.",
  delete: "Elimina i miei dati",
};
