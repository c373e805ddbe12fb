import { plural } from "./grammar.ts";

export const site = {
  navigation: "Site",
  help: "Règles",
  stats: "Statistiques",
  settings: "Réglages",
  backToGames: "Retour aux jeux",
  notFound: "Introuvable",
  failed: "Ça n’a pas marché",
};

export const forms = {
  game: "Jeu",
  language: "Langue",
  anotherLanguage: "Autre langue",
  shareOrCopy: "Partager ou copier",
  qrCode: "Le même lien en QR code",
  delete: "Supprimer",
  download: "Télécharger",
};

export const cards = {
  play: "Jouer",
  continue: "Continuer",
  result: "Résultat",
};

export const home = {
  title: "Jeux de lettres",
  pitch: "De nouvelles énigmes chaque jour, et des jeux avec tes propres mots. Sans pub, sans compte, sans pistage.",
  today: "Les énigmes du jour",
  pastDates: "Jours passés",
  streak: (days: number) => `Série : ${days}`,
  finishYesterday: (dailyTitle: string) => `Finir la partie d’hier : ${dailyTitle}`,
  freePlay: "Jeu libre",
  pickGame: "Choisis un jeu",
  thenWords: "Puis un niveau ou un thème",
  moreChoices: "Plus d’options",
  ownWords: "Les mots de la dictée deviennent des jeux, une fiche d’exercices ou un fichier hors ligne.",
  makeList: "Créer une liste",
  classroom: "En classe",
  challenge: "Choisis le mot toi-même, envoie le lien et découvre les résultats.",
  makeChallenge: "Créer un défi",
  promise: "Sans pub, sans compte, sans pistage.",
};

export const help = {
  play: (game: string) => `Jouer : ${game}`,
  everyGame: "Dans tous les jeux",
  hints: "Le premier indice est une définition. Chacun des suivants donne une lettre, mais jamais la dernière.",
  dailies:
    "Chaque jeu, sauf la dictée, a son énigme du jour, la même pour tout le monde. Gagne plusieurs jours de suite pour faire une série.",
  typing: "Tu peux taper sur ton propre clavier, avec les touches Retour arrière et Entrée.",
};

export const around = {
  challenge: "Un défi pour toi",
  preview: (source: string, summary: string) => `${source}. ${summary}`,
  deletedList: "Une liste supprimée",
  nextPuzzle: "Énigme suivante",
  nextWord: "Mot suivant",
  playMore: "Encore une partie",
  otherGames: "Autres jeux",
  review: "Analyse",
  challengeBack: "Défier à ton tour",
};

export const challenges = {
  title: "Lancer un défi",
  word: "Ton mot",
  wordHelp: "Un mot, un nom ou une courte expression.",
  clue: "Une définition, si tu veux",
  clueHelp: "Elle servira de premier indice.",
  guessLanguage: "D’après le mot",
  make: "Créer le lien",
  earlier: "Tes défis",
  made: "Ton défi",
  yourWord: (game: string, word: string) => `${game} : ton mot est ${word}. Le lien ne dévoile rien.`,
  link: "Lien à envoyer",
  results: "Les résultats",
  nobodyYet: "Personne n’a encore joué. Reviens plus tard : tu retrouveras cette page dans tes défis.",
  attempt: (player: number, result: string) => `Joueur ${player} : ${result}`,
  sure: "Supprimer ce défi. Son lien ne fonctionnera plus.",
  delete: "Supprimer le défi",
};

export const stats = {
  dailies: "Énigmes du jour",
  practice: "Entraînement",
  nothingYet: "Aucune partie pour l’instant.",
  played: "Parties",
  winRate: "Réussite",
  streak: "Série",
  bestStreak: "Série record",
  calendar: (dailyTitle: string) => `Calendrier : ${dailyTitle}`,
};

export const calendar = {
  statuses: { won: "gagné", playing: "en cours", lost: "perdu" },
  notPlayed: "pas joué",
  earlier: "Précédent",
  later: "Suivant",
  explanation:
    "Tu peux jouer les énigmes de tous les jours passés. Seules celles commencées le jour même comptent pour la série.",
};

export const settings = {
  saved: "C’est enregistré. Une partie déjà commencée garde ses règles.",
  everyGame: "Tous les jeux",
  level: "Niveau",
  theme: "Apparence",
  asDevice: "Comme l’appareil",
  light: "Claire",
  dark: "Sombre",
  timeZone: "Fuseau horaire",
  timeZoneHelp:
    "Les nouvelles énigmes arrivent à minuit dans ce fuseau. Sans JavaScript, l’appareil ne peut pas l’indiquer : choisis le tien.",
  save: "Enregistrer",
  toData: "Changer d’appareil, télécharger ou supprimer tes données",
};

export const languages = {
  words: "Langue des mots",
  wordsNow: (language: string) => `Langue des mots : ${language}`,
  clues: "Définitions des thèmes",
  cluesIn: (language: string) => `En ${language}`,
  pictures: "Images seules",
};

export const languageSettings = {
  interface: "Langue des pages",
  asInterface: "Celle des pages",
  wordsHelp: "Chaque langue a ses propres énigmes du jour, séries et statistiques.",
  usualKeys: "Celui de ma langue",
  alphabetical: "De A à Z",
  letters: "Lettres",
  capitals: "Majuscules",
  lowerCase: "Minuscules",
};

export const data = {
  title: "Tes données",
  deleted: "Tes données ont été supprimées.",
  noAccount: "Il n’y a pas de compte. Seul un cookie sur cet appareil te relie à tes parties.",
  move: "Changer d’appareil",
  useCode: (minutes: number) =>
    `Sur le nouvel appareil, ouvre « Réglages », puis « Tes données », et saisis ce code d’ici ${plural(minutes, "minute")}. Il ne sert qu’une fois.`,
  onOldDevice: "Sur l’ancien appareil, demande un code à usage unique.",
  getCode: "Obtenir un code",
  code: "Sur le nouvel appareil, saisis le code",
  codeHelp: "Les deux appareils partageront alors toutes leurs parties. Ne saisis qu’un code qui t’appartient.",
  bring: "Récupérer mes parties",
  download: "Télécharger mes données (JSON)",
  sure: "Supprimer mes parties, mes statistiques et tout ce que j’ai créé, sur tous les appareils. Les salles gardent mes résultats, sans mon nom. C’est définitif.",
  delete: "Supprimer mes données",
};
