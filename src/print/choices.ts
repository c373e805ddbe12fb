export const PRINT_GAMES = ["anagram", "hangman"] as const;
export const PAPERS = ["a4", "letter"] as const;
/** One each for a large class. */
export const MAX_VERSIONS = 35;

export type PrintGame = (typeof PRINT_GAMES)[number];
export type Paper = (typeof PAPERS)[number];
