import type { Refusals, Wording } from "../wording.ts";
import { form, format, plural, times, usingHints } from "./grammar.ts";

// A hint is an « indice », and a clue is a « définition », as in a crossword.
export const play = {
  hint: "Indice",
  giveUp: "Abandon",
  showWord: "Voir le mot",
  guess: "Valider",
  enter: "Entrée",
  delete: "Effacer",
  keyboard: "Clavier",
  marks: { c: "bien placée", m: "mal placée", w: "absente" },
  surplus: "en trop",
  clue: (clue: string) => `Définition : ${clue}`,
  numbered: (number: number) => `n° ${number}`,
  wordOf: (place: number, total: number) => `Mot ${place} sur ${total}`,
  puzzleOf: (place: number, total: number) => `Énigme ${place} sur ${total}`,

  blank: "vide",
  space: "espace",
  known: (places: string) => `Lettres connues : ${places}.`,
  draft: (letters: string) => `Ton essai : ${letters}.`,
  emptyDraft: "Ton essai : vide.",

  hereIsClue: "Voici la définition.",
  hintedLetter: (place: number, letter: string) => `Indice : la lettre ${place} est un ${letter}.`,
  wellDone: "Bravo !",
  notThisTime: "Pas cette fois.",
  wordWas: (answer: string) => `Le mot était ${answer}.`,
  anotherAnswer: (typed: string, answer: string) => `${typed}, ça marche ! Nous pensions à ${answer}.`,
  hintsUsed: (hints: number) => `Tu as utilisé ${plural(hints, "indice")}.`,

  notStarted: "À jouer",
  underWay: "En cours",
  gaveUp: (hints: number) => `Abandon${usingHints(hints)}`,
  notSolved: (hints: number) => `Perdu${usingHints(hints)}`,

  share: "Partager",
  copied: "Copié",
  textToCopy: "Texte à copier",
  newPuzzlesReady: "Les nouvelles énigmes sont là",
  newPuzzlesIn: (hours: number, minutes: number) =>
    `Nouvelles énigmes dans ${hours > 0 ? `${hours} h ` : ""}${minutes} min`,

  connectionLost: "Pas de connexion. Ton coup est gardé et sera envoyé dès que possible.",
  waiting: "Pas de connexion. Ta partie est enregistrée.",
  movedElsewhere: "La page n’était plus à jour. Voici où en est la partie.",
  cookiesNeeded: "Wordnook a besoin d’un cookie pour garder ta partie. Autorise-le, puis actualise.",
  readClue: "Écouter la définition",
};

export const ending = {
  streak: (days: number) => form(days, "jour de suite", "jours de suite"),
  newStreak: "Gagne demain pour lancer une série",
  today: "Ce jour",
  thisGame: "Celle-ci",
  next: (dailyTitle: string) => `Ensuite : ${dailyTitle}`,
  got: (solved: number, played: number) => `Terminé ! Tu en as réussi ${solved} sur ${played}.`,
  gotAll: (solved: number) => (solved > 1 ? `${solved} sur ${solved}. Bravo !` : "Terminé. Bien joué !"),
  soFar: (solved: number, played: number) => `Pour l’instant, tu en as réussi ${solved} sur ${played}.`,
  keepGoing: "Ce n’était pas facile. Retente ta chance !",
  toPractise: "À revoir",
  solved: "Trouvés",
  andMore: (words: number) => `et ${format.number(words)} de plus`,
  retry: "Les rejouer",
  playAgain: "Rejouer",
  summary: "Mon bilan",
};

export const refusals: Wording<Refusals> = {
  "game-over": "La partie est finie.",
  "not-letters": "N’utilise que des lettres.",
  "no-hint": ({ onLastLife }) =>
    onLastLife
      ? "Un indice coûte une vie, et c’est ta dernière."
      : "Plus d’indices : à toi de trouver la dernière lettre.",
  "no-playable-word": "Ce mot ne convient pas à ce jeu.",
  "already-tried": ({ text }) => `Tu as déjà essayé ${text}.`,
  "not-a-word": ({ text }) => `${text} n’est pas dans notre dictionnaire.`,
  "wrong-length": ({ length }) => `Le mot a ${plural(length, "lettre")}.`,
  "wrong-letters": "Utilise exactement les lettres affichées.",
  "another-word": "Ce mot existe, mais ce n’est pas le bon. Réessaie.",
  "hard-mode": (breach) => {
    const { letter } = breach;
    switch (breach.rule) {
      case "keep":
        return `La lettre ${breach.place + 1} doit être un ${letter}.`;
      case "move":
        return `La lettre ${breach.place + 1} ne peut pas être un ${letter}.`;
      case "at-least":
        return `Ton essai doit contenir ${breach.count > 1 ? `${times(breach.count)} ` : ""}le ${letter}.`;
      case "at-most":
        return breach.count
          ? `Le ${letter} apparaît seulement ${times(breach.count)}.`
          : `Le mot n’a pas de ${letter}.`;
    }
  },
};

const narrowing = (guess: string, before: number, after: number) =>
  `avec ${guess}, les mots possibles sont passés de ${format.number(before)} à ${format.number(after)}.`;

export const coach = {
  title: (game: string) => `${game} : l’analyse de ta partie`,
  back: "Retour à la partie",
  none: "Il n’y a pas d’analyse pour cette partie.",
  noGuesses: "Il n’y a aucun essai à analyser.",
  sources: {
    "built-in": "Le coach compte les mots de Wordnook et ne sait que ce que tu savais à chaque tour.",
    list: "Le coach compte les mots de cette liste et ne sait que ce que tu savais à chaque tour.",
    dictionary: "Le coach compte tous les mots du dictionnaire et ne sait que ce que tu savais à chaque tour.",
    unknown: "Le coach n’a pas de mots dans cette langue auxquels comparer tes essais.",
  },
  estimates: "Un nombre précédé de ~ est une estimation. Tous les autres sont exacts.",
  guess: "Essai",
  wordsBefore: "Mots avant",
  wordsLeft: "Mots après",
  verdicts: {
    sharp: (guess: string, before: number, after: number) => `Finement joué : ${narrowing(guess, before, after)}`,
    sound: (guess: string, before: number, after: number) => `Bien joué : ${narrowing(guess, before, after)}`,
    bold: (guess: string, before: number, after: number) => `Audacieux : ${narrowing(guess, before, after)}`,
  },
  stillFitting: (words: number) => `Les ${format.number(words)} mots encore possibles`,
  onlyOne: "Un seul mot était possible.",
  foundOnlyOne: "Un seul mot était possible, et tu l’as trouvé.",
  pickedOut: (words: number) => `Tu l’as trouvé parmi ${format.number(words)} mots.`,
  narrowed: (before: number, after: number) =>
    `${format.number(before)} mots possibles avant, ${format.number(after)} après.`,
};
