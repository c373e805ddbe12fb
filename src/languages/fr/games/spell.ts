import { usingHints } from "../grammar.ts";

export const board = {
  title: "Dictée",
  opening: "Écris le mot.",
  field: "Ta réponse",
  check: "Vérifier",
  again: "Réécouter",
  slower: "Moins vite",
  cover: "Cacher le mot",
  lookAgain: "Revoir le mot",
  noVoice: "Cet appareil n’a pas de voix pour cette langue : regarde plutôt le mot.",
  noScript: "Sans JavaScript, le mot ne peut pas être lu à voix haute : regarde-le plutôt.",
  apostrophe: "apostrophe",
  hyphen: "trait d’union",
  edits: { right: "correcte", wrong: "à changer", extra: "en trop", missing: "il en manque une" },
  nearly: "Presque ! Regarde les marques et réessaie.",
  tryAgain: "Bien essayé. Regarde les marques et réessaie.",
  startsWith: (start: string) => `Il commence par « ${start} ».`,
  knewIt: (word: string) => `Tu sais écrire « ${word} » !`,
  won: (word: string) => `Oui, c’est « ${word} ».`,
  lost: (word: string) => `Cela s’écrit « ${word} ».`,
  comesBack: "Il reviendra pour un nouvel essai.",
  solved: (attempts: number, hints: number) =>
    `${attempts === 1 ? "Écrit du premier coup" : "Écrit au deuxième essai"}${usingHints(hints)}`,
};

export const about = {
  summary: "Écoute le mot et écris-le.",
  rules: [
    "Écoute le mot, lis sa définition ou regarde-le avant de commencer. Puis écris-le, avec ses accents, apostrophes et traits d’union.",
    "Tu as deux essais. Après une erreur, les marques te montrent où regarder.",
    "Un mot revient jusqu’à ce que tu l’écrives du premier coup, sans indice.",
  ],
  winsBy: "Victoires par nombre d’essais et d’indices",
  needs: "Pour une dictée, il faut un mot d’au moins une lettre.",
};

export const ways = {
  label: "Type de dictée",
  hear: "Écouter le mot",
  clue: "Lire la définition",
  look: "Regarder, puis cacher",
};

export const worksheet = {
  kind: "Regarde, cache, écris, vérifie",
  instruction: "Lis le mot à voix haute. Cache-le, écris-le, puis vérifie et coche la case.",
  look: "Regarde et cache",
  write: "Écris et vérifie",
};

export const terminal = {
  look: "Regarde le mot. Il sera caché dès que tu commenceras à écrire.",
  noVoice: "Un terminal n’a pas de voix : regarde le mot. Il sera caché dès que tu commenceras à écrire.",
  covered: "(caché)",
  fromClue: "Quel est ce mot ?",
};
