import { usingHints } from "../grammar.ts";

export const board = {
  title: "Diktat",
  opening: "Schreib das Wort.",
  field: "Deine Antwort",
  check: "Prüfen",
  again: "Noch mal hören",
  slower: "Langsamer",
  cover: "Wort abdecken",
  lookAgain: "Noch mal ansehen",
  noVoice: "Dieses Gerät hat keine Stimme für diese Sprache. Sieh dir das Wort deshalb an.",
  noScript: "Ohne JavaScript kann das Wort nicht vorgelesen werden. Sieh es dir deshalb an.",
  apostrophe: "Apostroph",
  hyphen: "Bindestrich",
  edits: { right: "richtig", wrong: "ändern", extra: "zu viel", missing: "hier fehlt etwas" },
  nearly: "Fast! Sieh dir die Markierungen an und versuch es noch mal.",
  tryAgain: "Noch nicht. Sieh dir die Markierungen an und versuch es noch mal.",
  startsWith: (start: string) => `Es beginnt mit „${start}“.`,
  knewIt: (word: string) => `Du kannst „${word}“ schreiben!`,
  won: (word: string) => `Ja, es heißt „${word}“.`,
  lost: (word: string) => `So schreibt man es: „${word}“.`,
  comesBack: "Es kommt später noch einmal dran.",
  solved: (attempts: number, hints: number) =>
    `${attempts === 1 ? "Im ersten Versuch richtig" : "Im zweiten Versuch richtig"}${usingHints(hints)}`,
};

export const about = {
  summary: "Hör dir das Wort an und schreib es.",
  rules: [
    "Hör dir das Wort an, lies den Hinweis dazu oder sieh es dir an, bis du zu tippen beginnst. Schreib es dann, mit Umlauten, Apostrophen und Bindestrichen.",
    "Du hast zwei Versuche. Nach einem Fehler zeigen die Markierungen, wo du hinsehen musst.",
    "Ein Wort kommt wieder, bis du es auf Anhieb und ohne Tipp richtig schreibst.",
  ],
  winsBy: "Siege nach Versuchen und Tipps",
  needs: "Das Diktat braucht ein Wort mit mindestens einem Buchstaben.",
};

export const ways = {
  label: "Art des Diktats",
  hear: "Wort anhören",
  clue: "Hinweis lesen",
  look: "Ansehen, dann abdecken",
};

export const worksheet = {
  kind: "Ansehen, abdecken, schreiben, prüfen",
  instruction: "Lies das Wort laut. Decke es ab, schreibe es auf, prüfe es und hake es ab.",
  look: "Ansehen, abdecken",
  write: "Schreiben, prüfen",
};

export const terminal = {
  look: "Sieh dir das Wort an. Es wird abgedeckt, sobald du tippst.",
  noVoice: "Ein Terminal hat keine Stimme. Sieh dir das Wort an. Es wird abgedeckt, sobald du tippst.",
  covered: "(abgedeckt)",
  fromClue: "Welches Wort ist gemeint?",
};
