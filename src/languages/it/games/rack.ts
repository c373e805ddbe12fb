export const rack = {
  letters: (letters: string) => `Le lettere: ${letters}`,
  tried: (words: string) => `Hai provato: ${words}`,
  guessField: "La tua parola",
  shuffle: "Mescola",
};
