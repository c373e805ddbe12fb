import type { Tally } from "../../engine/run.ts";
import { format, plural } from "./grammar.ts";

const someWords = (words: string[], more: number) =>
  words.join(", ") + (more > 0 ? ` et ${plural(more, "autre")}` : "");
const points = (first: number, second: number) => `${first} pour le joueur 1, ${second} pour le joueur 2.`;
const outcomes = (solved: number, failed: number) => `${plural(solved, "trouvé")}, ${plural(failed, "manqué")}`;

export const terminal = {
  keys: {
    letter: "Tape une lettre",
    solve: "Tab : mot entier",
    word: "Tape, puis Entrée",
    shuffle: "Tab : mélanger",
    hint: "? ou :hint",
    giveUp: ":give-up",
    quit: ":quit",
    review: ":review",
    leave: "Échap ou :quit pour quitter",
    back: "Entrée : retour",
    done: "Entrée : quitter",
    nextWord: "Entrée : mot suivant",
    nextPuzzle: "Entrée : énigme suivante",
    nextDaily: (dailyTitle: string) => `Entrée : ${dailyTitle}`,
    summary: "Entrée : ton bilan",
    retry: "Entrée : les rejouer",
    again: "Entrée : recommencer",
    tabAgain: "Tab : recommencer",
    swap: "Entrée : inverser les rôles",
  },
  solvePrompt: "Le mot entier (Échap pour revenir) :",
  commands: "Tape « ? » pour un indice, :give-up pour voir la réponse ou :quit pour quitter.",
  afterwards: "Une fois la partie finie, :review montre ce qu’en pense le coach.",
  unknownCommand: (text: string) => `La commande ${text} n’existe pas.`,
  notHere: (text: string) => `${text} n’a aucun effet ici.`,
  finishYesterday: (command: string) => `L’énigme d’hier n’est pas finie. Pour la reprendre : ${command}`,
  streak: (days: number, best: number) => `Série : ${plural(days, "jour")}. Record : ${plural(best, "jour")}.`,
  summary: {
    ended: (solved: number, played: number) => `C’est fini ! Tu en as réussi ${solved} sur ${played}.`,
    solved: (words: string[], more: number) => `Trouvés : ${someWords(words, more)}`,
    missed: (words: string[], more: number) => `À revoir : ${someWords(words, more)}`,
  },
  goodbye: (solved: number, played: number) =>
    solved > 0 ? `Tu as gagné ${plural(solved, "partie")} sur ${played}. À bientôt !` : "À bientôt !",
};

export const twoPlayers = {
  chooseWord: (chooser: number, guesser: number) =>
    `Joueur ${chooser} : tape un mot pendant que le joueur ${guesser} regarde ailleurs. Le mot ne s’affichera pas.`,
  chooseClue: (guesser: number) => `Ajoute une définition si tu veux. Ce sera le premier indice du joueur ${guesser}.`,
  wordPrompt: "Mot :",
  cluePrompt: "Définition :",
  guessing: (guesser: number, first: number, second: number) => `Le joueur ${guesser} devine. ${points(first, second)}`,
  point: (guesser: number) => `Un point pour le joueur ${guesser} !`,
  noPoint: "Pas de point cette fois.",
  score: (first: number, second: number) => `Score : ${points(first, second)}`,
};

export const piped = {
  tally: ({ solved, failed, total }: Tally) => `${outcomes(solved, failed)}, sur ${plural(total, "mot")}`,
  chooseWord: "Joueur 1 : tape un mot pendant que le joueur 2 regarde ailleurs. Le mot ne s’affichera pas.",
  score: ({ solved, failed }: { solved: number; failed: number }) =>
    `Score : ${outcomes(solved, failed)}, sur ${plural(solved + failed, "joué")}.`,
};

export const figures = {
  daily: "Du jour",
  bestStreak: "Record",
  wins: (score: number, count: number) => `${score} : ${plural(count, "victoire")}`,
};

export const menu = {
  keys: [
    { key: "↑/↓ :", does: "naviguer" },
    { key: "Entrée :", does: "valider" },
  ],
  question: "Que veux-tu faire ?",
  // Each daily title already ends in « du jour ».
  today: (dailyTitle: string) => dailyTitle,
  withStreak: (result: string, days: number) => `${result} (série : ${days})`,
  play: "Jouer",
  level: (level: string) => `Niveau : ${level}`,
  words: (title: string) => `Fichier de mots ou thème : ${title}`,
  quit: "Quitter",
  language: (language: string) => `Langue des mots : ${language}`,
  whichGame: "Quel jeu ?",
  whichWay: "Comment veux-tu jouer ?",
  run: "Un mot après l’autre",
  twoPlayers: "À deux sur ce clavier",
  whichLevel: "Quel niveau ?",
  usualLevel: "Habituel",
  usualLevelHint: "moyen, ou tous les mots d’un fichier ou d’un thème",
  whichWords: "Quels mots ?",
  ownFile: "Un fichier à moi",
  builtIn: "Les mots de Wordnook",
  whichFile: "Où est le fichier ?",
};

export const files = {
  title: (title: string) => `Titre : ${title}`,
  language: (name: string, tag: string) => `Langue : ${name} (${tag})`,
  entries: (count: number) => `Entrées (${count}) :`,
  notFor: (games: string[]) => `(sauf ${format.list(games)})`,
  games: "Jeux :",
  suited: (game: string, count: number, entries: number) => `${game} : ${count} sur ${entries}`,
  skipped: (count: number) => `Lignes ignorées (${count}) :`,
  skippedLine: (line: number, text: string, why: string) => `Ligne ${line} : « ${text} » ${why}`,
  notes: "Remarques :",
  toChange: (flag: string) => `Cela se règle avec ${flag}.`,
  someSkipped: (lines: number, command: string) =>
    `${plural(lines, "ligne ignorée", "lignes ignorées")}. Pour savoir pourquoi : ${command}`,
  wrote: (path: string) => `Fichier enregistré : ${path}.`,
};
