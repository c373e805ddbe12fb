/** What Anagram and Ladder say of their loose tiles. */
export const rack = {
  letters: (letters: string) => `The letters: ${letters}`,
  tried: (words: string) => `Tried: ${words}`,
  guessField: "Your word",
  shuffle: "Shuffle",
};
