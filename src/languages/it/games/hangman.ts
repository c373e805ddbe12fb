import { letterCount, livesLeft, plural, times, usingHints } from "../grammar.ts";

const partsOf = (drawn: number, parts: number) => `${plural(drawn, "parte disegnata", "parti disegnate")} su ${parts}`;

export const board = {
  title: "Impiccato",
  dailyTitle: "Impiccato del giorno",
  opening: "Prova una lettera.",
  hit: (letter: string, count: number) => `Sì, la ${letter} c’è ${times(count)}.`,
  miss: (letter: string, lives: number) => `La ${letter} non c’è. ${livesLeft(lives)}.`,
  wrongWord: (word: string, lives: number) => `Non è ${word}. ${livesLeft(lives)}.`,
  won: (answer: string, lives: number) => `Hai indovinato ${answer} con ${livesLeft(lives)}!`,
  wonCleanly: (answer: string) => `Hai indovinato ${answer} senza errori!`,
  solved: (lives: number, hints: number) => `Risolto con ${livesLeft(lives)}${usingHints(hints)}`,
  solvedCleanly: (hints: number) => `Risolto senza errori${usingHints(hints)}`,
  headStart: (letters: number) => `Vantaggio: ${letterCount(letters)}.`,
  extraLives: (lives: number) => `Partita con ${plural(lives, "vita", "vite")}.`,

  word: (places: string) => `La parola: ${places}`,
  spokenWord: (places: string) => `La parola: ${places}.`,
  livesLeft,
  misses: (misses: string) => `Errori: ${misses}`,
  solve: "Risolvi",
  backToLetters: "Torna alle lettere",
  wordField: "La parola intera",
  inWord: "nella parola",
  letterField: "Scrivi una lettera per provarla",
  guessField: "Una lettera o la parola intera",
  escaping: "Un omino corre libero e salta di gioia",
  drawings: {
    gallows: (drawn: number, parts: number) => `Una gabbia appesa a una forca: ${partsOf(drawn, parts)}`,
    snowman: (drawn: number, parts: number) => `Un pupazzo di neve: ${partsOf(drawn, parts)}`,
  },
};

export const about = {
  summary: "Indovina la parola lettera per lettera.",
  rules: [
    "Prova una lettera. Se è nella parola, compare in tutti i posti in cui si trova.",
    "Una lettera sbagliata costa una vita.",
    "Scegli «Risolvi» per tentare la parola intera. Se è sbagliata, perdi una vita e una delle sue lettere viene esclusa.",
    "Completa la parola prima di finire le vite.",
  ],
  winsBy: "Vittorie per vite perse",
  needs: "Per l’impiccato serve una parola con almeno una lettera.",
  pictures: {
    snowman: {
      onList: "Nell’impiccato, disegna un pupazzo di neve al posto della forca",
      inRoom: "Nell’impiccato, disegna un pupazzo di neve",
    },
  },
};

export const settings = {
  drawing: "Disegno",
  gallows: "Forca",
  snowman: "Pupazzo di neve",
  lives: "Vite",
  usualLives: (usual: number, easy: number) => `${usual}, o ${easy} al livello facile`,
  headStart: "Vantaggio",
  headStartHelp: "Svela in partenza fino a un terzo delle lettere.",
  off: "No",
  on: "Sì",
};

export const terminal = {
  opening: "Prova una lettera, o la parola intera.",
  lives: (left: number, lives: number) => `Vite:   ${left} su ${lives}`,
};

export const review = {
  chance: "Probabilità",
  bestLetter: "Lettera migliore",
  definition:
    "La probabilità dice quante delle parole possibili contenevano la tua lettera. La lettera migliore è quella che fa vincere più spesso.",
  best: "Una scelta ideale",
  bestButUnlucky: "Una scelta ideale, ma sfortunata",
  hit: "A segno",
  miss: "A vuoto",
  // The article before a percentage depends on its sound (del 7%, dell’8%), so there is none.
  better: (letter: string, chance: number, exact: boolean) =>
    `La lettera migliore era ${exact ? "" : "probabilmente "}la ${letter} (probabilità: ${chance}%).`,
};

export const worksheet = {
  kind: "Lettere mancanti",
  instruction: "Scrivi una lettera su ogni trattino per completare le parole.",
};
