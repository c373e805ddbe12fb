/** A word, the keys that type it, and how it is shown. */
export const ALPHABETS = [
  { language: "es", word: "cigüeña", keys: "CIGUEÑA", shown: "CIGÜEÑA" },
  { language: "fr", word: "cœur", keys: "COEUR", shown: "CŒUR" },
  { language: "de", word: "Größe", keys: "GRÖẞE", shown: "GRÖẞE" },
  { language: "tr", word: "kitaplık", keys: "KİTAPLIK", shown: "KİTAPLIK" },
  { language: "el", word: "κόσμος", keys: "ΚΟΣΜΟΣ", shown: "ΚΌΣΜΟΣ" },
  { language: "ru", word: "ёжик", keys: "ЕЖИК", shown: "ЁЖИК" },
  { language: "he", word: "שלום", keys: "שלומ", shown: "שלום" },
];
