import { livesLeft, plural, times, usingHints } from "../grammar.ts";

export const board = {
  title: "Pendu",
  dailyTitle: "Pendu du jour",
  opening: "Propose une lettre.",
  hit: (letter: string, count: number) => `Oui, le ${letter} apparaît ${times(count)}.`,
  miss: (letter: string, lives: number) => `Pas de ${letter}. ${livesLeft(lives)}.`,
  wrongWord: (word: string, lives: number) => `Ce n’est pas ${word}. ${livesLeft(lives)}.`,
  won: (answer: string, lives: number) => `Tu as trouvé ${answer}, et il te reste ${plural(lives, "vie")} !`,
  wonCleanly: (answer: string) => `Tu as trouvé ${answer} sans erreur !`,
  solved: (lives: number, hints: number) => `Gagné, ${livesLeft(lives)}${usingHints(hints)}`,
  solvedCleanly: (hints: number) => `Gagné sans erreur${usingHints(hints)}`,
  headStart: (letters: number) => `Coup de pouce : ${plural(letters, "lettre")}.`,
  extraLives: (lives: number) => `Partie en ${plural(lives, "vie")}.`,

  word: (places: string) => `Le mot : ${places}`,
  spokenWord: (places: string) => `Le mot : ${places}.`,
  livesLeft,
  misses: (misses: string) => `Erreurs : ${misses}`,
  solve: "Deviner",
  backToLetters: "Retour aux lettres",
  wordField: "Le mot entier",
  inWord: "dans le mot",
  letterField: "Tape une lettre pour la proposer",
  guessField: "Une lettre ou le mot entier",
  escaping: "Un personnage s’échappe en sautant de joie",
  drawings: {
    gallows: (drawn: number, parts: number) => `Une cage sur une potence : ${plural(drawn, "élément")} sur ${parts}`,
    snowman: (drawn: number, parts: number) => `Un bonhomme de neige : ${plural(drawn, "élément")} sur ${parts}`,
  },
};

export const about = {
  summary: "Devine le mot lettre par lettre.",
  rules: [
    "Propose une lettre. Si elle est dans le mot, elle s’affiche partout où elle se trouve.",
    "Une mauvaise lettre coûte une vie.",
    "Choisis « Deviner » pour tenter le mot entier. Un mauvais mot coûte une vie et élimine une de ses lettres.",
    "Complète le mot avant de perdre toutes tes vies.",
  ],
  winsBy: "Victoires par nombre de vies perdues",
  needs: "Pour le pendu, il faut un mot d’au moins une lettre.",
  pictures: {
    snowman: {
      onList: "Au pendu, dessiner un bonhomme de neige à la place de la potence",
      inRoom: "Au pendu, dessiner un bonhomme de neige",
    },
  },
};

export const settings = {
  drawing: "Dessin",
  gallows: "Potence",
  snowman: "Bonhomme de neige",
  lives: "Vies",
  usualLives: (usual: number, easy: number) => `${usual}, ou ${easy} au niveau facile`,
  headStart: "Coup de pouce",
  headStartHelp: "Dévoile au départ jusqu’à un tiers des lettres.",
  off: "Non",
  on: "Oui",
};

export const terminal = {
  opening: "Propose une lettre, ou le mot entier.",
  lives: (left: number, lives: number) => `Vies :    ${left} sur ${lives}`,
};

export const review = {
  chance: "Chances",
  bestLetter: "Meilleure lettre",
  definition:
    "Les chances indiquent la part des mots possibles qui contenaient ta lettre. La meilleure lettre est celle qui fait gagner le plus souvent.",
  best: "Un choix idéal",
  bestButUnlucky: "Un choix idéal, mais pas de chance",
  hit: "Dans le mille",
  miss: "Raté",
  better: (letter: string, chance: number, exact: boolean) =>
    `La meilleure lettre était ${exact ? "" : "sans doute "}le ${letter}, avec ${chance} % de chances.`,
};

export const worksheet = {
  kind: "Lettres manquantes",
  instruction: "Écris une lettre sur chaque trait pour compléter les mots.",
};
