export const rack = {
  letters: (letters: string) => `Las letras: ${letters}`,
  tried: (words: string) => `Probaste: ${words}`,
  guessField: "Tu palabra",
  shuffle: "Mezclar",
};
