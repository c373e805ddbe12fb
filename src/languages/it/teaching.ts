import { form, format, plural, wordCount } from "./grammar.ts";

// Teachers are «tu» as well, as is usual in Italian software for schools.

const playerCount = (count: number) => plural(count, "partecipante", "partecipanti");
const puzzleCount = (count: number) => plural(count, "enigma", "enigmi");
const pointCount = (count: number) => plural(count, "punto", "punti");

export const teacherKey = {
  key: "Chiave docente",
  help: "Qui solo chi insegna può creare liste e stanze. Chiedi la chiave a chi gestisce il sito. Questo dispositivo la ricorderà.",
  enter: "Continua",
};

export const editor = {
  title: "Le tue parole",
  paste: "Incolla le tue parole",
  pasteHelp: "Una per riga, o separate da virgole. Per un indizio, scrivi: lontra - un animale di fiume",
  file: "oppure scegli un file",
  fileHelp: "Testo, CSV, Excel, Quizlet, Anki, KVTML, Hunspell o JSON. Fino a 2 MB e 20.000 parole.",
  options: "Opzioni di lettura",
  overrides: {
    separator: {
      label: "Separatore",
      help: "Un carattere, oppure tab (tabulazione), comma (virgola), semicolon (punto e virgola), space (spazio) o none (nessuno).",
    },
    column: { label: "Colonna delle parole", help: "L’intestazione o il numero." },
    sheet: { label: "Foglio della cartella di lavoro", help: "Il nome o il numero." },
    encoding: { label: "Codifica", help: "Per esempio windows-1251, se le lettere appaiono sbagliate." },
  },
  keepNames: "Mantieni i nomi propri di un dizionario",
  read: "Controlla le parole",
  readAgain: "Rileggi",
  saved: "Le tue liste",
  size: wordCount,

  check: "Controlla le tue parole",
  changeThis: "Modifica",
  found: (words: number, language: string) => `${wordCount(words)} (${language})`,
  suited: (counts: { words: number; game: string }[]) =>
    `${format.list(counts.map(({ words, game }) => `${words} per «${game}»`))}.`,
  firstShown: (count: number) => `Ecco le prime ${count}.`,
  table: "Le parole",
  headings: { word: "Parola", clue: "Indizio", games: "Giochi", line: "Riga", text: "Testo", why: "Motivo" },
  allGames: "Tutti",
  skipped: (lines: number) => plural(lines, "riga ignorata", "righe ignorate"),
  skippedTable: "Righe ignorate",
  misread: "Non è quello che ti aspettavi?",
  fileNotKept: "Il file non è stato conservato: sceglilo di nuovo.",
  anotherWay: "Leggi in un altro modo",

  correct: "Correggi e salva",
  name: "Titolo",
  nameHelp: "È visibile a chi gioca.",
  untitled: "Le mie parole",
  words: "Parole",
  wordsHelp: "Una per riga. L’indizio va dopo una barra: lontra | un animale di fiume",
  languageHelp: "Stabilisce la tastiera e quali accenti contano.",
  exactAccents: "Accenti esatti: «è» ed «e» sono lettere diverse",
  showClues: "Mostra gli indizi dall’inizio",
  save: "Salva la lista",
  checkAgain: "Ricontrolla",
  notSaved: "Lista non ancora salvata: alcune righe sono state ignorate. Salva di nuovo per proseguire senza.",
};

export const lists = {
  pickGame: (words: number) => `${wordCount(words)}. Scegli un gioco.`,
  summary: (words: number, language: string) => `${wordCount(words)} (${language}).`,
  edit: "Modifica la lista",
  forPlayers: "Per chi gioca",
  playLink: "Link per giocare",
  playLinkHelp: "Non mostra la lista.",
  print: "Stampa una scheda didattica",
  paper: "Carta",
  papers: { a4: "A4", letter: "Lettera USA" },
  versions: "Versioni diverse",
  versionsHelp: "Le soluzioni sono su una pagina a parte.",
  downloadPdf: "Scarica il PDF",
  offlineFile: "Tutti i giochi in un file offline",
  offlineHelp: "Si apre da un disco o da qualsiasi spazio web, e funziona senza rete.",
  csv: "La lista, in CSV",
  forYou: "Solo per te",
  editLink: "Link privato di modifica",
  editLinkHelp: "Funziona su qualsiasi dispositivo. Salvalo subito: non si potrà più mostrare, ma solo sostituire.",
  newEditLink: "Crea un nuovo link di modifica",
  sure: "Elimina questa lista. Le partite in corso si potranno comunque finire.",
  delete: "Elimina la lista",
};

export const rooms = {
  title: "Stanze per la classe",
  open: "Apri una stanza",
  words: "Parole",
  makeList: "Crea una lista tua",
  rounds: "Manche",
  roundsHelp: "Tutta la classe gioca con le stesse parole, in ordini diversi. Con una lista corta le manche sono meno.",
  unsuitedIn: (title: string) => `Parole di «${title}» non adatte a un gioco`,
  leavesOut: (game: string, words: number, first: string[]) =>
    `«${game}» esclude ${wordCount(words)}: ${first.join(", ")}${words > first.length ? "…" : "."}`,
  openIt: "Apri la stanza",
  earlier: "Le tue stanze",
  states: { open: "aperta", locked: "bloccata", ended: "chiusa" },
  size: playerCount,
  room: (code: string) => `Stanza ${code}`,
  howToJoin: "Come entrare",
  goTo: (address: string) => `Vai su ${address} e inserisci`,
  onlyThisComputer:
    "Questo indirizzo funziona solo su questo computer. Per far entrare altri dispositivi, avvia Wordnook con --host 0.0.0.0.",
  playerRemoved: "La persona è stata rimossa.",
  undo: "Annulla",

  join: "Entra in una stanza",
  summary: (game: string, title: string, rounds: number) => `${game}: ${title}, ${rounds} manche.`,
  code: "Codice della stanza",
  nickname: "Il tuo soprannome",
  nicknameHelp: "Lo vedranno tutti nella stanza. Basta il nome, senza cognome.",
  joinIt: "Entra",
  carryOn: "Hai già giocato su questo dispositivo?",
  carryOnAs: (name: string) => `Continua come ${name}`,
  tryAgain: "Riprova",
  anotherCode: "Inserisci un altro codice",
  nextPlayer: "Non sei tu? Cambia partecipante",
  backToRoom: "Torna alla tua stanza",
  wellDone: (name: string) => `Complimenti, ${name}!`,
  thanks: (name: string) => `Grazie per aver giocato, ${name}!`,
  score: (solved: number, rounds: number, points: number) =>
    `Hai risolto ${puzzleCount(solved)} su ${rounds} e hai fatto ${pointCount(points)}.`,
  hasEnded: "La stanza è chiusa.",
  playMore: "Prova altri giochi",
};

export const scoreboard = {
  states: { open: "Aperta.", locked: "Bloccata.", ended: "Chiusa." },
  present: (players: number, finished: number) =>
    `${playerCount(players)}, ${plural(finished, "ha finito", "hanno finito")}.`,
  nameless: "Senza nome",
  reconnecting: "Riconnessione…",
  points: (points: number) => form(points, "punto", "punti"),
  progressOf: (name: string) => `Parole completate da ${name}`,
  ready: "Al via",
  progress: (done: number, rounds: number) => `${done} su ${rounds}`,
  finished: "Ha finito",
  together: (solved: number, points: number) =>
    solved > 0
      ? `In tutto, la classe ha risolto ${puzzleCount(solved)} e ha fatto ${pointCount(points)}!`
      : "Grazie a tutta la classe per aver giocato!",
  podium: "Podio",
  hideScores: "Nascondi i punti",
  showScores: "Mostra i punti",
  lock: "Blocca",
  unlock: "Sblocca",
  end: "Chiudi",
  endForAll: "Chiudi la stanza per tutti",
  removePlayer: "Rimuovi partecipante",
  remove: (name: string) => `Rimuovi ${name}`,
  removeForSure: (name: string) => `Sì, rimuovi ${name}`,
  refresh: "Aggiorna",
  results: "Vedi i risultati",
  resultsSoFar: "Risultati (svela le parole)",
};

export const results = {
  title: (list: string) => `Risultati: ${list}`,
  back: "Torna al tabellone",
  csv: "Scarica in CSV",
  byWord: "Le parole, a partire dalle più sbagliate",
  words: "Parole",
  pupils: "Partecipanti",
  headings: {
    word: "Parola",
    missed: "Errori",
    unfinished: "Di cui in sospeso",
    typed: "Risposte",
    solved: "Successi",
    hints: "Aiuti",
    result: "Esito",
    guesses: "Tentativi",
    pupil: "Nome",
    points: "Punti",
  },
  legend: "✓: indovinata, con i suoi punti. –: non raggiunta. Chi è senza nome ha eliminato i propri dati.",
  withTyped: (outcome: string, typed: string) => `${outcome}: ${typed}`,
  removed: "Persone rimosse",
  letBack: (name: string) => `Riammetti ${name}`,
  outcomes: { solved: "indovinata", missed: "sbagliata", unfinished: "in sospeso", unreached: "non raggiunta" },
  kept: (days: number) =>
    `La stanza, i soprannomi e le partite vengono eliminati ${plural(days, "giorno", "giorni")} dopo l’apertura.`,
  sure: "Eliminali subito",
  delete: "Elimina la stanza",
};

export const worksheet = {
  name: "Nome",
  date: "Data",
  version: (number: number) => `Versione ${number}`,
  answerKey: (kind: string) => `Soluzioni · ${kind}`,
  page: (number: number, pages: number) => `Pagina ${number} di ${pages}`,
};

export const offline = {
  allGames: "Tutti i giochi",
  needsScript: "Questa pagina richiede JavaScript. Se la vedi in un’anteprima, aprila in un browser.",
  noNetwork: "Questa pagina funziona senza rete e non invia niente a nessuno.",
  wordsInside: "Le parole sono dentro il file, quindi chiunque lo abbia può leggerle.",
};
