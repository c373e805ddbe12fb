export const rack = {
  letters: (letters: string) => `Les lettres : ${letters}`,
  tried: (words: string) => `Déjà essayé : ${words}`,
  guessField: "Ton mot",
  shuffle: "Mélanger",
};
