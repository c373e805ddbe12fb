import { form, format, plural, wordCount } from "./grammar.ts";

// Teachers are «tu» as well, as is usual in Italian software for schools.

const playerCount = (count: number) => plural(count, "partecipante", "partecipanti");
const puzzleCount = (count: number) => plural(count, "enigma", "enigmi");
const pointCount = (count: number) => plural(count, "punto", "punti");

export const teachers = {
  title: "Per insegnanti",
  pitch: "Assegna i compiti di tutto l’anno e segui ogni alunno, o gioca con la classe e un tabellone in diretta.",
  open: "Apri la pagina per insegnanti",
  rooms: "Tutti giocano con le stesse parole sul proprio dispositivo, con un tabellone in diretta per il proiettore.",
  startMatch: "Inizia una partita",
};

export const batches = {
  title: "Elimina liste salvate insieme",
  choice: (first: string, lists: number) => `${first} … (${plural(lists, "lista", "liste")})`,
  sure: "Elimina tutte queste liste. I compiti già assegnati mantengono le loro parole.",
  delete: "Elimina le liste",
};

export const teacherKey = {
  key: "Chiave docente",
  help: "Qui solo chi insegna può creare liste, stanze e classi. Chiedi la chiave a chi gestisce il sito. Questo dispositivo la ricorderà.",
  enter: "Continua",
};

export const editor = {
  title: "Le tue parole",
  paste: "Incolla le tue parole",
  pasteHelp: "Una per riga, o separate da virgole. Per un indizio, scrivi: lontra - un animale di fiume",
  file: "oppure scegli un file",
  fileHelp: "Word, Excel, CSV o testo, oppure un’esportazione da Quizlet o Anki. Fino a 2 MB e 20.000 parole.",
  read: "Controlla le parole",
  saved: "Le tue liste",
  size: wordCount,
  savedSeveral: (lists: number) => `${plural(lists, "lista salvata", "liste salvate")}.`,

  check: "Controlla le tue parole",
  found: (words: number, language: string) => `${wordCount(words)} (${language})`,
  sheet: "Foglio",
  wordColumn: "Colonna delle parole",
  clueColumn: "Colonna degli indizi",
  column: (number: number, name: string) => `Colonna ${number}: ${name}`,
  everyColumn: "Tutte le colonne",
  noColumn: "Nessuna colonna",
  chooseLanguage: "Scegli una lingua",
  languageHelp: "Stabilisce la tastiera e quali accenti contano.",
  encoding: "Codifica",
  encodingHelp: "Scegli la riga in cui le lettere appaiono giuste.",
  noEncoding: "Nessuna di queste",
  asFound: "Come rilevato",
  keepNames: "Mantieni i nomi propri di un dizionario",
  misread: "Non è quello che ti aspettavi?",
  separator: "Le colonne sono divise da",
  separators: {
    tab: "Tabulazioni",
    comma: "Virgole",
    semicolon: "Punti e virgola",
    pipe: "Barre verticali",
    colon: "Due punti",
    space: "Spazi, tra le parole",
    none: "Niente: ogni riga intera",
  },
  update: "Aggiorna la tabella",
  swap: "Scambia parole e indizi",

  table: "Le parole",
  firstShown: (count: number) => `Ecco le prime ${count}.`,
  several: (lists: number) => `I titoli formano ${plural(lists, "lista", "liste")}`,
  tableHelp: "Togli la spunta a una riga per escluderla, o scrivi in una cella per correggerla.",
  shown: "Righe mostrate",
  flagged: (rows: number) => `Escluse o dubbie (${format.number(rows)})`,
  headings: { use: "Usa", word: "Parola", clue: "Indizio", spoken: "Si pronuncia", emoji: "Emoji" },
  titleOf: (number: number, words: number) => `Lista ${number}, con ${wordCount(words)}`,
  useRow: (row: number) => `Usa la riga ${row}`,
  wordIn: (row: number) => `Parola della riga ${row}`,
  clueIn: (row: number) => `Indizio della riga ${row}`,
  leftOut: (reason: string) => `Esclusa: ${reason}.`,
  doubtful: "È una parola da giocare?",
  more: "Aggiungi altre parole",
  affix: "Il file .aff del dizionario",
  affixHelp: "Indica la codifica e la lingua.",

  name: "Titolo",
  nameHelp: "È visibile a chi gioca.",
  nameOfOne: "Serve se le salvi come un’unica lista.",
  untitled: "Le mie parole",
  exactAccents: "Accenti esatti: «è» ed «e» sono lettere diverse",
  showClues: "Mostra gli indizi dall’inizio",
  save: "Salva la lista",
  saveSeveral: (lists: number) => `Salva come ${plural(lists, "lista", "liste")}`,
  saveOne: "Salva come un’unica lista",
  saveNew: "Salva come nuova lista",
  replace: "Sostituisci le parole più recenti",
  homeworkStays: "I compiti già assegnati mantengono le vecchie parole finché non li assegni di nuovo.",
  seeSaved: "Guarda la lista salvata, in una nuova scheda",
  linkGone:
    "Questo link di modifica è stato sostituito, oppure la lista è stata eliminata. Le tue parole sono qui sotto e puoi salvarle come nuova lista.",
  stillHere: "Quello che hai scritto resta in questa pagina.",
  picture: "Figura",
  pictureIn: (row: number, emoji: string) => `Figura ${emoji} della riga ${row}`,
  spokenIn: (row: number) => `Pronuncia della parola della riga ${row}`,
  extrasHelp:
    "Spunta una figura per mostrarla con la sua parola, o inserisci accanto un’emoji a tua scelta. Se la voce legge male una parola, scrivila come si pronuncia: «àncora» invece di «ancora».",
  allPictures: "Spunta tutte le figure",
  lowerCase: "Mostra le lettere in minuscolo",
  alphabetical: "Ordina i tasti dalla A alla Z",
};

export const lists = {
  pickGame: (words: number) => `${wordCount(words)}. Scegli un gioco.`,
  summary: (words: number, language: string) => `${wordCount(words)} (${language}).`,
  edit: "Modifica la lista",
  forPlayers: "Per chi gioca",
  playLink: "Link per giocare",
  linksTo: (game: string) => `Link diretti al gioco «${game}»`,
  playLinkHelp: "Non mostra la lista.",
  print: "Stampa una scheda didattica",
  paper: "Carta",
  papers: { a4: "A4", letter: "Lettera USA" },
  versions: "Versioni diverse",
  versionsHelp: "Le soluzioni sono su una pagina a parte.",
  offlineFile: "Tutti i giochi in un file offline",
  offlineHelp: "Si apre da un disco o da qualsiasi spazio web, e funziona senza rete.",
  csv: "La lista, in CSV",
  forYou: "Solo per te",
  editLink: "Link privato di modifica",
  editLinkHelp: "Funziona su qualsiasi dispositivo. Salvalo subito: non si potrà più mostrare, ma solo sostituire.",
  newEditLink: "Crea un nuovo link di modifica",
  sure: "Elimina questa lista. Le partite in corso si potranno comunque finire.",
  delete: "Elimina la lista",
  downloadPack: "Il fascicolo della settimana, in un PDF",
  oneSheet: "Oppure una sola scheda",
  searchHelp: "Facile: in orizzontale e in verticale. Medio: anche in diagonale. Difficile: anche al contrario.",
  wordBank: "Metti l’elenco delle parole sopra gli esercizi",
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

export const whiteboardSetup = {
  title: "Lavagna",
  open: "Gioca alla lavagna",
  typeEach: "Scriverò ogni parola di nascosto",
  teams: "Squadre",
  scoring: (bonus: number) =>
    `Le squadre fanno un tentativo a turno. Ogni lettera al posto giusto vale 1 punto, e completare la parola ne vale altri ${bonus}.`,
  timer: "Tempo per turno",
  noTimer: "Senza limite",
  seconds: (seconds: number) => `${seconds} s`,
  timerHelp:
    "Scaduto il tempo, il turno passa alla squadra successiva. Tocca il timer per metterlo in pausa. Richiede JavaScript.",
  start: "Inizia",
  typeWord: "Scrivi la parola. Resta nascosta.",
  wins: (team: number) => `Vince la squadra ${team}!`,
  draw: "Pareggio!",
};

export const whiteboard = {
  team: (number: number) => `Squadra ${number}`,
  score: "Punti",
  turnOf: (team: number) => `Tocca alla squadra ${team}.`,
  round: (place: number, total: number) => `${place} di ${total}`,
  pass: "Passa",
  pause: "Ferma il tempo",
  finish: "Fine",
  next: "Prossima parola",
  result: "Vedi il risultato",
  fullScreen: "Schermo intero",
};

export const worksheet = {
  name: "Nome",
  date: "Data",
  version: (number: number) => `Versione ${number}`,
  answerKey: (kind: string) => `Soluzioni · ${kind}`,
  page: (number: number, pages: number) => `Pagina ${number} di ${pages}`,
  answerKeys: "Soluzioni",
  pack: "Fascicolo settimanale",
  list: "Lista per casa",
  learn: "Leggi queste parole ed esercitati un po’ ogni giorno.",
  playAtHome: "Inquadra il codice per giocare con queste parole",
  wordSearch: "Crucipuzzle",
  directions: {
    easy: "Cerchia ogni parola. Cerca in orizzontale e in verticale.",
    medium: "Cerchia ogni parola. Cerca in orizzontale, in verticale e in diagonale.",
    hard: "Cerchia ogni parola. Cerca in ogni direzione, anche al contrario.",
  },
  wordsToFind: "Parole da trovare",
  wordBank: "Elenco delle parole",
  leftOut: (kind: string, words: string[]) =>
    `${form(words.length, "Parola esclusa perché non adatta", "Parole escluse perché non adatte")} alla scheda «${kind}»: ${format.list(words)}.`,
  clueless: (kind: string, words: string[]) =>
    `La scheda «${kind}» non ha indizi per ${format.list(words)}. Aggiungili, oppure stampala con l’elenco delle parole.`,
};

export const offline = {
  allGames: "Tutti i giochi",
  needsScript: "Questa pagina richiede JavaScript. Se la vedi in un’anteprima, aprila in un browser.",
  noNetwork: "Questa pagina funziona senza rete e non invia niente a nessuno.",
  wordsInside: "Le parole sono dentro il file, quindi chiunque lo abbia può leggerle.",
};
