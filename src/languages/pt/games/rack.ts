export const rack = {
  letters: (letters: string) => `As letras: ${letters}`,
  tried: (words: string) => `Já tentou: ${words}`,
  guessField: "Sua palavra",
  shuffle: "Misturar",
};
