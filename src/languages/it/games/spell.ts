import { usingHints } from "../grammar.ts";

export const board = {
  title: "Dettato",
  opening: "Scrivi la parola.",
  field: "La tua risposta",
  check: "Controlla",
  again: "Riascolta",
  slower: "Più lento",
  cover: "Copri la parola",
  lookAgain: "Guarda di nuovo",
  noVoice: "Questo dispositivo non ha una voce per questa lingua, quindi guarda la parola.",
  noScript: "Senza JavaScript la parola non si può ascoltare, quindi guardala.",
  apostrophe: "apostrofo",
  hyphen: "trattino",
  edits: { right: "giusta", wrong: "da cambiare", extra: "di troppo", missing: "ne manca una" },
  nearly: "Quasi! Guarda i segni e riprova.",
  tryAgain: "Bel tentativo. Guarda i segni e riprova.",
  startsWith: (start: string) => `Comincia con «${start}».`,
  knewIt: (word: string) => `Sai scrivere «${word}»!`,
  won: (word: string) => `Sì, è «${word}».`,
  lost: (word: string) => `Si scrive «${word}».`,
  comesBack: "Tornerà per un altro tentativo.",
  solved: (attempts: number, hints: number) =>
    `${attempts === 1 ? "Scritta al primo colpo" : "Scritta al secondo tentativo"}${usingHints(hints)}`,
};

export const about = {
  summary: "Ascolta la parola e scrivila.",
  rules: [
    "Ascolta la parola, leggi l’indizio o guardala finché non inizi a scrivere. Poi scrivila, con accenti, apostrofi e trattini.",
    "Hai due tentativi. Dopo un errore, i segni ti mostrano dove guardare.",
    "Una parola torna finché non la scrivi al primo colpo, senza aiuti.",
  ],
  winsBy: "Vittorie per tentativi e aiuti",
  needs: "Per un dettato serve una parola con almeno una lettera.",
};

export const ways = {
  label: "Tipo di dettato",
  hear: "Ascolta la parola",
  clue: "Leggi l’indizio",
  look: "Guarda e copri",
};

export const worksheet = {
  kind: "Guarda, copri, scrivi, controlla",
  instruction: "Leggi la parola ad alta voce. Coprila, scrivila, controllala e spunta la casella.",
  look: "Guarda e copri",
  write: "Scrivi e controlla",
};

export const terminal = {
  look: "Guarda la parola. Viene coperta quando inizi a scrivere.",
  noVoice: "Un terminale non ha voce, quindi guarda la parola. Viene coperta quando inizi a scrivere.",
  covered: "(coperta)",
  fromClue: "Che parola è?",
};
