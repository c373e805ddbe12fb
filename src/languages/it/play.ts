import type { Refusals, Wording } from "../wording.ts";
import { form, format, hintCount, letterCount, times, usingHints } from "./grammar.ts";

// A hint is an «aiuto», and a clue is an «indizio».
export const play = {
  hint: "Aiuto",
  giveUp: "Mi arrendo",
  showWord: "Mostra la parola",
  guess: "Prova",
  enter: "Invio",
  delete: "Cancella",
  keyboard: "Tastiera",
  marks: { c: "al posto giusto", m: "fuori posto", w: "assente" },
  surplus: "di troppo",
  clue: (clue: string) => `Indizio: ${clue}`,
  numbered: (number: number) => `n. ${number}`,
  wordOf: (place: number, total: number) => `Parola ${place} di ${total}`,
  puzzleOf: (place: number, total: number) => `Enigma ${place} di ${total}`,

  blank: "vuoto",
  space: "spazio",
  known: (places: string) => `Lettere note: ${places}.`,
  draft: (letters: string) => `Il tuo tentativo: ${letters}.`,
  emptyDraft: "Il tuo tentativo: vuoto.",

  hereIsClue: "Ecco l’indizio.",
  hintedLetter: (place: number, letter: string) => `Aiuto: la lettera ${place} è ${letter}.`,
  wellDone: "Complimenti!",
  notThisTime: "Sarà per la prossima.",
  wordWas: (answer: string) => `La parola era ${answer}.`,
  anotherAnswer: (typed: string, answer: string) => `${typed} va bene! Noi avevamo in mente ${answer}.`,
  hintsUsed: (hints: number) => `Hai usato ${hintCount(hints)}.`,

  notStarted: "Da iniziare",
  underWay: "In corso",
  gaveUp: (hints: number) => `Abbandonato${usingHints(hints)}`,
  notSolved: (hints: number) => `Non risolto${usingHints(hints)}`,

  share: "Condividi",
  copied: "Copiato",
  textToCopy: "Testo da copiare",
  newPuzzlesReady: "I nuovi enigmi sono pronti",
  newPuzzlesIn: (hours: number, minutes: number) => `Nuovi enigmi tra ${hours > 0 ? `${hours} h ` : ""}${minutes} min`,

  connectionLost: "Sei offline. La tua mossa è al sicuro e sarà inviata appena possibile.",
  waiting: "Sei offline. La partita è salvata.",
  movedElsewhere: "La pagina non era aggiornata. Ecco a che punto è la partita.",
  cookiesNeeded: "A Wordnook serve un cookie per ricordare la partita. Consentilo e ricarica.",
  readClue: "Ascolta l’indizio",
};

export const ending = {
  streak: (days: number) => form(days, "giorno di fila", "giorni di fila"),
  newStreak: "Vinci domani per iniziare una serie",
  today: "Oggi",
  thisGame: "Questa",
  next: (dailyTitle: string) => `Avanti: ${dailyTitle}`,
  got: (solved: number, played: number) => `Finito! Hai fatto ${solved} su ${played}.`,
  gotAll: (solved: number) => (solved > 1 ? `${solved} su ${solved}. Complimenti!` : "Finito. Bella partita!"),
  soFar: (solved: number, played: number) => `Finora sei a ${solved} su ${played}.`,
  keepGoing: "Non era facile. Riprova!",
  toPractise: "Da ripassare",
  solved: "Indovinate",
  andMore: (words: number) => form(words, "e un’altra", `e altre ${format.number(words)}`),
  retry: "Riprova queste",
  playAgain: "Gioca ancora",
  summary: "Come sto andando?",
};

export const refusals: Wording<Refusals> = {
  "game-over": "La partita è finita.",
  "not-letters": "Usa solo lettere.",
  "no-hint": ({ onLastLife }) =>
    onLastLife ? "Un aiuto costa una vita, e questa è l’ultima." : "Aiuti finiti: l’ultima lettera tocca a te.",
  "no-playable-word": "Questa parola non è adatta a questo gioco.",
  "already-tried": ({ text }) => `Hai già provato ${text}.`,
  "not-a-word": ({ text }) => `${text} non è nel nostro dizionario.`,
  "wrong-length": ({ length }) => `La parola ha ${letterCount(length)}.`,
  "wrong-letters": "Usa esattamente le lettere mostrate.",
  "another-word": "È una parola, ma non è questa. Riprova.",
  "hard-mode": (breach) => {
    const { letter } = breach;
    switch (breach.rule) {
      case "keep":
        return `La lettera ${breach.place + 1} deve essere ${letter}.`;
      case "move":
        return `La lettera ${breach.place + 1} non può essere ${letter}.`;
      case "at-least":
        return `Devi usare la ${letter}${breach.count > 1 ? ` ${times(breach.count)}` : ""}.`;
      case "at-most":
        return breach.count ? `La ${letter} c’è solo ${times(breach.count)}.` : `La ${letter} non c’è.`;
    }
  },
};

const narrowing = (guess: string, before: number, after: number) =>
  `${guess} ha ridotto le parole possibili da ${format.number(before)} a ${format.number(after)}.`;

export const coach = {
  title: (game: string) => `${game}: l’analisi della tua partita`,
  back: "Torna alla partita",
  none: "Per questa partita non c’è un’analisi.",
  noGuesses: "Non ci sono tentativi da analizzare.",
  sources: {
    "built-in": "Il coach conta le parole di Wordnook e sa solo quello che sapevi tu a ogni turno.",
    list: "Il coach conta le parole di questa lista e sa solo quello che sapevi tu a ogni turno.",
    dictionary: "Il coach conta tutte le parole del dizionario e sa solo quello che sapevi tu a ogni turno.",
    unknown: "Il coach non ha parole in questa lingua con cui confrontare i tuoi tentativi.",
  },
  estimates: "I numeri con ~ sono stime. Tutti gli altri sono esatti.",
  guess: "Tentativo",
  wordsBefore: "Parole prima",
  wordsLeft: "Parole dopo",
  verdicts: {
    sharp: (guess: string, before: number, after: number) => `Partita brillante: ${narrowing(guess, before, after)}`,
    sound: (guess: string, before: number, after: number) => `Buona partita: ${narrowing(guess, before, after)}`,
    bold: (guess: string, before: number, after: number) => `Partita audace: ${narrowing(guess, before, after)}`,
  },
  stillFitting: (words: number) => `Le ${format.number(words)} parole ancora possibili`,
  onlyOne: "C’era una sola parola possibile.",
  foundOnlyOne: "C’era una sola parola possibile, e l’hai trovata.",
  pickedOut: (words: number) => `L’hai trovata tra ${format.number(words)} parole.`,
  narrowed: (before: number, after: number) =>
    `${format.number(before)} parole possibili prima, ${format.number(after)} dopo.`,
};
