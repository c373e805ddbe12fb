export const rack = {
  letters: (letters: string) => `Die Buchstaben: ${letters}`,
  tried: (words: string) => `Versucht: ${words}`,
  guessField: "Dein Wort",
  shuffle: "Mischen",
};
